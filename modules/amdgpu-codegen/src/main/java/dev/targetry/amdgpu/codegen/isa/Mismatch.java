package dev.targetry.amdgpu.codegen.isa;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.triple.text.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Works out what to say about an instruction that has no encoding. */
final class Mismatch {
    private final int closeness;
    private final int mark;
    private final String message;

    private Mismatch(int closeness, int mark, String message) {
        this.closeness = closeness;
        this.mark = mark;
        this.message = message;
    }

    /** Finds a mnemonic, or says why there is none. */
    static Mnemonic require(String spelling, InstructionSet set) {
        Mnemonic mnemonic = set.mnemonic(spelling);
        if (mnemonic == null) {
            throw new AssemblyException(whyUnknown(spelling, set));
        }
        return mnemonic;
    }

    /** The end of a message that offers the nearest of some names, if one is near. */
    static String suggestion(String typed, Collection<String> names) {
        List<String> nearest = Spelling.nearest(typed, names);
        return nearest.isEmpty() ? "" : "; did you mean " + String.join(" or ", nearest) + "?";
    }

    /** Complains about the operands of the form that came closest to taking them. */
    static Refusal of(Operands operands, boolean dual) {
        Mismatch best = new Mismatch(
                -1,
                Argument.UNMARKED,
                operands.mnemonic().spelling
                        + (dual
                                ? " cannot be this half of a dual instruction"
                                : " is half of a dual instruction; add :: and the other half"));
        for (Form form : operands.mnemonic().forms) {
            Mismatch mismatch = form.encoding.isDualHalf() == dual ? first(form, operands) : null;
            if (mismatch != null && mismatch.closeness >= best.closeness + (form.encoding == Encoding.E64 ? 0 : 1)) {
                best = mismatch;
            }
        }
        return new Refusal(best.mark, best.message);
    }

    static String whyUnknown(String spelling, InstructionSet set) {
        String stem = Encoding.stem(spelling);
        if (!set.forms(stem).isEmpty()) {
            return Encoding.ofSuffix(spelling).suffix.substring(1) + " variant of " + stem + " is not supported on "
                    + set.processor() + "; leave out the suffix";
        }
        if (!stem.isEmpty() && stem.charAt(0) >= 'a') {
            for (String[] line : set.table().lines(stem)) {
                if (set.isAmong(line[4])) {
                    return "instruction " + stem + " requires " + line[4].substring(line[4].indexOf(' ') + 1);
                }
            }
            for (String table : Table.NAMES) {
                if (!Table.named(table).lines(stem).isEmpty()) {
                    return "instruction not supported on this GPU (" + set.processor() + "): " + stem
                            + counterparts(stem, set);
                }
            }
        }
        return "invalid instruction " + spelling + suggestion(stem, set.mnemonicsLike(stem));
    }

    /** Offers what this processor calls the instruction, going by other generations' aliases, or what it was split into. */
    private static String counterparts(String stem, InstructionSet set) {
        Set<String> names = new TreeSet<>();
        for (String table : Table.NAMES) {
            names.addAll(Table.named(table).aliasesOf(stem));
        }
        names.removeIf(name -> set.forms(name).isEmpty());
        if (names.isEmpty()) {
            names.addAll(set.table().keys(stem + "_"));
            names.removeIf(name -> set.forms(name).isEmpty());
        }
        return names.isEmpty() ? "" : "; it has " + String.join(", ", names);
    }

    private static @Nullable Mismatch first(Form form, Operands operands) {
        Layout layout = form.layout;
        // A form that has the right modifiers and the right number of operands is most likely the one meant.
        int closeness = operands.count >= layout.requiredOperands && operands.count <= layout.operands.length ? 100 : 0;
        for (int i = 0; i < operands.modifierCount; i++) {
            closeness += layout.placeOf(operands.modifierAt(i).modifier.slot()) >= 0 ? 200 : 0;
        }
        for (Slot slot : layout.modifiers) {
            closeness -= !slot.optional && operands.find(slot.modifier()) == null ? 50 : 0;
        }
        closeness += 1000;
        // Leaving out a last "off" is a likelier slip than a wrong register.
        if (operands.count == layout.requiredOperands - 1 && takesOnlyOff(layout.operands[operands.count])) {
            closeness += 100;
        }
        for (int position = 0; position < operands.count; position++, closeness++) {
            Argument argument = operands.at(position);
            if (position == layout.operands.length) {
                return new Mismatch(
                        closeness,
                        argument.mark,
                        "invalid operand for instruction: " + operands.mnemonic().spelling + " takes " + position
                                + " operands, and this is none of its modifiers");
            }
            if (argument.forcedLiteralSize == Long.BYTES && !form.takesLit64()) {
                return new Mismatch(
                        closeness,
                        argument.mark,
                        "invalid operand for instruction: lit64 needs a 32-bit encoding; move the constant to a register");
            }
            if (Matcher.valueIn(layout, position, operands) == Matcher.REFUSED) {
                String why = whyRefused(layout.operands[position], argument) + waveSizeHint(argument, operands.set);
                return new Mismatch(
                        closeness, argument.mark, "invalid operand for instruction: operand " + (position + 1) + why);
            }
        }
        if (operands.count < layout.requiredOperands) {
            return new Mismatch(
                    closeness,
                    Argument.UNMARKED,
                    "too few operands for instruction: the next one must be "
                            + describe(layout.operands[operands.count]));
        }
        return firstModifier(layout, operands, closeness);
    }

