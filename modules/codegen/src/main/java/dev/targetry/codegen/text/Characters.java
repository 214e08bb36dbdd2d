package dev.targetry.codegen.text;

/** The classes of the bytes of assembly text. */
final class Characters {
    private static final boolean[] IN_NAME = new boolean[256];

    static {
        for (int c = 0; c < 128; c++) {
            IN_NAME[c] = isLetter(c) || isDigit(c) || "_.$?@".indexOf(c) >= 0;
        }
    }

    private Characters() {}

    static boolean startsName(int c) {
        return isLetter(c) || c == '_' || c == '.' || c == '$';
    }

    /** Which bytes go on with a name, for a loop that is too hot to call {@link #continuesName}. */
    static boolean[] nameTable() {
        return IN_NAME;
    }

    static boolean continuesName(int c) {
        return IN_NAME[c & 0xFF];
    }

    /** A macro's parameter ends at {@code @} and {@code ?}, though other names go on. */
    static boolean continuesParameter(int c) {
        return continuesName(c) && c != '@' && c != '?';
    }

    static boolean isLetter(int c) {
        return (char) ((c | 0x20) - 'a') < 26;
    }

    static boolean isDigit(int c) {
        return (char) (c - '0') < 10;
    }

    /** The value of a digit of any base up to 16, or 16 for anything else. */
    static int digit(int c) {
        if (isDigit(c)) {
            return c - '0';
        }
        return (char) ((c | 0x20) - 'a') < 6 ? (c | 0x20) - 'a' + 10 : 16;
    }

    static boolean isBlank(int c) {
        return c == ' ' || c == '\t' || c == '\f';
    }

    static boolean endsLine(int c) {
        return c == '\n' || c == '\r';
    }

    /** What the character after a backslash stands for, or -1 if it is none of the single-letter escapes. */
    static int escaped(int c) {
        int at = "bfnrt\"\\".indexOf(c);
        return at < 0 ? -1 : "\b\f\n\r\t\"\\".charAt(at);
    }
}
