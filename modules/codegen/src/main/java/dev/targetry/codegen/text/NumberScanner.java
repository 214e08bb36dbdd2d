package dev.targetry.codegen.text;

import static dev.targetry.codegen.text.Characters.digit;
import static dev.targetry.codegen.text.Characters.isDigit;

import dev.targetry.codegen.spi.TokenKind;

/** Scans integers and floating-point numbers. Each method adds one token and returns the offset after it. */
final class NumberScanner {
    private static final int DIGITS_THAT_ALWAYS_FIT = 18;

    private final TokenBuffer tokens;

    NumberScanner(TokenBuffer tokens) {
        this.tokens = tokens;
    }

    /** The base of the integer that starts here. */
    static int radix(byte[] text, int start) {
        if (text[start] != '0') {
            return 10;
        }
        int second = text[start + 1] | 0x20;
        if (second == 'x') {
            return 16;
        }
        // "0b" with no digit after it refers back to the label 0.
        return second == 'b' && isDigit(text[start + 2]) ? 2 : 8;
    }

    static int prefixLength(int radix) {
        return radix == 2 || radix == 16 ? 2 : 0;
    }

    /** Takes the common case, a short decimal number that no letter follows. */
    int scan(byte[] text, int start) {
        int at = start;
        long value = 0;
        for (int c = text[at]; isDigit(c); c = text[++at]) {
            value = value * 10 + c - '0';
        }
        int length = at - start;
        if (Characters.continuesName(text[at]) || length > (text[start] == '0' ? 1 : DIGITS_THAT_ALWAYS_FIT)) {
            return scanAny(text, start, at);
        }
        tokens.add(TokenKind.INTEGER, start, at).integer = value;
        return at;
    }

    private int scanAny(byte[] text, int start, int decimalEnd) {
        if (text[decimalEnd] == '.' || exponentEnd(text, decimalEnd, 'e') > decimalEnd) {
            int end = exponentEnd(text, fractionEnd(text, decimalEnd, 10), 'e');
            tokens.add(TokenKind.FLOAT, start, end);
            return end;
        }
        int radix = radix(text, start);
        int first = start + prefixLength(radix);
        int end = digitsEnd(text, first, Math.max(radix, 10));
        if (radix == 16 && (text[end] == '.' || (text[end] | 0x20) == 'p')) {
            return scanHexadecimalFloat(text, start, end);
        }
        if (end == first || digitsEnd(text, first, radix) < end) {
            return tokens.addInvalid(
                    radix == 16 ? Flaw.HEXADECIMAL : radix == 8 ? Flaw.OCTAL : Flaw.BINARY, start, end);
        }
        return addInteger(text, start, end, radix);
    }

    private int addInteger(byte[] text, int start, int digitsEnd, int radix) {
        long value = 0;
        boolean fits = true;
        for (int at = start + prefixLength(radix); at < digitsEnd; at++) {
            int digit = digit(text[at]);
            fits &= value >>> 59 == 0 || Long.compareUnsigned(value, Long.divideUnsigned(-1L - digit, radix)) <= 0;
            value = value * radix + digit;
        }
        // C's suffixes are allowed and mean nothing.
        int end = skip(text, skip(text, skip(text, digitsEnd, 'u'), 'l'), 'l');
        tokens.add(fits ? TokenKind.INTEGER : TokenKind.BIG_INTEGER, start, end).integer = value;
        return end;
    }

    private int scanHexadecimalFloat(byte[] text, int start, int wholeEnd) {
        int fractionEnd = fractionEnd(text, wholeEnd, 16);
        int end = exponentEnd(text, fractionEnd, 'p');
        boolean hasDigit = wholeEnd > start + 2 || fractionEnd > wholeEnd + 1;
        if (!hasDigit || end == fractionEnd) {
            return tokens.addInvalid(Flaw.HEXADECIMAL, start, end);
        }
        tokens.add(TokenKind.FLOAT, start, end);
        return end;
    }

    /** Whether the dot here starts a number such as {@code .5}, rather than a name such as {@code .4byte}. */
    static boolean startsFraction(byte[] text, int dot) {
        return isDigit(text[dot + 1])
                && !Characters.continuesName(text[exponentEnd(text, fractionEnd(text, dot, 10), 'e')]);
    }

    static int digitsEnd(byte[] text, int from, int radix) {
        int at = from;
        while (digit(text[at]) < radix) {
            at++;
        }
        return at;
    }

    private static int fractionEnd(byte[] text, int at, int radix) {
        return text[at] == '.' ? digitsEnd(text, at + 1, radix) : at;
    }

    private static int exponentEnd(byte[] text, int at, char letter) {
        if ((text[at] | 0x20) != letter) {
            return at;
        }
        int first = text[at + 1] == '+' || text[at + 1] == '-' ? at + 2 : at + 1;
        return isDigit(text[first]) ? digitsEnd(text, first, 10) : at;
    }

    private static int skip(byte[] text, int at, char letter) {
        return (text[at] | 0x20) == letter ? at + 1 : at;
    }
}
