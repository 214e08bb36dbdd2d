package dev.targetry.objectwriter;

import dev.targetry.elf.Elf;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A symbol. It is immutable and has an identity: two local symbols may have the same name. */
public final class Symbol {
    /** Which objects can refer to a symbol. */
    public enum Binding {
        /** Only its own. */
        LOCAL(Elf.STB_LOCAL),
        /** Any. */
        GLOBAL(Elf.STB_GLOBAL),
        /** Any, and it may be overridden or stay undefined. */
        WEAK(Elf.STB_WEAK),
        /** Any, and a process has only one definition. */
        UNIQUE(Elf.STB_GNU_UNIQUE);

        final int number;

        Binding(int number) {
            this.number = number;
        }
    }

    /** What a symbol names. */
    public enum Type {
        /** Not stated. */
        NONE(Elf.STT_NOTYPE),
        /** Data. */
        OBJECT(Elf.STT_OBJECT),
        /** Code. */
        FUNCTION(Elf.STT_FUNC),
        /** The start of a section; see {@link Section#symbol}. */
        SECTION(Elf.STT_SECTION),
        /** A source file. Such a symbol is local and absolute. */
        FILE(Elf.STT_FILE),
        /** A common block. */
        COMMON(Elf.STT_COMMON),
        /** Thread-local data. */
        TLS(Elf.STT_TLS),
        /** Type 10, whose meaning depends on the OS ABI; on GNU systems, an indirect function. */
        OS_SPECIFIC(Elf.STT_LOOS);

        final int number;

        Type(int number) {
            this.number = number;
        }
    }

    /** How a symbol that is not local appears outside the shared object. */
    public enum Visibility {
        /** Exported, and another definition may replace it at load time. */
        DEFAULT(Elf.STV_DEFAULT),
        /** Like {@link #HIDDEN}, and never reached from outside even through a pointer. */
        INTERNAL(Elf.STV_INTERNAL),
        /** Not exported. */
        HIDDEN(Elf.STV_HIDDEN),
        /** Exported, and never replaced. */
        PROTECTED(Elf.STV_PROTECTED);

        final int number;

        Visibility(int number) {
            this.number = number;
        }
    }

    private final String name;
    private final Binding binding;
    private final Type type;
    private final Visibility visibility;
    private final long value;
    private final long size;

    /** The defining section, if there is one. */
    final @Nullable Section section;
    /** The {@code SHN_} constant of a symbol that has no section. */
    final int reservedIndex;

    private Symbol(Builder builder) {
        name = builder.name;
        binding = builder.binding;
        type = builder.type;
        visibility = builder.visibility;
        value = builder.value;
        size = builder.size;
        section = builder.section;
        reservedIndex = builder.reservedIndex;
    }

    /** Returns a builder for a symbol that starts as global and undefined, with no type and default visibility. */
    public static Builder builder(String name) {
        return new Builder(StringTable.checkedName(name));
    }

    static Symbol startOf(Section section) {
        return new Builder(section.name())
                .binding(Binding.LOCAL)
                .type(Type.SECTION)
                .definedIn(section, 0)
                .build();
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the binding. */
    public Binding binding() {
        return binding;
    }

    /** Returns the type. */
    public Type type() {
        return type;
    }

    /** Returns the visibility. */
    public Visibility visibility() {
        return visibility;
    }

    /** Returns the section that defines the symbol. */
    public Optional<Section> section() {
        return Optional.ofNullable(section);
    }

    /** Returns the offset within the section, the absolute value, or the alignment of a common symbol. */
    public long value() {
        return value;
    }

    /** Returns the size in bytes. */
    public long size() {
        return size;
    }

    /** Returns whether another object has to define the symbol. */
    public boolean isUndefined() {
        return section == null && reservedIndex == Elf.SHN_UNDEF;
    }

    @Override
    public String toString() {
        return name;
    }

    /** Collects a symbol's properties. */
    public static final class Builder {
        private final String name;
        private Binding binding = Binding.GLOBAL;
        private Type type = Type.NONE;
        private Visibility visibility = Visibility.DEFAULT;
        private long value;
        private long size;
        private @Nullable Section section;
        private int reservedIndex = Elf.SHN_UNDEF;

        private Builder(String name) {
            this.name = name;
        }

        /** Sets the binding. */
        public Builder binding(Binding binding) {
            this.binding = binding;
            return this;
        }

        /** Sets the type. */
        public Builder type(Type type) {
            this.type = type;
            return this;
        }

        /** Sets the visibility. */
        public Builder visibility(Visibility visibility) {
            this.visibility = visibility;
            return this;
        }

        /** Sets the size in bytes. */
        public Builder size(long size) {
            this.size = size;
            return this;
        }

        /** Defines the symbol at an offset from the start of a section. */
        public Builder definedIn(Section section, long offset) {
            this.section = section;
            this.reservedIndex = Elf.SHN_UNDEF;
            this.value = offset;
            return this;
        }

        /** Defines the symbol as a number that loading does not change. */
        public Builder absolute(long value) {
            return reserved(Elf.SHN_ABS, value);
        }

        /** Has the linker allocate {@link #size} zeros for the symbol, at this alignment. */
        public Builder common(long alignment) {
            return reserved(Elf.SHN_COMMON, Section.checkedAlignment(name, alignment));
        }

        /** Defines the symbol by a section index that the target's ABI reserves, from 0xff00 to 0xfffe. */
        public Builder reserved(int sectionIndex, long value) {
            if (sectionIndex < Elf.SHN_LORESERVE || sectionIndex >= Elf.SHN_XINDEX) {
                throw new ObjectFileException(name + ": " + sectionIndex + " is not a reserved section index");
            }
            this.section = null;
            this.reservedIndex = sectionIndex;
            this.value = value;
            return this;
        }

        /** Returns a new symbol. */
        public Symbol build() {
            return new Symbol(this);
        }
    }
}
