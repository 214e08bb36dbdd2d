package dev.targetry.codegen.text;

import dev.targetry.codegen.spi.TokenKind;
import java.util.Arrays;

/** The tokens of one statement, in parallel arrays that are used again for the next. The last token is the end. */
@SuppressWarnings("EnumOrdinal") // the ordinals never leave this class
final class TokenBuffer {
    private static final TokenKind[] KINDS = TokenKind.values();
    private static final int INITIAL_CAPACITY = 64;

    /** Ordinals, since storing a reference costs a garbage collector's barrier. */
    private byte[] kinds = new byte[INITIAL_CAPACITY];

    private int[] starts = new int[INITIAL_CAPACITY];
    private int[] ends = new int[INITIAL_CAPACITY];

    /** An integer's value, an identifier's index, or the ordinal of an invalid token's flaw. */
    private long[] values = new long[INITIAL_CAPACITY];

    private int count;

    void truncate(int kept) {
        count = kept;
    }

    void add(TokenKind kind, int start, int end, long value) {
        int at = count++;
        if (at == kinds.length) {
            grow();
        }
        kinds[at] = (byte) kind.ordinal();
        starts[at] = start;
        ends[at] = end;
        values[at] = value;
    }

    /** Adds text that is no token, and returns the offset after it. */
    int addInvalid(Flaw flaw, int start, int end) {
        add(TokenKind.INVALID, start, end, flaw.ordinal());
        return end;
    }

    Flaw flaw(int token) {
        return Flaw.values()[(int) values[token]];
    }

    int count() {
        return count;
    }

    TokenKind kind(int token) {
        return KINDS[kinds[token]];
    }

    int start(int token) {
        return starts[token];
    }

    int end(int token) {
        return ends[token];
    }

    long value(int token) {
        return values[token];
    }

    private void grow() {
        int capacity = kinds.length * 2;
        kinds = Arrays.copyOf(kinds, capacity);
        starts = Arrays.copyOf(starts, capacity);
        ends = Arrays.copyOf(ends, capacity);
        values = Arrays.copyOf(values, capacity);
    }
}
