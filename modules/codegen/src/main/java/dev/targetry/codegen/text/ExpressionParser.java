package dev.targetry.codegen.text;

import dev.targetry.codegen.Expression;
import dev.targetry.codegen.ExpressionFunction;
import dev.targetry.codegen.Operator;
import dev.targetry.codegen.Specifier;
import dev.targetry.codegen.program.DraftSymbol;
import dev.targetry.codegen.program.Identifier;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.program.Symbols;
import dev.targetry.codegen.spi.Syntax;
import dev.targetry.codegen.spi.TokenKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads expressions by precedence climbing. Nearly all of them are numbers, so each method returns a {@code long} and
 * builds nothing; only if labels are involved does it leave a tree in {@link #symbolic()}, and the number is void.
 */
@SuppressWarnings("EnumOrdinal") // the tables below are on the hottest path
final class ExpressionParser {
    static final int MAX_NESTING = 256;

    // By the ordinal of a token's kind. A token that is no operator has precedence 0.
    private static final byte[] PRECEDENCE = new byte[TokenKind.values().length];
    private static final Operator[] OPERATORS = new Operator[PRECEDENCE.length];

    // The levels are those of GNU as, where & and | bind tighter than +.
    static {
        define(1, TokenKind.PIPE_PIPE, Operator.LOGICAL_OR);
        define(2, TokenKind.AMPERSAND_AMPERSAND, Operator.LOGICAL_AND);
        define(3, TokenKind.EQUAL_EQUAL, Operator.EQUAL);
        define(3, TokenKind.NOT_EQUAL, Operator.NOT_EQUAL);
        define(3, TokenKind.LESS, Operator.LESS);
        define(3, TokenKind.LESS_EQUAL, Operator.LESS_OR_EQUAL);
        define(3, TokenKind.GREATER, Operator.GREATER);
        define(3, TokenKind.GREATER_EQUAL, Operator.GREATER_OR_EQUAL);
        define(4, TokenKind.PLUS, Operator.ADD);
        define(4, TokenKind.MINUS, Operator.SUBTRACT);
        define(5, TokenKind.PIPE, Operator.OR);
        define(5, TokenKind.EXCLAMATION, Operator.OR_NOT);
        define(5, TokenKind.CARET, Operator.XOR);
        define(5, TokenKind.AMPERSAND, Operator.AND);
        define(6, TokenKind.STAR, Operator.MULTIPLY);
        define(6, TokenKind.SLASH, Operator.DIVIDE);
        define(6, TokenKind.PERCENT, Operator.REMAINDER);
        define(6, TokenKind.LESS_LESS, Operator.SHIFT_LEFT);
        define(6, TokenKind.GREATER_GREATER, Operator.SHIFT_RIGHT);
    }

    private final Cursor in;
    private final Program program;
    private final Syntax syntax;
    private final LocalLabels localLabels;

    private @Nullable Expression symbolic;

    /** An upper bound on the height of the tree: the most operators that one path through it can have. */
    private int height;

    private int nesting;

    ExpressionParser(Cursor in, Program program, LocalLabels localLabels) {
        this.in = in;
        this.program = program;
        this.syntax = program.backend().syntax();
        this.localLabels = localLabels;
    }

    private static void define(int precedence, TokenKind token, Operator operator) {
        PRECEDENCE[token.ordinal()] = (byte) precedence;
        OPERATORS[token.ordinal()] = operator;
    }

    static boolean isOperator(TokenKind kind) {
        return PRECEDENCE[kind.ordinal()] != 0;
    }

    long parse() {
        nesting = 0;
        return expression();
    }

    long parsePrimary() {
        nesting = 0;
        return primary();
    }

    /** What was read last, if it was not a number. */
    @Nullable
    Expression symbolic() {
        return symbolic;
    }

    /** What was read last, given the number that came back. */
    Expression toExpression(long value) {
        return symbolic != null ? symbolic : Expression.of(value);
    }

    private long expression() {
        long value = operators(primary(), 1);
        return in.kind() == TokenKind.AT ? specifierSuffix(value) : value;
    }

    private long operators(long first, int lowestPrecedence) {
        long left = first;
        while (PRECEDENCE[in.kind().ordinal()] >= lowestPrecedence) {
            int token = in.kind().ordinal();
            Expression leftTree = symbolic;
            int leftHeight = height;
            in.next();
            long right = operators(primary(), PRECEDENCE[token] + 1);
            Operator operator = OPERATORS[token];
            if (leftTree == null && symbolic == null && operator.accepts(right)) {
                left = operator.apply(left, right);
            } else {
                Expression leftSide = leftTree != null ? leftTree : Expression.of(left);
                grow(new Expression.Binary(operator, leftSide, toExpression(right)), leftTree == null ? 0 : leftHeight);
            }
        }
        return left;
    }

    private long primary() {
        if (in.kind() == TokenKind.INTEGER) {
            long value = in.integer();
            in.next();
            return in.kind() == TokenKind.IDENTIFIER && in.isAdjacent() ? localLabel(value) : number(value);
        } else if (in.kind() == TokenKind.IDENTIFIER) {
            Identifier name = in.readName();
            DraftSymbol symbol = name.symbol();
            return symbol != null && symbol.isConstant() && in.kind() != TokenKind.LEFT_PAREN
                    ? number(symbol.constantValue())
                    : named(name);
        }
        return nested();
    }

    /** The primaries that may hold others. */
    private long nested() {
        enter();
        int mark = in.mark();
        long value = switch (in.kind()) {
            case LEFT_PAREN -> enclosed(TokenKind.LEFT_PAREN, TokenKind.RIGHT_PAREN);
            case LEFT_BRACKET -> enclosed(TokenKind.LEFT_BRACKET, TokenKind.RIGHT_BRACKET);
            case PLUS, MINUS, TILDE, EXCLAMATION -> unary();
            case FLOAT -> floatBits();
            case STRING -> symbol(in.readSymbolName());
            case PERCENT -> specifierPrefix();
            case BIG_INTEGER -> throw in.error(mark, "literal value out of range: it has more than 64 bits");
            default -> throw in.error(mark, "unknown token in expression");
        };
        nesting--;
        return value;
    }

    private void enter() {
        if (++nesting > MAX_NESTING) {
            throw in.error("the expression is nested more than " + MAX_NESTING + " deep; name its parts with .set");
        }
    }

    private long enclosed(TokenKind open, TokenKind close) {
        in.expect(open);
        long value = expression();
        in.expect(close);
        return value;
    }

    private long unary() {
        TokenKind sign = in.kind();
        in.next();
        long value = primary();
        if (sign == TokenKind.PLUS) {
            return value;
        } else if (symbolic == null) {
            return sign == TokenKind.MINUS ? -value : sign == TokenKind.TILDE ? ~value : value == 0 ? 1 : 0;
        } else if (sign == TokenKind.MINUS) {
            return grow(Expression.of(0).minus(symbolic), 0);
        } else if (sign == TokenKind.TILDE) {
            return grow(symbolic.apply(Operator.XOR, -1), 0);
        }
        return grow(symbolic.apply(Operator.EQUAL, 0).apply(Operator.AND, 1), height + 1);
    }

    private long floatBits() {
        long bits = Double.doubleToRawLongBits(in.floatValue());
        in.next();
        return number(bits);
    }

    /** A name that is not simply a constant: the current place, a function, or a symbol with or without a specifier. */
    private long named(Identifier name) {
        String text = name.text();
        ExpressionFunction function =
                in.kind() == TokenKind.LEFT_PAREN ? program.vocabulary().function(text) : null;
        if (function != null) {
            return call(function);
        }
        int at = text.indexOf('@');
        if (at < 0) {
            return text.equals(".") ? leaf(program.here()) : symbol(name);
        }
        return specified(symbol(program.identifiers().intern(text.substring(0, at))), text, at + 1, in.mark() - 1);
    }

    private long symbol(Identifier name) {
        DraftSymbol symbol = program.symbols().get(name);
        long value = program.evaluator().fold(symbol)
                ? number(symbol.constantValue())
                : leaf(program.symbols().reference(name));
        return in.kind() == TokenKind.AT ? specifierSuffix(value) : value;
    }

    /** Reads the letter of {@code 1b} or {@code 1f}; any other word is left for the caller. */
    private long localLabel(long number) {
        String suffix = in.name().text();
        char direction = suffix.charAt(0);
        if ((direction != 'b' && direction != 'f') || (suffix.length() > 1 && suffix.charAt(1) != '@')) {
            return number(number);
        }
        int mark = in.mark() - 1;
        DraftSymbol label =
                direction == 'f' ? localLabels.forward(number, in.location(mark)) : localLabels.backward(number);
        if (label == null) {
            throw in.error(mark, "directional label undefined; no '" + number + ":' comes before");
        }
        in.next();
        leaf(label);
        return suffix.length() > 1 ? specified(0, suffix, 2, mark) : 0;
    }

    private long call(ExpressionFunction function) {
        enter();
        in.expect(TokenKind.LEFT_PAREN);
        List<Expression> arguments = new ArrayList<>();
        int tallest = 0;
        do {
            arguments.add(toExpression(expression()));
            tallest = Math.max(tallest, symbolic == null ? 0 : height);
        } while (in.accept(TokenKind.COMMA));
        in.expect(TokenKind.RIGHT_PAREN);
        nesting--;
        Expression result = Expression.call(function, arguments);
        return result instanceof Expression.Constant constant ? number(constant.value()) : grow(result, tallest);
    }

    private long specifierPrefix() {
        if (syntax.specifierStyle() != Syntax.SpecifierStyle.PERCENT_PREFIX) {
            throw in.error("unknown token in expression");
        }
        in.next();
        Specifier specifier = specifier(in.name().text(), in.mark());
        in.next();
        return grow(
                toExpression(enclosed(TokenKind.LEFT_PAREN, TokenKind.RIGHT_PAREN))
                        .with(specifier),
                0);
    }

    private long specifierSuffix(long value) {
        in.next();
        int mark = in.mark();
        return specified(value, in.readName().text(), 0, mark);
    }

    private long specified(long value, String text, int from, int mark) {
        if (syntax.specifierStyle() != Syntax.SpecifierStyle.AT_SUFFIX) {
            throw in.error(mark, "invalid variant '" + text.substring(from) + "'; this target writes %name(symbol)");
        }
        return grow(toExpression(value).with(specifier(text.substring(from), mark)), 0);
    }

    private Specifier specifier(String spelling, int mark) {
        for (Specifier specifier : syntax.specifiers()) {
            if (specifier.spelling().equalsIgnoreCase(spelling)) {
                return specifier;
            }
        }
        List<String> known =
                syntax.specifiers().stream().map(Specifier::spelling).toList();
        throw in.error(mark, "invalid variant '" + spelling + "'; this target has " + String.join(", ", known));
    }

    private long number(long value) {
        symbolic = null;
        return value;
    }

    private long leaf(DraftSymbol symbol) {
        symbolic = symbol;
        height = 0;
        return 0;
    }

    /** Takes a new node, whose children are what was read last and another of the given height. */
    private long grow(Expression node, int otherHeight) {
        height = Math.max(symbolic == null ? 0 : height, otherHeight) + 1;
        if (height > Symbols.MAX_EXPRESSION_DEPTH) {
            throw Symbols.tooDeep();
        }
        symbolic = node;
        return 0;
    }
}
