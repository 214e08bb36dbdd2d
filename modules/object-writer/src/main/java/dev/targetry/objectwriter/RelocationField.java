package dev.targetry.objectwriter;

import java.util.function.LongBinaryOperator;

/** How a relocation's value is stored: which bytes it covers, which of their bits it sets, and what fits. */
public final class RelocationField {
    /** Covers nothing. */
    public static final RelocationField NONE = new RelocationField(0, Part.WHOLE);
    /** Four bytes that must hold the whole value: a signed distance, or a signed or unsigned address. */
    public static final RelocationField WORD32 = new RelocationField(4, Part.CHECKED32);
    /** Four bytes for the low half of the value. */
    public static final RelocationField LOW32 = new RelocationField(4, Part.WHOLE);
    /** Four bytes for the high half of the value. A REL addend is stored whole. */
    public static final RelocationField HIGH32 = new RelocationField(4, Part.HIGH32);
    /** Eight bytes. */
    public static final RelocationField WORD64 = new RelocationField(8, Part.WHOLE);

    private static final RelocationField SIGNED32 = new RelocationField(4, Part.SIGNED32);

    private enum Part implements LongBinaryOperator {
        WHOLE,
        CHECKED32,
        SIGNED32,
        HIGH32;

        @Override
        public long applyAsLong(long bits, long value) {
            boolean fits = value == (int) value || (this == CHECKED32 && value >>> 32 == 0);
            if (!fits && (this == CHECKED32 || this == SIGNED32)) {
                throw new ObjectFileException("the value " + value + " does not fit in 32 bits");
            }
            return this == HIGH32 ? value >> 32 : value;
        }
    }

    private final int size;
    private final LongBinaryOperator insert;

    private RelocationField(int size, LongBinaryOperator insert) {
        this.size = size;
        this.insert = insert;
    }

    /**
     * Describes a field within an instruction.
     *
     * @param size the bytes that it covers, at most eight
     * @param insert takes those bytes as a little-endian number, and the value, and returns the new bytes; it throws
     *     {@link ObjectFileException} if the value does not fit
     * @return the field
     */
    public static RelocationField of(int size, LongBinaryOperator insert) {
        if (size < 0 || size > Long.BYTES) {
            throw new ObjectFileException("a relocation field has 0 to 8 bytes, not " + size);
        }
        return new RelocationField(size, insert);
    }

    /** Returns the bytes that the field covers. */
    public int size() {
        return size;
    }

    /** Stores a value in the field at an offset, or throws {@link ObjectFileException} if it does not fit. */
    public void store(ByteSink bytes, int offset, long value) {
        bytes.set(offset, insert.applyAsLong(bytes.get(offset, size), value), size);
    }

    /** Returns this field for a distance, which must not wrap around to the other direction. */
    RelocationField signed() {
        return this == WORD32 ? SIGNED32 : this;
    }

    void storeAddend(ByteSink bytes, int offset, long addend) {
        (this == HIGH32 ? WORD32 : this).store(bytes, offset, addend);
    }
}
