package dev.targetry.codegen.program;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.Specifier;
import dev.targetry.codegen.spi.Fixup;
import dev.targetry.codegen.spi.FixupKind;
import dev.targetry.codegen.spi.Location;
import java.util.Optional;
import java.util.OptionalLong;

/** Bytes that wait for the value of an expression. */
final class Field implements Fixup {
    final Subsection subsection;
    final Location location;

    private final Fixups owner;
    private long position;
    private final int gapsBefore;
    private FixupKind kind;
    private final Expression expression;

    // Set by reduce(): the expression as a symbol plus an addend, with no symbol subtracted.
    private Value target = Value.UNKNOWN;
    private boolean pcRelative;

    Field(Fixups owner, Subsection subsection, int ahead, FixupKind kind, Expression expression, Location location) {
        this.owner = owner;
        this.subsection = subsection;
        this.position = subsection.position() + ahead;
        this.gapsBefore = subsection.gaps.size();
        this.kind = kind;
        this.expression = expression;
        this.location = location;
    }

    long offset() {
        return subsection.offsetOf(position, gapsBefore);
    }

    /** Makes this the field of a longer form of its instruction, {@code further} bytes on. */
    void widen(FixupKind wider, int further) {
        kind = wider;
        position += further;
    }

    Value target() {
        return target;
    }

    /** Evaluates the expression in the final layout. A subtracted label of this section becomes the field's place. */
    void reduce(Evaluator evaluator) {
        Value value = evaluator.reduce(expression).orThrow();
        DraftSymbol minus = value.minus();
        pcRelative = kind.isPcRelative() || minus != null;
        if (minus == null) {
            target = value;
        } else if (!minus.isDefined()) {
            throw new AssemblyException("symbol '" + minus + "' can not be undefined in a subtraction expression");
        } else if (minus.section() != subsection.section || kind.isPcRelative()) {
            throw new AssemblyException(
                    "cannot represent a difference across sections: no relocation can subtract '" + minus + "' here");
        } else {
            long addend = value.constant() + offset() - minus.offset();
            target = new Value(value.plus(), null, addend, value.specifier(), null);
        }
    }

    @Override
    public FixupKind kind() {
        return kind;
    }

    @Override
    public boolean isPcRelative() {
        return pcRelative;
    }

    @Override
    public Optional<Specifier> specifier() {
        return Optional.ofNullable(target.specifier());
    }

    @Override
    public Optional<Label> symbol() {
        return Optional.ofNullable(target.plus());
    }

    @Override
    public OptionalLong value() {
        DraftSymbol symbol = target.plus();
        if (symbol == null) {
            return pcRelative ? OptionalLong.empty() : OptionalLong.of(target.constant());
        }
        return pcRelative && symbol.isFixedLocally() && symbol.section() == subsection.section
                ? OptionalLong.of(symbol.offset() + target.constant() - offset())
                : OptionalLong.empty();
    }

    @Override
    public Optional<Fixup> fixupAtSymbol() {
        return Optional.ofNullable(owner.fieldAt(target.plus()));
    }
}
