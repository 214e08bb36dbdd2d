package dev.targetry.triple.text;

import java.util.HexFormat;

/** Makes text from users and files safe to show on a terminal. */
public final class Printable {
    private Printable() {}

    /**
     * Replaces control characters, invisible formatting characters (the bidirectional ones among them), line
     * separators and unpaired surrogates with Java escapes. Everything else stays, backslashes too.
     */
    public static String escape(String text) {
        int plain = 0;
        while (plain < text.length() && isPlainAscii(text.charAt(plain))) {
            plain++;
        }
        if (plain == text.length()) {
            return text;
        }
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            switch (c) {
                case '\t' -> out.append("\\t");
                case '\n' -> out.append("\\n");
                case '\r' -> out.append("\\r");
                default -> append(c, out);
            }
        }
        return out.toString();
    }

    private static boolean isPlainAscii(char c) {
        return c >= ' ' && c <= '~';
    }

    private static void append(int codePoint, StringBuilder out) {
        switch (Character.getType(codePoint)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR,
                    Character.SURROGATE -> {
                for (char unit : Character.toChars(codePoint)) {
                    out.append("\\u").append(HexFormat.of().toHexDigits(unit));
                }
            }
            default -> out.appendCodePoint(codePoint);
        }
    }
}
