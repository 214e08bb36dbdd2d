package dev.targetry.codegen;

/** The binary operators of expressions. They work on 64-bit integers, and a comparison that holds gives -1. */
public enum Operator {
    /** {@code ||}, giving 0 or 1. */
    LOGICAL_OR,
    /** {@code &&}, giving 0 or 1. */
    LOGICAL_AND,
    /** {@code ==}. */
    EQUAL,
    /** {@code !=} or {@code <>}. */
    NOT_EQUAL,
    /** Signed {@code <}. */
    LESS,
    /** Signed {@code <=}. */
    LESS_OR_EQUAL,
    /** Signed {@code >}. */
    GREATER,
    /** Signed {@code >=}. */
    GREATER_OR_EQUAL,
    /** {@code +}. */
    ADD,
    /** {@code -}. */
    SUBTRACT,
    /** {@code |}. */
    OR,
    /** {@code !}: the left side or the complement of the right. */
    OR_NOT,
    /** {@code ^}. */
    XOR,
    /** {@code &}. */
    AND,
    /** {@code *}. */
    MULTIPLY,
    /** Signed {@code /}. */
    DIVIDE,
    /** Signed {@code %}. */
    REMAINDER,
    /** {@code <<}. */
    SHIFT_LEFT,
    /** {@code >>}, which shifts zeros in. */
    SHIFT_RIGHT;

    /**
     * Applies the operator.
     *
     * @throws AssemblyException on division by zero
     */
    public long apply(long left, long right) {
        return switch (this) {
            case LOGICAL_OR -> (left | right) != 0 ? 1 : 0;
            case LOGICAL_AND -> left != 0 && right != 0 ? 1 : 0;
            case EQUAL -> left == right ? -1 : 0;
            case NOT_EQUAL -> left != right ? -1 : 0;
            case LESS -> left < right ? -1 : 0;
            case LESS_OR_EQUAL -> left <= right ? -1 : 0;
            case GREATER -> left > right ? -1 : 0;
            case GREATER_OR_EQUAL -> left >= right ? -1 : 0;
            case ADD -> left + right;
            case SUBTRACT -> left - right;
            case OR -> left | right;
            case OR_NOT -> left | ~right;
            case XOR -> left ^ right;
            case AND -> left & right;
            case MULTIPLY -> left * right;
            case DIVIDE -> left / divisor(right);
            case REMAINDER -> left % divisor(right);
            case SHIFT_LEFT -> left << right;
            case SHIFT_RIGHT -> left >>> right;
        };
    }

    /** Whether {@link #apply} has an answer for this right side. */
    public boolean accepts(long right) {
        return right != 0 || (this != DIVIDE && this != REMAINDER);
    }

    private static long divisor(long value) {
        if (value == 0) {
            throw new AssemblyException("division by zero");
        }
        return value;
    }
}
