package dev.targetry.codegen.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.program.DraftSymbol;
import dev.targetry.codegen.program.Identifier;
import dev.targetry.codegen.program.Identifiers;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;
import dev.targetry.objectwriter.ByteSink;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The statement in hand. A mark is the index of a token. */
final class Cursor implements Tokens {
    private static final int MAX_INTEGER_LENGTH = 256;

    private final Program program;
    private final Identifiers identifiers;
    private final TokenBuffer tokens = new TokenBuffer();

    final Input input;
    final Lexer lexer;
    final ExpressionParser expressions;

    /** The statement's source, which the input may have left already. */
    private Source source;

    private int start;
    private int current;
    private Token token;

    Cursor(Program program, Input input, LocalLabels localLabels) {
        this.program = program;
        this.identifiers = program.identifiers();
        this.input = input;
        this.source = input.source;
        this.lexer = new Lexer(program.backend().syntax().comment(), identifiers, tokens);
        this.expressions = new ExpressionParser(this, program, localLabels);
        token = tokens.add(TokenKind.END, source.start, source.start);
    }

    /** Takes the input's next statement. */
    void scan() {
        if (source != input.source) {
            source = input.source;
        }
        tokens.truncate(0);
        input.position = lexer.scan(source.bytes, input.position);
        start = 0;
        reset(0);
    }

    /** The first word of the input's next statement, if it starts with a dot. The input stays where it is. */
    @Nullable
    Identifier peekDirective() {
        byte[] text = input.source.bytes;
        int first = Lexer.skipBlanks(text, input.position);
        return text[first] == '.' ? identifiers.intern(text, first, Lexer.nameEnd(text, first)) : null;
    }

    /** Passes over the input's next statement without making tokens of it. */
    void skipStatement() {
        byte[] text = input.source.bytes;
        input.position = lexer.statementAfter(text, lexer.statementEnd(text, Lexer.skipBlanks(text, input.position)));
    }

    /** Says that the labels are over, and the statement proper starts at the current token. */
    void startHere() {
        start = current;
    }

    /** The text that the offsets of tokens refer to. */
    byte[] bytes() {
        return source.bytes;
    }

    int startOffset() {
        return token.start;
    }

    int endOffset() {
        return token.end;
    }

    /** The offset after the token that was consumed last. */
    int consumedEnd() {
        return tokens.get(current - 1).end;
    }

    /** Consumes tokens up to one of this kind or the end, and gives them as they are written. */
    String readTextBefore(TokenKind stop) {
        int from = startOffset();
        int to = from;
        for (; token.kind != stop && token.kind != TokenKind.END; next()) {
            to = endOffset();
        }
        return new String(source.bytes, from, to - from, UTF_8);
    }

    void skipToEnd() {
        reset(tokens.count() - 1);
    }

    /** Drops the tokens from the current one on, and scans the statement's text again from an offset. */
    void scanRestFrom(int offset) {
        tokens.truncate(current);
        input.position = lexer.scan(source.bytes, offset);
        reset(current);
    }

    /** Whether the current token is a dot by itself, which stands for the current place. */
    boolean isAtDot() {
        return token.kind == TokenKind.IDENTIFIER
                && endOffset() - startOffset() == 1
                && source.bytes[startOffset()] == '.';
    }

    boolean isAtEnd() {
        return token.kind == TokenKind.END;
    }

    void expectEnd() {
        if (token.kind != TokenKind.END) {
            throw error("unexpected token; expected the end of the statement");
        }
    }

    /** Reads the name of a symbol, which may be quoted. */
    Identifier readSymbolName() {
        if (token.kind != TokenKind.STRING) {
            return readName();
        }
        String quoted = text();
        String name =
                quoted.substring(1, quoted.length() - 1).replace("\\\"", "\"").replace("\\\\", "\\");
        if (name.isEmpty() || name.indexOf('\0') >= 0 || name.indexOf('\uFFFD') >= 0) {
            throw error("a name must be UTF-8 text that is not empty and has no zero byte");
        }
        next();
        return identifiers.intern(name);
    }

    /** Reads a string and appends the bytes that it stands for. */
    void readString(ByteSink out) {
        require(TokenKind.STRING);
        StringLiteral.decode(source, startOffset() + 1, endOffset() - 1, out);
        next();
    }

    @Override
    public TokenKind kind() {
        return token.kind;
    }

    @Override
    public TokenKind kind(int ahead) {
        return current + ahead < tokens.count() ? tokens.get(current + ahead).kind : TokenKind.END;
    }

