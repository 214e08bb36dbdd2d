package dev.targetry.amdgpu.codegen.isa;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Numbers the sorts of register that a slot can take: a file and a width, a 16-bit half, or a named register. */
@SuppressWarnings("EnumOrdinal") // ordinals index bit sets and arrays
final class RegisterSort {
    static final int HALF = 0;
    static final int FIRST_NAMED = 64;

    private static final int[] WIDTHS = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 32};
    private static final RegisterFile[] FILES = RegisterFile.values();

    private RegisterSort() {}

    /** The sort of a tuple, or -1 if there is none of that width. */
    static int of(RegisterFile file, int width) {
        int index = width <= 12 ? width - 1 : Arrays.binarySearch(WIDTHS, width);
        return index < 0 ? -1 : 1 + file.ordinal() * WIDTHS.length + index;
    }

    static int of(NamedRegister register) {
        return FIRST_NAMED + register.ordinal();
    }

    /** Reads a table's word, such as {@code v2}, {@code half} or {@code vcc}. */
    static int parse(String word) {
        NamedRegister named = NamedRegister.find(word);
        if (named != null) {
            return of(named);
        }
        for (RegisterFile file : FILES) {
            if (word.startsWith(file.prefix())) {
                return of(file, Integer.parseInt(word, file.prefix().length(), word.length(), 10));
            }
        }
        return HALF;
    }

    /** The registers that a slot takes, in words. */
    static List<String> describe(Slot slot) {
        List<String> choices = new ArrayList<>();
        if (slot.takesSort(HALF)) {
            choices.add("half a VGPR (such as v0.l)");
        }
        for (RegisterFile file : List.of(RegisterFile.VGPR, RegisterFile.AGPR, RegisterFile.SGPR)) {
            for (int width : WIDTHS) {
                if (slot.takesSort(of(file, width))) {
                    choices.add(width == 1 ? "one " + file : width + " " + file + "s");
                }
            }
        }
        boolean general = !choices.isEmpty();
        for (NamedRegister register : NamedRegister.values()) {
            if (slot.takesSort(of(register)) && (!general || register == NamedRegister.OFF)) {
                choices.add(Table.spelling(register));
            }
        }
        return choices;
    }
}
