package dev.targetry.codegen.text;

import static dev.targetry.codegen.text.Characters.digit;

import dev.targetry.objectwriter.ByteSink;

/** The escapes of strings: C's letters, up to three octal digits, or {@code \x} and hexadecimal digits. */
final class StringLiteral {
    private StringLiteral() {}

    /** Appends the bytes that the text between two quotes stands for. */
    static void decode(Source source, int start, int end, ByteSink out) {
        int at = start;
        while (at < end) {
            int c = source.bytes[at];
            if (c == '\\') {
                at = decodeEscape(source, at, out);
            } else {
                out.put8(c);
                at++;
            }
        }
    }

    private static int decodeEscape(Source source, int backslash, ByteSink out) {
        byte[] text = source.bytes;
        int c = text[backslash + 1];
        boolean isHexadecimal = c == 'x' || c == 'X';
        int radix = isHexadecimal ? 16 : 8;
        int first = isHexadecimal ? backslash + 2 : backslash + 1;
        int at = first;
        int value = 0;
        while (digit(text[at]) < radix && (isHexadecimal || at < first + 3)) {
            value = value * radix + digit(text[at++]);
        }
        if (at == first && !isHexadecimal) {
            value = Characters.escaped(text[at++]);
        }
        // As in GNU as, only the last two hexadecimal digits count.
        if (isHexadecimal ? at == first : value < 0 || value > 0xFF) {
            throw new Place(source, backslash).error("invalid escape sequence");
        }
        out.put8(value);
        return at;
    }
}
