package dev.targetry.codegen.spi;

import dev.targetry.codegen.AssemblyException;

/** The fixups that every target has: whole integers, as {@code .long} and its relatives emit them. */
public enum DataFixup implements FixupKind {
    /** One byte. */
    BYTE(1),
    /** Two bytes. */
    SHORT(2),
    /** Four bytes. */
    LONG(4),
    /** Eight bytes. */
    QUAD(8);

    private final int size;

    DataFixup(int size) {
        this.size = size;
    }

    /** The fixup of 1, 2, 4 or 8 bytes. */
    public static DataFixup ofSize(int size) {
        return switch (size) {
            case 1 -> BYTE;
            case 2 -> SHORT;
            case 4 -> LONG;
            case 8 -> QUAD;
            default -> throw new AssemblyException("an integer has 1, 2, 4 or 8 bytes, not " + size);
        };
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean isPcRelative() {
        return false;
    }

    /** Whether a value fits, as a signed or as an unsigned integer. */
    public boolean fits(long value) {
        int bits = 8 * size();
        return this == QUAD || value >>> bits == 0 || value >> (bits - 1) == -1;
    }

    @Override
    public long encode(long value) {
        if (!fits(value)) {
            throw new AssemblyException(
                    "out of range literal value: " + value + " needs more than " + 8 * size() + " bits");
        }
        return value;
    }
}