    @Override
    public Identifier name() {
        Identifier name = token.name;
        if (token.kind != TokenKind.IDENTIFIER || name == null) {
            throw expected(TokenKind.IDENTIFIER);
        }
        return name;
    }

    @Override
    public Identifier name(int ahead) {
        if (kind(ahead) != TokenKind.IDENTIFIER) {
            throw error(Math.min(current + ahead, tokens.count() - 1), "expected a name");
        }
        return Objects.requireNonNull(tokens.get(current + ahead).name);
    }

    @Override
    public long integer() {
        require(TokenKind.INTEGER);
        return token.integer;
    }

    @Override
    public double floatValue() {
        require(TokenKind.FLOAT);
        return Double.parseDouble(text());
    }

    @Override
    public String text() {
        return new String(source.bytes, startOffset(), endOffset() - startOffset(), UTF_8);
    }

    @Override
    public boolean isAdjacent() {
        return current > 0 && consumedEnd() == startOffset();
    }

    @Override
    public void next() {
        if (token.kind != TokenKind.END) {
            token = tokens.get(++current);
        }
    }

    @Override
    public boolean accept(TokenKind wanted) {
        if (token.kind != wanted) {
            return false;
        }
        next();
        return true;
    }

    @Override
    public boolean accept(String identifier) {
        return token.kind == TokenKind.IDENTIFIER && name().text().equals(identifier) && accept(token.kind);
    }

    @Override
    public void expect(TokenKind wanted) {
        require(wanted);
        next();
    }

    @Override
    public int mark() {
        return current;
    }

    @Override
    public void reset(int mark) {
        current = mark;
        token = tokens.get(mark);
    }

    @Override
    public Identifier readName() {
        Identifier name = name();
        next();
        return name;
    }

    @Override
    public DraftSymbol readSymbol() {
        return program.symbols().get(readSymbolName());
    }

    @Override
    public String readString() {
        return new String(readBytes(), UTF_8);
    }

    @Override
    public byte[] readBytes() {
        ByteSink bytes = new ByteSink();
        readString(bytes);
        return bytes.toByteArray();
    }

    @Override
    public BigInteger readBigInteger() {
        BigInteger value =
                token.kind == TokenKind.BIG_INTEGER ? bigInteger() : new BigInteger(Long.toUnsignedString(integer()));
        next();
        return value;
    }

    private BigInteger bigInteger() {
        int radix = NumberScanner.radix(bytes(), startOffset());
        int prefix = NumberScanner.prefixLength(radix);
        int length = NumberScanner.digitsEnd(bytes(), startOffset() + prefix, radix) - startOffset();
        BigInteger value = length > MAX_INTEGER_LENGTH ? null : new BigInteger(text().substring(prefix, length), radix);
        if (value == null || value.bitLength() > 2 * Long.SIZE) {
            throw error("out of range literal value: it needs more than 128 bits");
        }
        return value;
    }

    @Override
    public Expression readExpression() {
        return expressions.toExpression(expressions.parse());
    }

    @Override
    public Expression readPrimary() {
        return expressions.toExpression(expressions.parsePrimary());
    }

    @Override
    public long readAbsolute() {
        int mark = current;
        long value = expressions.parse();
        Expression symbolic = expressions.symbolic();
        if (symbolic == null) {
            return value;
        }
        try {
            return program.evaluator().evaluate(symbolic);
        } catch (AssemblyException e) {
            throw error(mark, e.diagnostics().get(0).message());
        }
    }

    @Override
    public boolean nextStatement() {
        while (input.hasStatement()) {
            scan();
            if (token.kind != TokenKind.END) {
                return true;
            }
        }
        skipToEnd();
        return false;
    }

    @Override
    public RawText readRawText(String terminator) {
        expectEnd();
        RawBlock block = RawBlock.read(input, lexer, terminator);
        if (block == null) {
            throw error(start, "expected directive " + terminator + " not found");
        }
        scan();
        next();
        return block;
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public Place location(int mark) {
        return new Place(source, tokens.get(mark).start);
    }

    @Override
    public AssemblyException error(String message) {
        return error(current, message);
    }

    @Override
    public AssemblyException error(int mark, String message) {
        boolean isFlawed = tokens.get(mark).kind == TokenKind.INVALID;
        return location(mark).error(isFlawed ? tokens.get(mark).flaw.message : message);
    }

    private void require(TokenKind wanted) {
        if (token.kind != wanted) {
            throw expected(wanted);
        }
    }

    private AssemblyException expected(TokenKind wanted) {
        return error("expected " + wanted.description());
    }
}
