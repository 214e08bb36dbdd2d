package dev.targetry.codegen.program;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.Operator;
import dev.targetry.codegen.program.DraftSymbol.State;
import dev.targetry.codegen.spi.Fragment;
import dev.targetry.objectwriter.Symbol.Binding;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reduces expressions to {@link Value}s. Each variable is evaluated once per layout, and chains of variables are walked
 * with a stack of their own, so neither their length nor their sharing matters.
 */
public final class Evaluator implements Fragment.Layout {
    private final Deque<DraftSymbol> path = new ArrayDeque<>();

    /** 0 while the program is being read; then it counts the trial layouts. */
    private int epoch;

    // What the variable being evaluated has met; see the fields of Variable.
    private @Nullable DraftSymbol blocker;
    private boolean measuresLabels;

    Evaluator() {}

    /** Forgets what depends on the places of labels. From the first call on, all of them count as known. */
    void layoutChanged() {
        epoch++;
    }

    @Override
    public long evaluate(Expression expression) {
        return reduce(expression).number();
    }

    /** Whether a symbol is a number regardless of any label. A variable that has become one turns into a constant. */
    public boolean fold(DraftSymbol symbol) {
        Variable variable = symbol.variable;
        if (variable != null && valueOf(symbol).isNumber() && !variable.measuresLabels && !isWeak(symbol)) {
            symbol.state = State.CONSTANT;
            symbol.value = variable.value.constant();
            symbol.variable = null;
        }
        return symbol.isConstant();
    }

    Value reduce(Expression expression) {
        if (expression instanceof DraftSymbol symbol) {
            return reduce(symbol);
        } else if (expression instanceof Expression.Constant constant) {
            return Value.of(constant.value());
        } else if (expression instanceof Expression.Binary binary) {
            return combine(binary.operator(), reduce(binary.left()), reduce(binary.right()));
        } else if (expression instanceof Expression.Specified specified) {
            Value value = reduce(specified.operand());
            return value.specifier() != null
                    ? Value.failed("an expression can have only one relocation specifier")
                    : new Value(value.plus(), value.minus(), value.constant(), specified.specifier(), value.failure());
        } else if (expression instanceof Expression.Call call) {
            return call(call);
        }
        throw Symbols.foreign(expression);
    }

    /** The value of the expression that a variable is set to. */
    Value valueOf(DraftSymbol symbol) {
        Variable variable = Objects.requireNonNull(symbol.variable);
        if (variable.progress >= 0) {
            return Value.failed("cyclic dependency detected for symbol '" + symbol + "'");
        }
        if (isStale(variable)) {
            refresh(symbol);
        }
        return variable.value;
    }

    private Value reduce(DraftSymbol symbol) {
        Variable variable = symbol.variable;
        if (variable == null) {
            if (symbol.state == State.UNDEFINED) {
                blocker = symbol;
            }
            return symbol.isConstant() ? Value.of(symbol.value) : Value.of(symbol);
        }
        Value value = valueOf(symbol);
        measuresLabels |= variable.measuresLabels;
        if (variable.blocker != null) {
            blocker = variable.blocker;
        }
        // A relocation names an alias rather than its target, since the alias may have a binding of its own.
        return value.anchor() != null || (isWeak(symbol) && value.isNumber()) ? Value.of(symbol) : value;
    }

    private static boolean isWeak(DraftSymbol symbol) {
        return symbol.declaredBinding == Binding.WEAK;
    }

    private boolean isStale(Variable variable) {
        return variable.epoch != epoch || (variable.blocker != null && variable.blocker.isDefined());
    }

    /** Evaluates a variable, after every stale variable that it depends on. */
    private void refresh(DraftSymbol root) {
        enter(root);
        while (!path.isEmpty()) {
            DraftSymbol symbol = path.getFirst();
            Variable variable = Objects.requireNonNull(symbol.variable);
            if (variable.progress == variable.dependencies.size()) {
                settle(symbol, variable);
                path.pop();
                continue;
            }
            DraftSymbol next = variable.dependencies.get(variable.progress++);
            if (next.variable != null && next.variable.progress < 0 && isStale(next.variable)) {
                enter(next);
            }
        }
    }

