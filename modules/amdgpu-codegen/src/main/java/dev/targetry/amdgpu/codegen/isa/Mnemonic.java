package dev.targetry.amdgpu.codegen.isa;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The forms that one spelling may stand for, and what a parser needs to know before it can choose among them. */
final class Mnemonic {
    final String spelling;
    final Form[] forms;
    /** Whether registers in square brackets are separate addresses, rather than one tuple. */
    final boolean listsAddresses;
    /** Whether the offset may be written as a lane pattern. */
    final boolean swizzles;
    /** Whether {@code off} can be an operand; if not, it is a symbol's name. */
    final boolean takesOff;
    /** The fewest operands that come before the modifiers. */
    final int fewestOperands;

    final int mostOperands;

    private final Set<Modifier> modifiers = EnumSet.noneOf(Modifier.class);
    private final int[] sourceModifiers = new int[Operands.MAX_OPERANDS];
    private final @Nullable Notation[] notations = new Notation[Operands.MAX_OPERANDS];

    private Mnemonic(String spelling, List<Form> selected, List<Form> all) {
        this.spelling = spelling;
        this.forms = selected.toArray(new Form[0]);
        int fewest = Operands.MAX_OPERANDS;
        int most = 0;
        boolean lists = false;
        boolean off = false;
        boolean swizzle = false;
        for (Form form : all) {
            Layout layout = form.layout;
            fewest = Math.min(fewest, layout.requiredOperands);
            most = Math.max(most, layout.operands.length);
            for (Slot slot : layout.modifiers) {
                modifiers.add(slot.modifier());
                swizzle |= slot.has(Slot.Flag.SWIZZLE);
            }
            for (int at = 0; at < layout.operands.length; at++) {
                Slot slot = layout.operands[at];
                sourceModifiers[at] |= slot.sourceModifiers();
                off |= slot.takesSort(RegisterSort.of(NamedRegister.OFF));
                lists |= slot.has(Slot.Flag.LISTED);
                if (slot.notation != null && slot.notation != Notation.NUMBER) {
                    notations[at] = slot.notation;
                }
            }
        }
        fewestOperands = fewest;
        mostOperands = most;
        listsAddresses = lists;
        takesOff = off;
        swizzles = swizzle;
    }

    /** Null if no form has the forced encoding. */
    static @Nullable Mnemonic of(String spelling, List<Form> all, Encoding forced) {
        List<Form> selected = new ArrayList<>();
        for (Form form : all) {
            if (forced == Encoding.PLAIN || form.encoding == forced) {
                selected.add(form);
            }
        }
        return selected.isEmpty() ? null : new Mnemonic(spelling, selected, all);
    }

    boolean takes(Modifier modifier) {
        return modifiers.contains(modifier);
    }

    /** The source modifiers for which some encoding has bits at a position. */
    int sourceModifiers(int position) {
        return position < sourceModifiers.length ? sourceModifiers[position] : 0;
    }

    /** The special notation of the operand at a position, if it has one. */
    @Nullable
    Notation notation(int position) {
        return position < notations.length ? notations[position] : null;
    }
}
