package dev.targetry.amdgpu.codegen.isa;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One operand of a form: what it accepts, and the field that takes its value. */
@SuppressWarnings("EnumOrdinal") // ordinals index bit sets and arrays
final class Slot {
    /** What a slot of registers or constants is to its instruction. */
    enum Role {
        DST,
        SRC,
        /** The encoding implies it, as with {@code vcc} in a 32-bit comparison. */
        FIXED,
        /** The slot is for a modifier or for a number in some {@link Notation}. */
        OTHER
    }

    /** The words of a slot's third column. */
    enum Flag {
        /** A tuple of VGPRs or AGPRs has to start at an even number. */
        EVEN,
        /** So does a single one. */
        EVEN_SINGLE,
        /** A VGPR has to be below 128. */
        LOW128,
        INLINE,
        LITERAL,
        LITERAL64,
        /** There is no room for a literal, but LLVM encodes {@code lit(...)} as if there were. */
        EMPTY_LITERAL,
        /** The literal may depend on labels. */
        SYMBOL,
        NEG,
        ABS,
        SEXT,
        /** The register is one of several addresses in square brackets. */
        LISTED,
        /** The result is also the third source. */
        TIED,
        /** {@code vcc} is encoded as if there were no operand. */
        IMPLIED_VCC,
        /** The offset is a lane pattern. */
        SWIZZLE,
        WAVE32,
        WAVE64
    }

    final Role role;
    final @Nullable Notation notation;
    final ConstantType type;
    final Ranges values;
    final Field field;
    final boolean optional;
    final long defaultValue;

    private final @Nullable Modifier modifier;
    private final int flags;
    /** A bit for each {@link RegisterSort}. */
    private final long[] sorts = new long[2];

    /** Decodes the columns: name, kind, flags, what is accepted, default, field. */
    Slot(String[] line, Table table) {
        String name = line[0].substring(1, line[0].lastIndexOf('.'));
        modifier = line[1].equals("modifier") ? Table.constant(Modifier.class, name) : null;
        notation = line[1].equals("value") ? Table.constant(Notation.class, name) : null;
        boolean numeric = modifier != null || notation != null;
        role = numeric ? Role.OTHER : Table.constant(Role.class, name);
        type = numeric ? ConstantType.NONE : Table.constant(ConstantType.class, line[1]);
        int mask = 0;
        for (String flag : Table.words(line[2])) {
            mask |= 1 << Table.constant(Flag.class, flag).ordinal();
        }
        flags = mask;
        values = new Ranges(numeric ? line[3] : "-");
        if (!numeric) {
            for (String word : Table.words(table.line(line[3])[1])) {
                int sort = RegisterSort.parse(word);
                sorts[sort >> 6] |= 1L << sort;
            }
        }
        optional = !line[4].equals("-");
        defaultValue = optional ? Long.parseLong(line[4]) : 0;
        field = new Field(line[5]);
    }

    boolean has(Flag flag) {
        return (flags >> flag.ordinal() & 1) != 0;
    }

    boolean isModifier() {
        return modifier != null;
    }

    Modifier modifier() {
        return Objects.requireNonNull(modifier);
    }

    boolean takesSort(int sort) {
        return (sorts[sort >> 6] >>> sort & 1) != 0;
    }

    /** The source modifiers that have bits here, as {@link Argument#NEG} and the like. */
    int sourceModifiers() {
        return (flags >> Flag.NEG.ordinal() & 7) * Argument.NEG;
    }
}
