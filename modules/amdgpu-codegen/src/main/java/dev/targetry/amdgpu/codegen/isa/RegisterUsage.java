package dev.targetry.amdgpu.codegen.isa;

import java.util.Arrays;

/** The registers that the instructions so far have named. */
@SuppressWarnings("EnumOrdinal") // ordinals index bit sets and arrays
public final class RegisterUsage {
    private final int[] nextFree = new int[RegisterFile.values().length];
    private boolean vcc;
    private boolean flatScratch;

    RegisterUsage() {}

    /** One more than the highest number that was named in a file. */
    public int nextFree(RegisterFile file) {
        return nextFree[file.ordinal()];
    }

    /** Starts counting again from a given number. */
    public void setNextFree(RegisterFile file, int number) {
        nextFree[file.ordinal()] = number;
    }

    /** Whether an instruction named {@code vcc} or a half of it, or used it without naming it. */
    public boolean usesVcc() {
        return vcc;
    }

    /** Whether an instruction named {@code flat_scratch} or a half of it. */
    public boolean usesFlatScratch() {
        return flatScratch;
    }

    /** Forgets everything, as at the start of another kernel. */
    public void reset() {
        Arrays.fill(nextFree, 0);
        vcc = false;
        flatScratch = false;
    }

    void add(Operands operands, Layout layout) {
        vcc |= layout.has(Layout.Trait.READS_VCC) || layout.has(Layout.Trait.WRITES_VCC);
        for (int i = 0; i < operands.count; i++) {
            Argument argument = operands.at(i);
            if (argument.file != null) {
                int file = argument.file.ordinal();
                nextFree[file] = Math.max(nextFree[file], argument.first + argument.width);
            } else if (argument.named != null) {
                vcc |= argument.named.pair() == NamedRegister.VCC;
                flatScratch |= argument.named.pair() == NamedRegister.FLAT_SCRATCH;
            }
        }
    }
}
