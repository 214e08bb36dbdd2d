package dev.targetry.amdgpu.codegen.isa;

import dev.targetry.codegen.Expression;
import org.jspecify.annotations.Nullable;

/** One operand or modifier of the instruction in hand. These are reused from one instruction to the next. */
final class Argument {
    // The value of a register or a constant has its source code in bits 0 to 8, and then these bits.
    static final int VGPR = 1 << 8;
    static final int AGPR = 1 << 9;
    static final int HIGH = 1 << 10;
    static final int NEG = 1 << 11;
    static final int ABS = 1 << 12;
    static final int SEXT = 1 << 13;
    static final int OFF = 1 << 14;

    /** The {@link #mark} of an argument that did not come from text. */
    static final int UNMARKED = -1;

    enum Kind {
        REGISTER,
        INTEGER,
        /** The value holds the bits of a double. */
        FLOAT,
        EXPRESSION,
        /** A number that was written in a {@link Notation}. */
        NOTATED,
        MODIFIER
    }

    Kind kind = Kind.INTEGER;
    long value;
    /** Where its text starts. */
    int mark;
    /** Any of {@link #NEG}, {@link #ABS} and {@link #SEXT}. */
    int sourceModifiers;
    /** 4 for {@code lit(...)}, 8 for {@code lit64(...)}, else 0. */
    int forcedLiteralSize;
    /** Whether it is one of several addresses in square brackets. */
    boolean listed;

    int sort;
    int first;
    int width;

    @Nullable
    RegisterFile file;

    @Nullable
    NamedRegister named;

    @Nullable
    Expression expression;

    @Nullable
    Notation notation;

    /** As it was spelled; {@link Modifier#slot()} is what it sets. */
    Modifier modifier = Modifier.OFFSET;

    /** The size of the literal that it needs in the form last tried, or 0. */
    int literalSize;

    long literal;
    /** A warning about what the form last tried loses of it. */
    @Nullable
    String loss;

    Argument reset(Kind kind, long value, int mark) {
        this.kind = kind;
        this.value = value;
        this.mark = mark;
        sourceModifiers = 0;
        forcedLiteralSize = 0;
        loss = null;
        literalSize = 0;
        listed = false;
        file = null;
        named = null;
        return this;
    }

    boolean isVector() {
        return file != null && file.isVector();
    }

    boolean isHalf() {
        return kind == Kind.REGISTER && sort == RegisterSort.HALF;
    }

    boolean overlaps(Argument other) {
        return file != null && file == other.file && first < other.first + other.width && other.first < first + width;
    }
}
