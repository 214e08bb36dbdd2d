package dev.targetry.codegen;

import java.util.List;

/**
 * A value that may depend on labels. It is a {@link Constant}, a {@link Label}, or one of the records here that combine
 * them. The methods fold constants, so an expression without labels is always a {@code Constant}.
 */
public sealed interface Expression extends Operand
        permits Expression.Constant, Expression.Binary, Expression.Specified, Expression.Call, Label {
    /** A number. */
    static Constant of(long value) {
        return new Constant(value);
    }

    /** A function of expressions. */
    static Expression call(ExpressionFunction function, List<? extends Expression> arguments) {
        long[] values = new long[arguments.size()];
        for (int i = 0; i < values.length; i++) {
            if (!(arguments.get(i) instanceof Constant constant)) {
                return new Call(function, List.copyOf(arguments));
            }
            values[i] = constant.value();
        }
        return of(function.apply(values));
    }

    /** This expression as the left side of an operator. */
    default Expression apply(Operator operator, Expression right) {
        return this instanceof Constant a && right instanceof Constant b && operator.accepts(b.value())
                ? of(operator.apply(a.value(), b.value()))
                : new Binary(operator, this, right);
    }

    /** This expression as the left side of an operator whose right side is a number. */
    default Expression apply(Operator operator, long right) {
        return apply(operator, of(right));
    }

    /** The sum. */
    default Expression plus(long offset) {
        return apply(Operator.ADD, offset);
    }

    /** The difference, such as the distance between two labels. */
    default Expression minus(Expression other) {
        return apply(Operator.SUBTRACT, other);
    }

    /** This expression under a relocation specifier. */
    default Expression with(Specifier specifier) {
        return new Specified(this, specifier);
    }

    /**
     * A number that is known now.
     *
     * @param value the number
     */
    record Constant(long value) implements Expression {
        @Override
        public String toString() {
            return Long.toString(value);
        }
    }

    /**
     * An operator with its two sides. The unary operators are written with these: {@code -x} is {@code 0 - x}.
     *
     * @param operator what combines the sides
     * @param left the left side
     * @param right the right side
     */
    record Binary(Operator operator, Expression left, Expression right) implements Expression {}

    /**
     * An expression under a relocation specifier.
     *
     * @param operand what the relocation refers to
     * @param specifier which relocation it is
     */
    record Specified(Expression operand, Specifier specifier) implements Expression {}

    /**
     * A function that waits for its arguments.
     *
     * @param function what to compute
     * @param arguments what to compute it from
     */
    record Call(ExpressionFunction function, List<Expression> arguments) implements Expression {}
}
