package dev.targetry.codegen.program;

import dev.targetry.codegen.Expression;
import dev.targetry.codegen.spi.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The expression that a symbol is set to, with what the {@link Evaluator} remembers about it. */
final class Variable {
    final Expression expression;
    final Location location;

    /** The symbols that the expression names. */
    final List<DraftSymbol> dependencies;

    Value value = Value.UNKNOWN;

    /** The evaluator's epoch in which the value was found. */
    int epoch = -1;

    /** An undefined symbol that the value met. The value is out of date once that symbol is defined. */
    @Nullable
    DraftSymbol blocker;

    /** Whether the value took the distance between labels. */
    boolean measuresLabels;

    /** While the variable is being evaluated, the index of the next dependency to visit; otherwise -1. */
    int progress = -1;

    /** The label that the value is an offset from. An alias takes its type from that label. */
    @Nullable
    DraftSymbol base;

    /** The size that the symbol has if it is given none. */
    DraftSymbol.@Nullable Size inheritedSize;

    Variable(Expression expression, List<DraftSymbol> dependencies, Location location) {
        this.expression = expression;
        this.dependencies = dependencies;
        this.location = location;
    }
}
