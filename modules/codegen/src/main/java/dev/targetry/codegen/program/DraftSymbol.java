package dev.targetry.codegen.program;

import dev.targetry.codegen.Expression;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.spi.Location;
import dev.targetry.objectwriter.Symbol;
import dev.targetry.objectwriter.Symbol.Binding;
import dev.targetry.objectwriter.Symbol.Visibility;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A symbol while its program is being assembled. */
public final class DraftSymbol implements Label {
    /** Where a symbol has two types, from two directives or through an alias, the later of these wins. */
    private static final List<Symbol.Type> TYPES_BY_STRENGTH = List.of(
            Symbol.Type.NONE, Symbol.Type.OBJECT, Symbol.Type.FUNCTION, Symbol.Type.OS_SPECIFIC, Symbol.Type.TLS);

    enum State {
        UNDEFINED,
        LABEL,
        CONSTANT,
        /** Set to an expression that was not a number at the time. */
        VARIABLE,
        COMMON
    }

    /** The size that a symbol was given, and where. */
    record Size(Expression value, Location location) {}

    /** What a common symbol asks the linker for. */
    record Common(long size, long alignment, int sectionIndex) {}

    final Symbols owner;
    final @Nullable Identifier name;

    State state = State.UNDEFINED;

    /** A constant's value, or the position in its subsection of a symbol that has a place. */
    long value;

    /** Set for a label, and for a variable that is found to be a label plus a number. */
    @Nullable
    Subsection subsection;

    /** How many of the subsection's gaps come before the place. */
    int gapsBefore;

    @Nullable
    Variable variable;

    @Nullable
    Common common;

    @Nullable
    Size size;

    @Nullable
    Binding declaredBinding;

    Visibility visibility = Visibility.DEFAULT;
    Symbol.Type type = Symbol.Type.NONE;

    /** Whether {@code .set} may give the name another value. */
    boolean redefinable;

    /** Whether an expression holds on to this symbol, so that a new value needs a new symbol. */
    boolean referenced;

    /** Whether the program has done something that puts a symbol in the symbol table. */
    boolean listed;

    /** What the object has for this symbol, once that is made. */
    @Nullable
    Symbol finished;

    DraftSymbol(Symbols owner, @Nullable Identifier name) {
        this.owner = owner;
        this.name = name;
    }

    @Override
    public String name() {
        return name == null ? ".Ltmp" : name.text();
    }

    @Override
    public boolean isDefined() {
        return state != State.UNDEFINED;
    }

    /** Whether {@code .ifdef} holds: the symbol is a label or a number, or an alias of something that is defined. */
    public boolean hasValue() {
        DraftSymbol target =
                variable == null ? this : owner.evaluator.valueOf(this).plus();
        return target == null || (target.isDefined() && target.common == null);
    }

    /** Whether the symbol is set to a number; the quick half of {@link #constantOr}. */
    public boolean isConstant() {
        return state == State.CONSTANT;
    }

    /** The number, if {@link #isConstant()}. */
    public long constantValue() {
        return value;
    }

    @Override
    public long constantOr(long fallback) {
        return isConstant() || owner.evaluator.fold(this) ? value : fallback;
    }

    /** The section that the symbol is a label of, or null if it is no label. */
    public @Nullable DraftSection section() {
        return subsection == null ? null : subsection.section;
    }

    /** The binding that the program has stated, if any. */
    public @Nullable Binding declaredBinding() {
        return declaredBinding;
    }

    @Override
    public Binding binding() {
        if (declaredBinding != null) {
            return declaredBinding;
        }
        return state == State.UNDEFINED || state == State.COMMON ? Binding.GLOBAL : Binding.LOCAL;
    }

    @Override
    public Label binding(Binding binding) {
        declaredBinding = Objects.requireNonNull(binding);
        listed = true;
        return this;
    }

    @Override
    public Visibility visibility() {
        return visibility;
    }

    @Override
    public Label visibility(Visibility visibility) {
        this.visibility = Objects.requireNonNull(visibility);
        listed = true;
        return this;
    }

    @Override
    public Symbol.Type type() {
        return type;
    }

    @Override
    public Label type(Symbol.Type type) {
        this.type = Objects.requireNonNull(type);
        listed = true;
        return this;
    }

    /** The type that the symbol has once it is also given {@code other}. */
    public Symbol.Type strongerType(Symbol.Type other) {
        return TYPES_BY_STRENGTH.indexOf(type) > TYPES_BY_STRENGTH.indexOf(other) ? type : other;
    }

    @Override
    public Label size(Expression size) {
        owner.use(size);
        this.size = new Size(size, owner.diagnostics.location());
        return this;
    }

    /** Whether the symbol stays out of the symbol table unless a relocation needs it. */
    public boolean isTemporary() {
        return name == null || name.isTemporary() || name.symbol != this;
    }

    boolean isSectionStart() {
        return subsection != null && subsection.section.start == this;
    }

    /** Whether the symbol's place is one that no linker or loader can swap for another. */
    boolean isFixedLocally() {
        return subsection != null && binding() == Binding.LOCAL && type != Symbol.Type.OS_SPECIFIC;
    }

    void place(Subsection subsection, long position, int gapsBefore) {
        this.subsection = subsection;
        this.value = position;
        this.gapsBefore = gapsBefore;
    }

    /** The offset in its section of a symbol that has a place, in the present layout. */
    long offset() {
        return Objects.requireNonNull(subsection).offsetOf(value, gapsBefore);
    }

    @Override
    public String toString() {
        return name();
    }
}
