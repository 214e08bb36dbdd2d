package dev.targetry.codegen.dwarf;

import dev.targetry.codegen.Label;

/** An address in {@code .eh_frame}, with its {@code DW_EH_PE_} encoding (Linux Standard Base, "Exception Frames"). */
record Pointer(int encoding, Label target) {
    static final int ABSOLUTE = 0x00;
    static final int OMITTED = 0xFF;

    /** These bits are 0 for the size of an address, and otherwise 2, 3 or 4 for two, four or eight bytes. */
    private static final int SIZE = 0x07;

    private static final int SIGNED = 0x08;
    private static final int PC_RELATIVE = 0x10;
    private static final int INDIRECT = 0x80;

    static boolean isSupported(long encoding) {
        long size = encoding & ~(SIGNED | PC_RELATIVE | INDIRECT);
        return size == 0 || (size >= 2 && size <= 4);
    }

    int size(Output out) {
        return (encoding & SIZE) == 0 ? out.addressSize() : 1 << ((encoding & SIZE) - 1);
    }

    void write(Output out) {
        out.program()
                .value(
                        (encoding & PC_RELATIVE) == 0
                                ? target
                                : target.minus(out.program().here()),
                        size(out));
    }
}
