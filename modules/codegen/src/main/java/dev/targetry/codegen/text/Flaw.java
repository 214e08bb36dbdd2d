package dev.targetry.codegen.text;

/** Why a stretch of text is no token. */
enum Flaw {
    CHARACTER("invalid character in input"),
    NON_ASCII("invalid character in input; text outside ASCII, such as a no-break space or a curly quote,"
            + " belongs only in comments and strings"),
    STRING("unterminated string constant"),
    QUOTE("invalid character constant; write one character between single quotes"),
    COMMENT("unterminated comment"),
    BINARY("invalid binary number"),
    OCTAL("invalid octal number; a leading 0 means base 8"),
    HEXADECIMAL("invalid hexadecimal number");

    final String message;

    Flaw(String message) {
        this.message = message;
    }
}
