package dev.targetry.codegen.spi;

/** The kinds of token in a statement. Signs are tokens of their own, never part of a number. */
public enum TokenKind {
    /** The end of the statement. The cursor never moves past it. */
    END("the end of the statement"),
    /** A name: letters, digits and {@code _ . $ ? @}. A dot alone is one too. */
    IDENTIFIER("a name"),
    /** An integer of up to 64 bits, or a character in single quotes. {@code 2D} is an integer and then a name. */
    INTEGER("an integer"),
    /** An integer of more than 64 bits. */
    BIG_INTEGER("an integer"),
    /** A number with a point or an exponent. */
    FLOAT("a floating-point number"),
    /** Text in double quotes. */
    STRING("a string"),
    /** Text that is no token. An error raised at it says why. */
    INVALID("a token"),
    COMMA("','"),
    COLON("':'"),
    LEFT_PAREN("'('"),
    RIGHT_PAREN("')'"),
    LEFT_BRACKET("'['"),
    RIGHT_BRACKET("']'"),
    LEFT_BRACE("'{'"),
    RIGHT_BRACE("'}'"),
    PLUS("'+'"),
    MINUS("'-'"),
    STAR("'*'"),
    SLASH("'/'"),
    PERCENT("'%'"),
    TILDE("'~'"),
    CARET("'^'"),
    AMPERSAND("'&'"),
    AMPERSAND_AMPERSAND("'&&'"),
    PIPE("'|'"),
    PIPE_PIPE("'||'"),
    EXCLAMATION("'!'"),
    EQUAL("'='"),
    EQUAL_EQUAL("'=='"),
    NOT_EQUAL("'!='"),
    LESS("'<'"),
    LESS_EQUAL("'<='"),
    LESS_LESS("'<<'"),
    GREATER("'>'"),
    GREATER_EQUAL("'>='"),
    GREATER_GREATER("'>>'"),
    AT("'@'"),
    HASH("'#'"),
    BACKSLASH("'\\'");

    private final String description;

    TokenKind(String description) {
        this.description = description;
    }

    /** How a message names the kind, as in "expected a string". */
    public String description() {
        return description;
    }
}
