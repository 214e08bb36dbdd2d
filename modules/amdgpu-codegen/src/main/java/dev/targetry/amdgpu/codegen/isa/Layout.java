package dev.targetry.amdgpu.codegen.isa;

import java.util.List;

/** The operands of a form, which many forms share. */
@SuppressWarnings("EnumOrdinal") // ordinals index bit sets and arrays
final class Layout {
    /** What the rules that span several operands need to know about an instruction. */
    enum Trait {
        /** The constant bus carries one scalar value. */
        BUS1,
        /** The constant bus carries two. */
        BUS2,
        READS_VCC,
        READS_M0,
        /** {@code m0} as the last source does not use the constant bus. */
        FREE_M0,
        /** Its data is either all in VGPRs or all in AGPRs. */
        ONE_BANK,
        /** Both lanes of a scalar source have to come from its low part. */
        LOW_SCALARS,
        /** LLVM accepts the form, but its bits do not mean what the text says. */
        DUBIOUS,
        MFMA,
        /** The matrices' formats set their numbers of registers. */
        SIZED_BY_FORMAT,
        IMAGE,
        ATOMIC,
        GATHER,
        /** It has no data registers. */
        NO_DATA,
        /** The address has one word before the gradients: an offset, a bias or a comparison value. */
        EXTRA1,
        EXTRA2,
        EXTRA3,
        GRADIENTS,
        /** The gradients have 16 bits. */
        G16,
        COORDINATES,
        /** The coordinates end with a level of detail, a clamp or a mip level. */
        LOD,
        RAY,
        /** The ray's direction has 16 bits. */
        RAY16
    }

    /** The operands that are known by their position. Only the last can be optional. */
    final Slot[] operands;
    /** In the order in which text has to give them. */
    final Slot[] modifiers;

    final int requiredOperands;
    final int requiredModifiers;
    /** Whether a 64-bit literal is part of the instruction. */
    final boolean hasWideLiteral;

    private final int traits;
    /** For each modifier's ordinal, its index in {@link #modifiers} plus one, or zero. */
    private final byte[] places = new byte[Modifier.COUNT];

    Layout(String[] traitNames, List<Slot> slots) {
        int mask = 0;
        for (String name : traitNames) {
            mask |= 1 << Table.constant(Trait.class, name).ordinal();
        }
        traits = mask;
        int count = 0;
        while (count < slots.size() && !slots.get(count).isModifier()) {
            count++;
        }
        operands = slots.subList(0, count).toArray(new Slot[0]);
        modifiers = slots.subList(count, slots.size()).toArray(new Slot[0]);
        requiredOperands = count > 0 && operands[count - 1].optional ? count - 1 : count;
        int required = 0;
        for (int i = 0; i < modifiers.length; i++) {
            places[modifiers[i].modifier().ordinal()] = (byte) (i + 1);
            required += modifiers[i].optional ? 0 : 1;
        }
        requiredModifiers = required;
        boolean wide = false;
        for (Slot slot : operands) {
            wide |= slot.type == ConstantType.K64;
        }
        hasWideLiteral = wide;
    }

    boolean has(Trait trait) {
        return (traits >> trait.ordinal() & 1) != 0;
    }

    /** The modifier's index in {@link #modifiers}, or -1. */
    int placeOf(Modifier modifier) {
        return places[modifier.ordinal()] - 1;
    }
}
