package dev.targetry.amdgpu.codegen.isa;

import dev.targetry.codegen.Label;
import org.jspecify.annotations.Nullable;

/** Fits operands to a form, and builds the instruction's bits on the way. */
final class Matcher {
    static final long REFUSED = Long.MIN_VALUE;

    /** The bits of the form last tried. */
    final long[] bits = new long[Form.LONGS];

    /** The first form that takes the operands, or null. A dual instruction's half names its encoding. */
    @Nullable
    Form select(Operands operands, @Nullable Encoding half) {
        for (Form form : operands.mnemonic().forms) {
            if ((half == null ? !form.encoding.isDualHalf() : form.encoding == half) && fits(form, operands)) {
                return form;
            }
        }
        return null;
    }

    private boolean fits(Form form, Operands operands) {
        Layout layout = form.layout;
        int count = operands.count;
        if (count < layout.requiredOperands || count > layout.operands.length) {
            return false;
        }
        bits[0] = form.bits[0];
        bits[1] = form.bits[1];
        bits[2] = form.bits[2];
        // Modifiers go first, because they clear their defaults, and op_sel shares its bits with register halves.
        int required = 0;
        for (int i = 0; i < operands.modifierCount; i++) {
            Argument argument = operands.modifierAt(i);
            int place = layout.placeOf(argument.modifier.slot());
            if (place < 0 || !layout.modifiers[place].values.contains(argument.value)) {
                return false;
            }
            Slot slot = layout.modifiers[place];
            required += slot.optional ? 0 : 1;
            slot.field.clear(bits);
            slot.field.insert(argument.value, bits);
        }
        if (required != layout.requiredModifiers) {
            return false;
        }
        for (int position = 0; position < count; position++) {
            long value = valueIn(layout, position, operands);
            if (value == REFUSED || (operands.at(position).forcedLiteralSize == Long.BYTES && !form.takesLit64())) {
                return false;
            }
            layout.operands[position].field.insert(value, bits);
        }
        return true;
    }

    /** What an operand puts in the field of its slot, or {@link #REFUSED}. */
    static long valueIn(Layout layout, int position, Operands operands) {
        Slot slot = layout.operands[position];
        Argument argument = operands.at(position);
        if (argument.listed != slot.has(Slot.Flag.LISTED)) {
            return REFUSED;
        }
        if (argument.kind == Argument.Kind.REGISTER) {
            return register(slot, argument);
        }
        argument.literalSize = 0;
        argument.loss = null;
        return slot.notation != null ? number(slot, slot.notation, argument) : constant(layout, position, operands);
    }

    private static long register(Slot slot, Argument register) {
        if (!slot.takesSort(register.sort) || (register.sourceModifiers & ~slot.sourceModifiers()) != 0) {
            return REFUSED;
        }
        if (register.isVector()) {
            boolean misaligned =
                    register.first % 2 != 0 && slot.has(register.width > 1 ? Slot.Flag.EVEN : Slot.Flag.EVEN_SINGLE);
            if (misaligned || (slot.has(Slot.Flag.LOW128) && register.first >= 128)) {
                return REFUSED;
            }
        } else if (slot.has(Slot.Flag.IMPLIED_VCC)
                && (register.named == NamedRegister.VCC || register.named == NamedRegister.VCC_LO)) {
            return Argument.OFF;
        }
        return register.value | register.sourceModifiers;
    }

    private static long number(Slot slot, Notation notation, Argument argument) {
        if (argument.kind == Argument.Kind.EXPRESSION) {
            return notation == Notation.BRANCH && argument.expression instanceof Label ? 0 : REFUSED;
        }
        boolean suits = argument.kind == Argument.Kind.NOTATED
                ? argument.notation == notation
                : argument.kind == Argument.Kind.INTEGER && notation.takesIntegers();
        return suits && argument.sourceModifiers == 0 && slot.values.contains(argument.value)
                ? argument.value
                : REFUSED;
    }

    private static long constant(Layout layout, int position, Operands operands) {
        Slot slot = layout.operands[position];
        Argument constant = operands.at(position);
        if (slot.type == ConstantType.NONE || constant.kind == Argument.Kind.NOTATED) {
            return REFUSED;
        }
        boolean wide = slot.has(Slot.Flag.LITERAL64);
        if (constant.kind == Argument.Kind.EXPRESSION) {
            constant.literalSize = wide || slot.type == ConstantType.K64 ? Long.BYTES : Integer.BYTES;
            constant.literal = 0;
            return !slot.has(Slot.Flag.SYMBOL) ? REFUSED : wide ? ConstantType.LITERAL64 : ConstantType.LITERAL;
        }
        // An encoding without bits for neg and abs applies them to the constant, if another encoding has such bits.
        int folded = constant.sourceModifiers & ~slot.sourceModifiers();
        if (folded != 0) {
            // Before gfx10 the 64-bit encodings have no literal, and take only sext, which changes no constant.
            boolean folds = slot.sourceModifiers() == 0
                    && (slot.has(Slot.Flag.LITERAL) || (folded == Argument.SEXT && operands.set.generation < 10));
            if (!folds || (folded & ~operands.mnemonic().sourceModifiers(position)) != 0) {
                return REFUSED;
            }
        }
        if (slot.has(Slot.Flag.EMPTY_LITERAL) && constant.forcedLiteralSize > 0 && constant.value == 0) {
            constant.loss = "this encoding has no room for a literal, so the operand's value is undefined";
            return ConstantType.LITERAL;
        }
        int code = slot.type.encode(constant, folded & ~Argument.SEXT, wide, operands.set);
        boolean allowed =
                slot.type.isMandatory() || slot.has(constant.literalSize == 0 ? Slot.Flag.INLINE : Slot.Flag.LITERAL);
        if (code == ConstantType.REFUSED || !allowed) {
            return REFUSED;
        }
        if (constant.literalSize == Integer.BYTES && layout.hasWideLiteral) {
            // It has to be the same double as the instruction's own 64-bit literal.
            constant.literal <<= Integer.SIZE;
            constant.literalSize = Long.BYTES;
            code = ConstantType.LITERAL64;
        }
        return code | (constant.sourceModifiers & ~folded);
    }
}
