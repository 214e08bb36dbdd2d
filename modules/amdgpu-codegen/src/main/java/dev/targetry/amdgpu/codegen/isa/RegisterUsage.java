package dev.targetry.amdgpu.codegen.isa;

import java.util.Arrays;

/** The registers that the instructions so far have named. */
@SuppressWarnings("EnumOrdinal") // ordinals index bit sets and arrays
public final class RegisterUsage {
    private final int[] nextFree = new int[RegisterFile.values().length];
    private boolean flatScratch;

    RegisterUsage() {}

    /** One more than the highest number that was named in a file. */
    public int nextFree(RegisterFile file) {
        return nextFree[file.ordinal()];
    }

    /** Whether an instruction named {@code flat_scratch} or a half of it. */
    public boolean usesFlatScratch() {
        return flatScratch;
    }

    /** Forgets everything, as at the start of another kernel. */
    public void reset() {
        Arrays.fill(nextFree, 0);
        flatScratch = false;
    }

    void add(Operands operands, Layout layout) {
        for (int i = 0; i < operands.count; i++) {
            Argument argument = operands.at(i);
            if (argument.file != null) {
                int file = argument.file.ordinal();
                nextFree[file] = Math.max(nextFree[file], argument.first + argument.width);
            } else if (argument.named != null) {
                flatScratch |= argument.named.pair() == NamedRegister.FLAT_SCRATCH;
            }
        }
    }
}
