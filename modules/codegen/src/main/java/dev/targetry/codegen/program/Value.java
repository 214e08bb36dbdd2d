package dev.targetry.codegen.program;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Specifier;
import org.jspecify.annotations.Nullable;

/**
 * An expression reduced to what a relocation could express, {@code plus - minus + constant}; or else the reason why it
 * cannot be. Failure is a value, because before layout it is an everyday answer.
 */
record Value(
        @Nullable DraftSymbol plus,
        @Nullable DraftSymbol minus,
        long constant,
        @Nullable Specifier specifier,
        @Nullable String failure) {
    static final Value UNKNOWN = failed("expected relocatable expression");

    static Value of(long constant) {
        return new Value(null, null, constant, null, null);
    }

    static Value of(DraftSymbol symbol) {
        return new Value(symbol, null, 0, null, null);
    }

    static Value failed(String reason) {
        return new Value(null, null, 0, null, reason);
    }

    Value negated() {
        return new Value(/* plus= */ minus, /* minus= */ plus, -constant, specifier, failure);
    }

    boolean isNumber() {
        return plus == null && minus == null && specifier == null && failure == null;
    }

    /** The symbol with a place that the value is an offset from, if it is just that. */
    @Nullable
    DraftSymbol anchor() {
        return plus != null && plus.subsection != null && minus == null && specifier == null ? plus : null;
    }

    Value orThrow() {
        if (failure != null) {
            throw new AssemblyException(failure);
        }
        return this;
    }

    long number() {
        if (!orThrow().isNumber()) {
            throw new AssemblyException("expected absolute expression" + obstacle());
        }
        return constant;
    }

    /** What keeps the value from being a number, as the end of a message. */
    String obstacle() {
        DraftSymbol symbol = minus != null && (plus == null || plus.isDefined()) ? minus : plus;
        if (symbol == null) {
            return "";
        }
        return "; '" + symbol + (symbol.isDefined() ? "' is an address that is not known yet" : "' is not defined");
    }
}
