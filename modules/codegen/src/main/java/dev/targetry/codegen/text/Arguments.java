package dev.targetry.codegen.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.objectwriter.ByteSink;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads the text of one macro argument at a time. Commas and blanks separate arguments, except within parentheses and
 * around operators; blanks outside parentheses are dropped, and so are the quotes of strings.
 */
final class Arguments {
    private final Cursor in;
    private byte[] buffer = new byte[64];
    private int size;

    Arguments(Cursor in) {
        this.in = in;
    }

    /** The next argument, or null if it is left out. */
    byte @Nullable [] read() {
        int first = in.mark();
        size = 0;
        int depth = 0;
        boolean joinsNext = true;
        for (; !in.isAtEnd(); in.next()) {
            TokenKind kind = in.kind();
            boolean isOperator = isOperator(kind);
            if (depth == 0 && (kind == TokenKind.COMMA || !(joinsNext || isOperator || in.isAdjacent()))) {
                break;
            } else if (kind == TokenKind.EQUAL && (depth > 0 || joinsNext || in.isAdjacent())) {
                throw in.error("unexpected '=' in a macro argument; put the argument in double quotes");
            } else if (depth > 0) {
                append(in.consumedEnd(), in.startOffset());
            }
            int quote = kind == TokenKind.STRING ? 1 : 0;
            append(in.startOffset() + quote, in.endOffset() - quote);
            joinsNext = isOperator;
            depth += kind == TokenKind.LEFT_PAREN ? 1 : kind == TokenKind.RIGHT_PAREN && depth > 0 ? -1 : 0;
        }
        if (depth > 0) {
            throw in.error("unbalanced parentheses in macro argument");
        }
        return in.mark() == first ? null : Arrays.copyOf(buffer, size);
    }

    /** The rest of the statement as it is written, or null if there is none. */
    byte @Nullable [] readRest() {
        if (in.isAtEnd()) {
            return null;
        }
        int start = in.startOffset();
        in.skipToEnd();
        return Arrays.copyOfRange(in.bytes(), start, in.consumedEnd());
    }

    /** An argument in a form of {@code .altmacro}, {@code %expression} or {@code <text>}; null if it has neither. */
    byte @Nullable [] readAlternate() {
        if (in.accept(TokenKind.PERCENT)) {
            return decimal(in.readAbsolute());
        }
        if (in.kind() != TokenKind.LESS) {
            return null;
        }
        byte[] text = in.bytes();
        ByteSink quoted = new ByteSink();
        for (int at = in.startOffset() + 1; !Characters.endsLine(text[at]); at++) {
            if (text[at] == '>') {
                // What was between the brackets may have looked like a string or a comment.
                in.scanRestFrom(at + 1);
                return quoted.toByteArray();
            }
            at += text[at] == '!' && !Characters.endsLine(text[at + 1]) ? 1 : 0;
            quoted.put8(text[at]);
        }
        return null;
    }

    static byte[] decimal(long value) {
        return Long.toString(value).getBytes(US_ASCII);
    }

    private boolean isOperator(TokenKind kind) {
        return ExpressionParser.isOperator(kind)
                ? kind != TokenKind.PERCENT
                : kind == TokenKind.TILDE || kind == TokenKind.EQUAL || in.isAtDot();
    }

    private void append(int start, int end) {
        int length = end - start;
        if (size + length > buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.max(size + length, 2 * size));
        }
        System.arraycopy(in.bytes(), start, buffer, size, length);
        size += length;
    }
}
