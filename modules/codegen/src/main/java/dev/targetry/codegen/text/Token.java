package dev.targetry.codegen.text;

import dev.targetry.codegen.program.Identifier;
import dev.targetry.codegen.spi.TokenKind;
import org.jspecify.annotations.Nullable;

/** A slot of the {@link TokenBuffer}. The fields that its kind has no use for are left over from earlier statements. */
final class Token {
    TokenKind kind = TokenKind.END;

    /** The token is {@code [start, end)} of its source's bytes. */
    int start;

    int end;

    long integer;

    @Nullable
    Identifier name;

    Flaw flaw = Flaw.CHARACTER;
}
