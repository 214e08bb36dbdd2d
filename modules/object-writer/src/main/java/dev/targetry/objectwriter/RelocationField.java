package dev.targetry.objectwriter;

import java.util.function.LongBinaryOperator;

/** How a relocation's value is stored: which bytes it covers, which of their bits it sets, and what fits. */
public final class RelocationField {
    /** Covers nothing. */
    public static final RelocationField NONE = new RelocationField(0, Part.WHOLE);
    /** Four bytes that must hold the whole value, signed or unsigned. */
    public static final RelocationField WORD32 = new RelocationField(4, Part.CHECKED32);
    /** Four bytes for the low half of the value. */
    public static final RelocationField LOW32 = new RelocationField(4, Part.WHOLE);
    /** Four bytes for the high half of the value. A REL addend is stored whole. */
    public static final RelocationField HIGH32 = new RelocationField(4, Part.HIGH32);
    /** Eight bytes. */
    public static final RelocationField WORD64 = new RelocationField(8, Part.WHOLE);

    private enum Part implements LongBinaryOperator {
        WHOLE,
        CHECKED32,
        HIGH32;

        @Override
        public long applyAsLong(long bits, long value) {
            if (this == CHECKED32 && (value < Integer.MIN_VALUE || value > 0xffff_ffffL)) {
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

    /** {@return the bytes that the field covers} */
    public int size() {
        return size;
    }

    /** Stores a value in the field at an offset, or throws {@link ObjectFileException} if it does not fit. */
    public void store(ByteSink bytes, int offset, long value) {
        bytes.set(offset, insert.applyAsLong(bytes.get(offset, size), value), size);
    }

    void storeAddend(ByteSink bytes, int offset, long addend) {
        (this == HIGH32 ? WORD32 : this).store(bytes, offset, addend);
    }
}
