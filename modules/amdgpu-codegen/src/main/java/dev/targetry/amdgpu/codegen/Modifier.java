package dev.targetry.amdgpu.codegen;

import dev.targetry.amdgpu.codegen.isa.Operands;
import dev.targetry.codegen.Operand;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A named option of an instruction. Modifiers follow the other operands, in any order, and have the names that they have
 * in assembly text. An instruction refuses one that it does not have, or whose value does not fit.
 */
public final class Modifier implements Operand {
    /** Before gfx12: coherent across the device; on an atomic, return the old value. */
    public static final Modifier GLC = flag("glc");

    /** Before gfx12: streaming. */
    public static final Modifier SLC = flag("slc");

    /** gfx10 and gfx11: coherent across the shader array. */
    public static final Modifier DLC = flag("dlc");

    /** gfx942 and gfx950: the low bit of the scope; on an atomic, return the old value. */
    public static final Modifier SC0 = flag("sc0");

    /** gfx942 and gfx950: the high bit of the scope. */
    public static final Modifier SC1 = flag("sc1");

    /** gfx942 and gfx950: not reused. */
    public static final Modifier NT = flag("nt");

    /** A buffer instruction's VGPR holds an offset. */
    public static final Modifier OFFEN = flag("offen");

    /** A buffer instruction's VGPR holds an index. */
    public static final Modifier IDXEN = flag("idxen");

    /** Saturate the result. */
    public static final Modifier CLAMP = flag("clamp");

    private final String name;
    /** A {@code Long}, a {@code String} or an {@code int[]}; null for a flag. */
    private final @Nullable Object value;

    private final boolean isField;

    private Modifier(String name, @Nullable Object value, boolean isField) {
        this.name = Objects.requireNonNull(name, "name");
        this.value = value;
        this.isField = isField;
    }

    /** Returns a modifier that is only a name, such as {@code gds} or {@code row_mirror}. */
    public static Modifier flag(String name) {
        return new Modifier(name, null, false);
    }

    /** Returns {@code name:value}, such as {@code row_shl:1} or {@code dmask:0xf}. */
    public static Modifier of(String name, long value) {
        return new Modifier(name, value, false);
    }

    /** Returns {@code name:SYMBOL}, such as {@code dst_sel:WORD_1} or {@code scope:SCOPE_DEV}. */
    public static Modifier of(String name, String symbol) {
        return new Modifier(name, Objects.requireNonNull(symbol, "symbol"), false);
    }

    /** Returns {@code name:[a,b]}, such as {@code op_sel:[0,1]} or {@code quad_perm:[3,2,1,0]}. */
    public static Modifier list(String name, int... values) {
        return new Modifier(name, values.clone(), false);
    }

    /** Returns {@code name(value)}, a field of an operand such as that of {@code s_waitcnt_depctr}. */
    public static Modifier field(String name, long value) {
        return new Modifier(name, value, true);
    }

    /** Returns {@code name(SYMBOL)}, such as {@code instid0(VALU_DEP_1)} for {@code s_delay_alu}. */
    public static Modifier field(String name, String symbol) {
        return new Modifier(name, Objects.requireNonNull(symbol, "symbol"), true);
    }

    /** Returns the bytes that a memory instruction adds to its address. */
    public static Modifier offset(long bytes) {
        return of("offset", bytes);
    }

    /** Returns for {@code s_waitcnt}, how many vector memory instructions may still be under way. */
    public static Modifier vmcnt(int count) {
        return field("vmcnt", count);
    }

    /** Returns for {@code s_waitcnt}, how many LDS, scalar memory and message instructions may still be under way. */
    public static Modifier lgkmcnt(int count) {
        return field("lgkmcnt", count);
    }

    /** Returns for {@code s_waitcnt}, how many exports may still be under way. */
    public static Modifier expcnt(int count) {
        return field("expcnt", count);
    }

    Operands addTo(Operands to) {
        if (value instanceof Long number) {
            return isField ? to.field(name, number) : to.modifier(name, number);
        }
        if (value instanceof String symbol) {
            return isField ? to.field(name, symbol) : to.modifier(name, symbol);
        }
        return value instanceof int[] list ? to.modifier(name, list) : to.word(name);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Modifier && toString().equals(other.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** Returns the modifier as assembly text. */
    @Override
    public String toString() {
        if (value instanceof int[] list) {
            return name + ":" + Arrays.toString(list).replace(" ", "");
        }
        return value == null ? name : isField ? name + "(" + value + ")" : name + ":" + value;
    }
}
