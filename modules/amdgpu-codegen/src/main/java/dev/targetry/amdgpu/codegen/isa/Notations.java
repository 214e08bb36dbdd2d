package dev.targetry.amdgpu.codegen.isa;

import dev.targetry.codegen.AssemblyException;
import java.util.List;

/** The numbers behind the operands that have a {@link Notation} of their own. */
final class Notations {
    private static final int NO_VALUE = -1;

    private Notations() {}

    static int hardwareRegister(long id, long offset, long size) {
        return Ranges.check("the hardware register", id, 0, 63)
                | Ranges.check("the bit offset", offset, 0, 31) << 6
                | (Ranges.check("the bitfield width", size, 1, 32) - 1) << 11;
    }

    static int message(long id, long operation, long stream, InstructionSet set) {
        return Ranges.check("the message id", id, 0, set.generation >= 11 ? 255 : 15)
                | Ranges.check("the operation id", operation, 0, 7) << 4
                | Ranges.check("the stream id", stream, 0, 3) << 8;
    }

    /** The value of an export target, an interpolation slot or an attribute. The slot checks its range. */
    static int ofWord(Notation notation, String word) {
        int value = switch (notation) {
            case TARGET -> exportTarget(word);
            case SLOT -> List.of("p10", "p20", "p0").indexOf(word);
            default -> attribute(word);
        };
        if (value < 0) {
            throw new AssemblyException("expected " + notation.description + ", not " + word);
        }
        return value;
    }

    private static int exportTarget(String word) {
        return switch (word) {
            case "mrtz" -> 8;
            case "null" -> 9;
            case "prim" -> 20;
            default ->
                Math.max(
                        Math.max(numbered(word, "mrt", 0, 8), numbered(word, "pos", 12, 5)),
                        Math.max(numbered(word, "dual_src_blend", 21, 2), numbered(word, "param", 32, 32)));
        };
    }

    private static int attribute(String word) {
        int dot = word.length() - 2;
        int channel = dot > 0 && word.charAt(dot) == '.' ? "xyzw".indexOf(word.charAt(dot + 1)) : NO_VALUE;
        int number = channel < 0 ? NO_VALUE : numbered(word.substring(0, dot), "attr", 0, 64);
        return number < 0 ? NO_VALUE : number << 2 | channel;
    }

    /** {@code first} plus the number after the prefix, which has to be less than {@code count}. */
    private static int numbered(String word, String prefix, int first, int count) {
        if (word.startsWith(prefix)) {
            String digits = word.substring(prefix.length());
            for (int number = 0; number < count; number++) {
                if (digits.equals(Integer.toString(number))) {
                    return first + number;
                }
            }
        }
        return NO_VALUE;
    }
}