    private static boolean takesOnlyOff(Slot slot) {
        return slot.role == Slot.Role.FIXED && slot.takesSort(RegisterSort.of(NamedRegister.OFF));
    }

    private static @Nullable Mismatch firstModifier(Layout layout, Operands operands, int closeness) {
        for (int i = 0; i < operands.modifierCount; i++) {
            Argument argument = operands.modifierAt(i);
            Modifier modifier = argument.modifier;
            int place = layout.placeOf(modifier.slot());
            if (place < 0 || !layout.modifiers[place].values.contains(argument.value)) {
                boolean counts = modifier.style == Modifier.Style.NUMBER
                        && !modifier.hasSymbols()
                        && (modifier.slot() == modifier || modifier == Modifier.INST_OFFSET);
                String where = " in this form of " + operands.mnemonic().spelling + " on " + operands.set.processor();
                String message = place < 0 || modifier.style == Modifier.Style.FLAG
                        ? modifier + " is not supported" + where
                        : counts
                                ? modifier + " must be " + layout.modifiers[place].values + where
                                : "this " + modifier + " value is not supported" + where;
                return new Mismatch(closeness + i, argument.mark, message);
            }
        }
        for (Slot slot : layout.modifiers) {
            if (!slot.optional && operands.find(slot.modifier()) == null) {
                String name = switch (slot.modifier()) {
                    case DPP -> "a lane pattern, such as quad_perm:[0,1,2,3]";
                    case TH -> "th:TH_ATOMIC_RETURN";
                    default -> slot.modifier().toString();
                };
                return new Mismatch(
                        closeness + operands.modifierCount, Argument.UNMARKED, "instruction must use " + name);
            }
        }
        return null;
    }

    private static String whyRefused(Slot slot, Argument argument) {
        boolean isRegister = argument.kind == Argument.Kind.REGISTER;
        if (argument.listed != slot.has(Slot.Flag.LISTED)) {
            return " is in a list of addresses of the wrong length";
        }
        if (isRegister && slot.takesSort(argument.sort)) {
            if ((argument.sourceModifiers & ~slot.sourceModifiers()) != 0) {
                return " cannot have this neg, abs or sext";
            }
            return !slot.has(Slot.Flag.LOW128)
                    ? " must start at an even register"
                    : " must be below v128 in this encoding";
        }
        if (!isRegister && slot.type != ConstantType.NONE && argument.kind != Argument.Kind.NOTATED) {
            if (argument.kind == Argument.Kind.EXPRESSION) {
                return " must be known by now; set its symbols earlier";
            }
            if (argument.literalSize > 0) {
                return " is no inline constant, and literal operands are not supported here; move it to a register";
            }
            return argument.sourceModifiers != 0
                    ? " cannot have this neg, abs or sext"
                    : " cannot be encoded as a " + slot.type.bits() + "-bit constant";
        }
        return " must be " + describe(slot);
    }

    private static String waveSizeHint(Argument argument, InstructionSet set) {
        boolean isWholeMask = argument.named == NamedRegister.VCC || argument.named == NamedRegister.EXEC;
        return isWholeMask && set.isInMode("wave32")
                ? "; in wave32 a lane mask is " + Table.spelling(Objects.requireNonNull(argument.named))
                        + "_lo, and +wavefrontsize64 selects wave64"
                : "";
    }

    private static String describe(Slot slot) {
        if (slot.notation != null) {
            return slot.notation.description + (slot.notation.takesIntegers() ? " " + slot.values : "");
        }
        List<String> choices = RegisterSort.describe(slot);
        if (slot.type != ConstantType.NONE) {
            choices.add(slot.has(Slot.Flag.LITERAL) || slot.type.isMandatory() ? "a constant" : "an inline constant");
        }
        return String.join(" or ", choices);
    }
}
