package dev.targetry.amdgpu.codegen;

import dev.targetry.codegen.Operand;
import java.util.Locale;

/** The registers that have names. {@link AmdgpuOperands#word} reaches the rarer ones. */
public enum SpecialRegister implements Operand {
    /** The vector condition code: a mask of 64 lanes. */
    VCC,
    /** The low half of {@link #VCC}, which is the whole mask in wave32. */
    VCC_LO,
    /** The high half of {@link #VCC}. */
    VCC_HI,
    /** The mask of active lanes. */
    EXEC,
    /** The low half of {@link #EXEC}, which is the whole mask in wave32. */
    EXEC_LO,
    /** The high half of {@link #EXEC}. */
    EXEC_HI,
    /** The address of scratch memory, from gfx7 to gfx9. */
    FLAT_SCRATCH,
    /** The low half of {@link #FLAT_SCRATCH}. */
    FLAT_SCRATCH_LO,
    /** The high half of {@link #FLAT_SCRATCH}. */
    FLAT_SCRATCH_HI,
    /** The memory register, which LDS, indexing and message instructions read. */
    M0,
    /** From gfx10: reads as zero, and discards what is written. */
    NULL,
    /** The scalar condition code, as a source. */
    SRC_SCC,
    /** Where LDS starts among flat addresses. */
    SRC_SHARED_BASE,
    /** Where scratch memory starts among flat addresses. */
    SRC_PRIVATE_BASE,
    /** No register, where an address may do without one. */
    OFF;

    private final String spelling = name().toLowerCase(Locale.ROOT);

    /** Returns the name in assembly text. */
    @Override
    public String toString() {
        return spelling;
    }
}
