package dev.targetry.codegen.spi;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.Label;
import java.math.BigInteger;

/**
 * A cursor over the tokens of one statement. The whole statement is scanned already, so looking ahead and going back
 * cost nothing. Methods named for a noun look at the current token; those that start with {@code read} consume what
 * they return, and throw a located {@link AssemblyException} if it is not there.
 */
public interface Tokens {
    /** The kind of the current token. */
    TokenKind kind();

    /** The kind of a later token: 1 is the next. Past the statement it is {@link TokenKind#END}. */
    TokenKind kind(int ahead);

    /** The current token, which must be an {@link TokenKind#IDENTIFIER}. */
    Name name();

    /** A later token, which must be an {@link TokenKind#IDENTIFIER}. */
    Name name(int ahead);

    /** The value of the current token, which must be an {@link TokenKind#INTEGER}. */
    long integer();

    /** The value of the current token, which must be a {@link TokenKind#FLOAT}. */
    double floatValue();

    /** The current token as it is written. This copies text, so it is for rare cases and messages. */
    String text();

    /** Whether the current token follows the one before it with no space between them. */
    boolean isAdjacent();

    /** Moves to the next token. */
    void next();

    /** Consumes the current token if it has this kind, and says whether it did. */
    boolean accept(TokenKind kind);

    /** Consumes the current token if it is this identifier, and says whether it did. */
    boolean accept(String identifier);

    /** Consumes the current token, which has to be of this kind. */
    void expect(TokenKind kind);

    /** The cursor's place, for {@link #reset}, {@link #error(int, String)} and {@link #location}. */
    int mark();

    /** Goes back to a mark of this statement. */
    void reset(int mark);

    /** Reads an identifier. */
    Name readName();

    /** Reads the name of a symbol, which may be quoted, and gives that symbol. */
    Label readSymbol();

    /** Reads a string and decodes its escapes, taking the bytes as UTF-8. */
    String readString();

    /** Reads a string and decodes its escapes, giving the bytes as they are. */
    byte[] readBytes();

    /** Reads an unsigned integer of up to 128 bits. */
    BigInteger readBigInteger();

    /**
     * Reads an expression. It is an {@link Expression.Constant} if it depends only on numbers and on symbols that are
     * set to numbers by now. A floating-point number in it stands for its 64 bits.
     */
    Expression readExpression();

    /** Like {@link #readExpression()}, but stops before any binary operator: the way to read {@code |x|}. */
    Expression readPrimary();

    /** Reads an expression whose value has to be known now. It allocates nothing when it has no labels. */
    long readAbsolute();

    /**
     * Goes on to the next statement that is not empty, for a directive that owns the lines after it. Macros and
     * conditionals are not interpreted there. If the directive then throws, the rest of that statement is skipped.
     *
     * @return false at the end of the input
     */
    boolean nextStatement();

    /**
     * Reads the lines after this statement up to one that starts with {@code terminator}, and leaves the cursor after
     * that word. Comments in the assembly language's styles are taken out; indentation and line breaks stay.
     */
    RawText readRawText(String terminator);

    /** The mark of the statement's mnemonic or directive. */
    int start();

    /** The place of a marked token, in a form that outlives the statement. */
    Location location(int mark);

    /** An error at the current token, to be thrown. */
    AssemblyException error(String message);

    /** An error at a marked token, to be thrown. */
    AssemblyException error(int mark, String message);

    /** Lines that a directive interprets by itself. */
    interface RawText {
        /** The lines, each ending with a line feed. */
        String text();

        /** The place of a character of the text; the line and the column count from 0. */
        Location location(int line, int column);
    }
}
