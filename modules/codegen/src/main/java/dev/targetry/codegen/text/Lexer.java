package dev.targetry.codegen.text;

import static dev.targetry.codegen.text.Characters.continuesName;
import static dev.targetry.codegen.text.Characters.endsLine;
import static dev.targetry.codegen.text.Characters.isBlank;

import dev.targetry.codegen.program.Identifiers;
import dev.targetry.codegen.spi.TokenKind;
import java.util.Arrays;

/** Cuts statements into tokens. Every text ends with a line feed, which is what stops the loops here. */
final class Lexer {
    // What a byte starts, when it is not a token all by itself.
    private static final byte OTHER = 0;
    private static final byte BLANK = 1;
    private static final byte NAME = 2;
    private static final byte DIGIT = 3;
    private static final byte PUNCTUATION = 4;
    private static final byte END = 5;

    private static final byte[] COMMON_CLASSES = new byte[256];
    private static final TokenKind[] SINGLE = new TokenKind[256];

    static {
        Arrays.fill(SINGLE, TokenKind.INVALID);
        for (TokenKind kind : TokenKind.values()) {
            String quoted = kind.description();
            if (quoted.length() == 3) {
                SINGLE[quoted.charAt(1)] = kind;
            }
        }
        for (int c = 0; c < 128; c++) {
            if (Characters.startsName(c) && c != '.') {
                COMMON_CLASSES[c] = NAME;
            } else if (Characters.isDigit(c)) {
                COMMON_CLASSES[c] = DIGIT;
            } else if (isBlank(c)) {
                COMMON_CLASSES[c] = BLANK;
            } else if (endsLine(c) || c == ';') {
                COMMON_CLASSES[c] = END;
            } else if (",:()[]{}+-*%~^@\\".indexOf(c) >= 0) {
                COMMON_CLASSES[c] = PUNCTUATION;
            }
        }
    }

    private final byte[] classes = COMMON_CLASSES.clone();
    private final char comment;
    private final Identifiers identifiers;
    private final TokenBuffer tokens;
    private final NumberScanner numbers;

    Lexer(char comment, Identifiers identifiers, TokenBuffer tokens) {
        this.comment = comment;
        this.identifiers = identifiers;
        this.tokens = tokens;
        this.numbers = new NumberScanner(tokens);
        classes[comment] = END;
    }

    /** Adds to the buffer the statement at {@code start}, and returns the offset of the one after it. */
    int scan(byte[] text, int start) {
        byte[] types = classes;
        int at = start;
        while (true) {
            int c = text[at] & 0xFF;
            int type = types[c];
            if (type == BLANK) {
                at++;
            } else if (type == NAME || (c == '.' && !Characters.isDigit(text[at + 1]))) {
                at = scanName(text, at);
            } else if (type == PUNCTUATION) {
                at = add(SINGLE[c], at, 1);
            } else if (type == DIGIT) {
                at = numbers.scan(text, at);
            } else if (type == END || startsLineComment(text, at) || (c == '#' && isAtStatementStart())) {
                tokens.add(TokenKind.END, at, at);
                return statementAfter(text, at);
            } else {
                at = scanOther(text, at);
            }
        }
    }

    /** The offset of the first byte that is neither blank nor in a block comment. */
    static int skipBlanks(byte[] text, int start) {
        int at = start;
        while (true) {
            if (isBlank(text[at])) {
                at++;
            } else if (text[at] == '/' && text[at + 1] == '*') {
                at = blockCommentEnd(text, at);
            } else {
                return at;
            }
        }
    }

    /** The offset after the name at {@code start}, which is {@code start} itself if there is none. */
    static int nameEnd(byte[] text, int start) {
        int at = start;
        while (continuesName(text[at])) {
            at++;
        }
        return at;
    }

    /** Where the statement ends whose first token is at {@code first}, found without making tokens. */
    int statementEnd(byte[] text, int first) {
        if (text[first] == '#') {
            return first;
        }
        int at = first;
        while (true) {
            int c = text[at] & 0xFF;
            if (classes[c] == END || startsLineComment(text, at)) {
                return at;
            } else if (classes[c] != OTHER) {
                at++;
            } else if (c == '"') {
                at = closingQuote(text, at);
                at += text[at] == '"' ? 1 : 0;
            } else if (c == '\'') {
                at = Math.max(characterEnd(text, at), at + 1);
            } else {
                at = Math.max(skipBlanks(text, at), at + 1);
            }
        }
    }

