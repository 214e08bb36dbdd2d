package dev.targetry.codegen.text;

import dev.targetry.codegen.spi.TokenKind;
import java.util.Arrays;

/** The tokens of one statement, in slots that are used again for the next. The last token is the end. */
final class TokenBuffer {
    private Token[] slots = {};
    private int count;

    void truncate(int kept) {
        count = kept;
    }

    Token add(TokenKind kind, int start, int end) {
        if (count == slots.length) {
            grow();
        }
        Token token = slots[count++];
        token.kind = kind;
        token.start = start;
        token.end = end;
        return token;
    }

    /** Adds text that is no token, and returns the offset after it. */
    int addInvalid(Flaw flaw, int start, int end) {
        add(TokenKind.INVALID, start, end).flaw = flaw;
        return end;
    }

    int count() {
        return count;
    }

    Token get(int index) {
        return slots[index];
    }

    private void grow() {
        slots = Arrays.copyOf(slots, Math.max(32, count + count / 2));
        for (int i = count; i < slots.length; i++) {
            slots[i] = new Token();
        }
    }
}
