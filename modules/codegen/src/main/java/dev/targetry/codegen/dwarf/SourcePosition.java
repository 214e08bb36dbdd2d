package dev.targetry.codegen.dwarf;

/** What a {@code .loc} directive says. */
record SourcePosition(long file, long line, long column, long isa, long discriminator, int flags) {
    static final int STATEMENT = 1;
    static final int BASIC_BLOCK = 2;
    static final int PROLOGUE_END = 4;
    static final int EPILOGUE_BEGIN = 8;

    /** The state at the start of every sequence (DWARF 5, table 6.4). */
    static final SourcePosition INITIAL = new SourcePosition(1, 1, 0, 0, 0, STATEMENT);

    boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