    /** The offset of the next statement, given where the tokens of this one end. */
    int statementAfter(byte[] text, int end) {
        if (text[end] == ';' && comment != ';') {
            return end + 1;
        }
        int at = end;
        // One comparison dismisses nearly every byte of a comment.
        while (text[at] > '\r' || !endsLine(text[at])) {
            at++;
        }
        return text[at] == '\r' && text[at + 1] == '\n' ? at + 2 : at + 1;
    }

    private int scanName(byte[] text, int start) {
        int at = start;
        boolean[] inName = Characters.nameTable();
        long key = 0;
        int c = text[at];
        do {
            key = Identifiers.extendKey(key, c);
            c = text[++at];
        } while (inName[c & 0xFF]);
        tokens.add(TokenKind.IDENTIFIER, start, at).name = identifiers.intern(text, start, at, key);
        return at;
    }

    private int scanOther(byte[] text, int at) {
        int c = text[at] & 0xFF;
        int next = text[at + 1];
        if (c == '.') {
            return NumberScanner.startsFraction(text, at) ? numbers.scan(text, at) : scanName(text, at);
        } else if (c == '"') {
            int close = closingQuote(text, at);
            return text[close] == '"'
                    ? add(TokenKind.STRING, at, close + 1 - at)
                    : tokens.addInvalid(Flaw.STRING, at, close);
        } else if (c == '\'') {
            return scanCharacter(text, at);
        } else if (c == '/' && next == '*') {
            int end = blockCommentEnd(text, at);
            return end >= at + 4 && text[end - 2] == '*' && text[end - 1] == '/'
                    ? end
                    : tokens.addInvalid(Flaw.COMMENT, at, end);
        }
        TokenKind pair = pair(c, next);
        if (pair != TokenKind.INVALID) {
            return add(pair, at, 2);
        }
        if (SINGLE[c] != TokenKind.INVALID) {
            return add(SINGLE[c], at, 1);
        }
        return tokens.addInvalid(c < 128 ? Flaw.CHARACTER : Flaw.NON_ASCII, at, at + 1);
    }

    private static TokenKind pair(int first, int second) {
        return switch (first << 8 | second) {
            case '&' << 8 | '&' -> TokenKind.AMPERSAND_AMPERSAND;
            case '|' << 8 | '|' -> TokenKind.PIPE_PIPE;
            case '=' << 8 | '=' -> TokenKind.EQUAL_EQUAL;
            case '!' << 8 | '=', '<' << 8 | '>' -> TokenKind.NOT_EQUAL;
            case '<' << 8 | '=' -> TokenKind.LESS_EQUAL;
            case '<' << 8 | '<' -> TokenKind.LESS_LESS;
            case '>' << 8 | '=' -> TokenKind.GREATER_EQUAL;
            case '>' << 8 | '>' -> TokenKind.GREATER_GREATER;
            default -> TokenKind.INVALID;
        };
    }

    private int scanCharacter(byte[] text, int quote) {
        int end = characterEnd(text, quote);
        if (end == quote) {
            return tokens.addInvalid(Flaw.QUOTE, quote, quote + 1);
        }
        int c = text[end - 2];
        boolean isEscape = text[quote + 1] == '\\' && Characters.escaped(c) >= 0;
        tokens.add(TokenKind.INTEGER, quote, end).integer = isEscape ? Characters.escaped(c) : c;
        return end;
    }

    /** The offset after a constant such as {@code 'a'}, or {@code quote} itself if it is malformed. */
    private static int characterEnd(byte[] text, int quote) {
        int character = text[quote + 1] == '\\' ? quote + 2 : quote + 1;
        return !endsLine(text[character]) && text[character + 1] == '\'' ? character + 2 : quote;
    }

    /** The offset of a string's closing quote, or of the end of the line if it has none. */
    private static int closingQuote(byte[] text, int quote) {
        int at = quote + 1;
        while (text[at] != '"' && !endsLine(text[at])) {
            at += text[at] == '\\' && !endsLine(text[at + 1]) ? 2 : 1;
        }
        return at;
    }

    /** The offset after a block comment, or of the text's last line feed if it is never closed. */
    private static int blockCommentEnd(byte[] text, int start) {
        for (int at = start + 3; at < text.length; at++) {
            if (text[at] == '/' && text[at - 1] == '*') {
                return at + 1;
            }
        }
        return text.length - 1;
    }

    private static boolean startsLineComment(byte[] text, int at) {
        return text[at] == '/' && text[at + 1] == '/';
    }

    private boolean isAtStatementStart() {
        int count = tokens.count();
        return count == 0 || (count == 2 && tokens.get(1).kind == TokenKind.COLON);
    }

    private int add(TokenKind kind, int start, int length) {
        tokens.add(kind, start, start + length);
        return start + length;
    }
}