    private void enter(DraftSymbol symbol) {
        Variable variable = Objects.requireNonNull(symbol.variable);
        variable.progress = 0;
        variable.blocker = null;
        path.push(symbol);
    }

    private void settle(DraftSymbol symbol, Variable variable) {
        blocker = null;
        measuresLabels = false;
        Value value = reduce(variable.expression);
        variable.value = value;
        variable.epoch = epoch;
        variable.blocker = blocker;
        variable.measuresLabels = measuresLabels;
        variable.progress = -1;

        DraftSymbol anchor = value.anchor();
        if (anchor != null) {
            symbol.place(Objects.requireNonNull(anchor.subsection), anchor.value + value.constant(), anchor.gapsBefore);
            DraftSymbol base = anchor.variable == null ? anchor : Objects.requireNonNull(anchor.variable.base);
            variable.base = base;
            variable.inheritedSize = variable.expression instanceof DraftSymbol ? sizeOf(anchor) : base.size;
        }
    }

    static DraftSymbol.@Nullable Size sizeOf(DraftSymbol symbol) {
        return symbol.size != null || symbol.variable == null ? symbol.size : symbol.variable.inheritedSize;
    }

    private Value call(Expression.Call call) {
        long[] arguments = new long[call.arguments().size()];
        for (int i = 0; i < arguments.length; i++) {
            Value argument = reduce(call.arguments().get(i));
            if (!argument.isNumber()) {
                return needsNumber(argument);
            }
            arguments[i] = argument.constant();
        }
        try {
            return Value.of(call.function().apply(arguments));
        } catch (AssemblyException e) {
            return Value.failed(e.diagnostics().get(0).message());
        }
    }

    private Value combine(Operator operator, Value left, Value right) {
        if (left.isNumber() && right.isNumber()) {
            return operator.accepts(right.constant())
                    ? Value.of(operator.apply(left.constant(), right.constant()))
                    : Value.failed("division by zero");
        } else if (left.failure() != null || right.failure() != null) {
            return left.failure() != null ? left : right;
        } else if (operator == Operator.ADD) {
            return add(left, right);
        } else if (operator == Operator.SUBTRACT && right.specifier() == null) {
            return add(left, right.negated());
        }
        return needsNumber(left.isNumber() ? right : left);
    }

    private static Value needsNumber(Value operand) {
        return operand.failure() != null ? operand : Value.failed(Value.UNKNOWN.failure() + operand.obstacle());
    }

    private Value add(Value left, Value right) {
        Value a = left;
        Value b = right;
        if (cancels(a, b)) {
            b = new Value(b.plus(), null, b.constant() + distance(a.plus(), b.minus()), b.specifier(), null);
            a = new Value(null, a.minus(), a.constant(), null, null);
        }
        if (cancels(b, a)) {
            a = new Value(a.plus(), null, a.constant() + distance(b.plus(), a.minus()), a.specifier(), null);
            b = new Value(null, b.minus(), b.constant(), null, null);
        }
        if ((a.plus() != null && b.plus() != null)
                || (a.minus() != null && b.minus() != null)
                || (a.specifier() != null && b.specifier() != null)) {
            return needsNumber(b);
        }
        return new Value(
                a.plus() != null ? a.plus() : b.plus(),
                a.minus() != null ? a.minus() : b.minus(),
                a.constant() + b.constant(),
                a.specifier() != null ? a.specifier() : b.specifier(),
                null);
    }

    /** Whether the distance is known from the symbol that one value subtracts to the one that another adds. */
    private boolean cancels(Value adding, Value subtracting) {
        DraftSymbol to = adding.plus();
        DraftSymbol from = subtracting.minus();
        if (to == null || from == null || to.subsection == null || from.subsection == null) {
            return false;
        }
        return adding.specifier() == null
                && (epoch == 0
                        ? to.subsection == from.subsection && to.gapsBefore == from.gapsBefore
                        : to.subsection.section == from.subsection.section);
    }

    private long distance(@Nullable DraftSymbol to, @Nullable DraftSymbol from) {
        measuresLabels = true;
        return Objects.requireNonNull(to).offset()
                - Objects.requireNonNull(from).offset();
    }
}
