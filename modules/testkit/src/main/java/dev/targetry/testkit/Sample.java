package dev.targetry.testkit;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/**
 * A target as its users would ask for it, and what it should assemble.
 *
 * @param target the name of the target that must claim the triple
 * @param triple the triple, as written
 * @param cpu the value of {@code -mcpu}, or empty
 * @param programs assembly text with its expected code
 */
public record Sample(String target, String triple, String cpu, List<Program> programs) {
    /** Copies the list. */
    public Sample {
        programs = List.copyOf(programs);
    }

    /**
     * Assembly text and what it becomes.
     *
     * @param text the source
     * @param code the bytes of {@code .text} in lower-case hexadecimal, in file order
     */
    public record Program(String text, String code) {}

    /** Says that a triple belongs to a target. */
    public static Sample of(String target, String triple) {
        return new Sample(target, triple, "", List.of());
    }

    /** Returns a copy that names a processor. */
    public Sample withCpu(String cpu) {
        return new Sample(target, triple, cpu, programs);
    }

    /**
     * Returns a copy with one more program. Let it refer to a label ahead, so that a fixup has to be applied.
     *
     * @param code the bytes of {@code .text} in hexadecimal, spaces allowed, taken from a specification or another
     *     assembler
     */
    public Sample assembles(String text, String code) {
        var all = new ArrayList<>(programs);
        all.add(new Program(text, HexFormat.of().formatHex(HexFormat.of().parseHex(code.replace(" ", "")))));
        return new Sample(target, triple, cpu, all);
    }
}
