package dev.targetry.objectwriter;

import dev.targetry.elf.Elf;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A section and its bytes. It is immutable and has an identity: two sections may have the same name. */
public final class Section {
    private static final byte[] NO_BYTES = {};

    private final String name;
    private final int type;
    private final long flags;
    private final long alignment;
    private final long entrySize;
    private final @Nullable Section linkedTo;
    private final long size;
    private final Symbol symbol;

    /** The contents, empty for a NOBITS section. Never changed or handed out. */
    final byte[] bytes;

    private Section(Builder builder) {
        name = builder.name;
        type = builder.type;
        flags = builder.flags;
        alignment = builder.alignment;
        entrySize = builder.entrySize;
        linkedTo = builder.linkedTo;
        size = builder.size;
        bytes = builder.bytes;
        symbol = Symbol.startOf(this);
    }

    /**
     * Starts an empty section with an alignment of one.
     *
     * @param name its name
     * @param type an {@code SHT_} constant of {@link Elf}
     * @param flags {@code SHF_} constants of {@link Elf}
     * @return a builder
     */
    public static Builder builder(String name, int type, long flags) {
        return new Builder(name, type, flags);
    }

    /** Returns a builder for a section of machine code. */
    public static Builder code(String name) {
        return builder(name, Elf.SHT_PROGBITS, Elf.SHF_ALLOC | Elf.SHF_EXECINSTR);
    }

    /** Returns a builder for a section of constants. */
    public static Builder readOnlyData(String name) {
        return builder(name, Elf.SHT_PROGBITS, Elf.SHF_ALLOC);
    }

    /** Returns a builder for a section of variables. */
    public static Builder data(String name) {
        return builder(name, Elf.SHT_PROGBITS, Elf.SHF_ALLOC | Elf.SHF_WRITE);
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns an {@code SHT_} constant. */
    public int type() {
        return type;
    }

    /** Returns {@code SHF_} constants. */
    public long flags() {
        return flags;
    }

    /** Returns the alignment of the section's address. */
    public long alignment() {
        return alignment;
    }

    /** Returns the size of each entry, or zero. */
    public long entrySize() {
        return entrySize;
    }

    /** Returns the section that this one describes. */
    public Optional<Section> linkedTo() {
        return Optional.ofNullable(linkedTo);
    }

    /** Returns the size in memory. */
    public long size() {
        return size;
    }

    /** Returns a read-only view of the bytes, which is empty for a NOBITS section. */
    public ByteBuffer contents() {
        return ByteBuffer.wrap(bytes).asReadOnlyBuffer();
    }

    /** Returns the local symbol for the section's start, which is written only if something refers to it. */
    public Symbol symbol() {
        return symbol;
    }

    @Override
    public String toString() {
        return name;
    }

    /** Collects a section's properties. */
    public static final class Builder {
        private final String name;
        private final int type;
        private long flags;
        private long alignment = 1;
        private long entrySize;
        private @Nullable Section linkedTo;
        private byte[] bytes = NO_BYTES;
        private long size;

        private Builder(String name, int type, long flags) {
            this.name = StringTable.checkedName(name);
            this.type = type;
            this.flags = flags;
        }

        /** Sets the alignment, a power of two. */
        public Builder alignment(long alignment) {
            this.alignment = checkedAlignment(name, alignment);
            return this;
        }

        /** Sets the size of each entry, for a table or a mergeable section. */
        public Builder entrySize(long entrySize) {
            this.entrySize = entrySize;
            return this;
        }

        /** Says which section this one describes, and sets {@link Elf#SHF_LINK_ORDER}. */
        public Builder linkedTo(Section section) {
            linkedTo = section;
            flags |= Elf.SHF_LINK_ORDER;
            return this;
        }

        /** Sets the contents to a copy of an array. */
        public Builder contents(byte[] contents) {
            return adopt(contents.clone());
        }

        /** Sets the contents to a copy of what a sink holds. */
        public Builder contents(ByteSink contents) {
            return adopt(contents.toByteArray());
        }

        /** Sets the contents to this many zeros, which take no room in the file if the type is NOBITS. */
        public Builder zeros(long count) {
            if (type != Elf.SHT_NOBITS) {
                return adopt(new byte[ByteSink.checkedSize(count)]);
            }
            if (count < 0) {
                throw new ObjectFileException(name + ": the size " + count + " is negative");
            }
            size = count;
            return this;
        }

        /** Returns a new section. */
        public Section build() {
            return new Section(this);
        }

        private Builder adopt(byte[] contents) {
            if (type != Elf.SHT_NOBITS) {
                bytes = contents;
            } else {
                for (byte value : contents) {
                    if (value != 0) {
                        throw new ObjectFileException(name + ": a NOBITS section can hold only zeros");
                    }
                }
            }
            size = contents.length;
            return this;
        }
    }

    static long checkedAlignment(String owner, long alignment) {
        if (alignment <= 0 || Long.bitCount(alignment) != 1) {
            throw new ObjectFileException(owner + ": the alignment " + alignment + " is not a power of two");
        }
        return alignment;
    }
}
