package dev.targetry.codegen;

/** A pure function that a backend adds to expressions, such as {@code max(a, b)}. */
@FunctionalInterface
public interface ExpressionFunction {
    /**
     * Computes the result once every argument is a number, which may be as late as layout.
     *
     * @param arguments at least one
     * @throws AssemblyException if the arguments are unsuitable
     */
    long apply(long[] arguments);
}
