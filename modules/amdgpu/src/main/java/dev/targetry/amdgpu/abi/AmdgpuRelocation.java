package dev.targetry.amdgpu.abi;

/**
 * The {@code R_AMDGPU_*} relocations (User Guide for AMDGPU Backend, "Relocation Records"). In the formulas, S is the
 * symbol, A the addend, P the place, G the address of the symbol's GOT slot and B the load address.
 */
public enum AmdgpuRelocation {
    /** Nothing. */
    NONE(0),
    /** The low half of S + A. */
    ABS32_LO(1),
    /** The high half of S + A. */
    ABS32_HI(2),
    /** S + A in 64 bits. */
    ABS64(3),
    /** S + A - P in 32 bits. */
    REL32(4),
    /** S + A - P in 64 bits. */
    REL64(5),
    /** S + A in 32 bits. */
    ABS32(6),
    /** G + A - P in 32 bits. */
    GOTPCREL(7),
    /** The low half of G + A - P. */
    GOTPCREL32_LO(8),
    /** The high half of G + A - P. */
    GOTPCREL32_HI(9),
    /** The low half of S + A - P. */
    REL32_LO(10),
    /** The high half of S + A - P. */
    REL32_HI(11),
    /** B + A in 64 bits. */
    RELATIVE64(13),
    /** (S + A - P - 4) / 4 in 16 bits: a branch. */
    REL16(14);

    private final int number;

    AmdgpuRelocation(int number) {
        this.number = number;
    }

    /** Returns the type field of a relocation entry. */
    public int number() {
        return number;
    }

    /** Returns the name in the specification and in {@code .reloc}, such as {@code R_AMDGPU_ABS64}. */
    public String elfName() {
        return "R_AMDGPU_".concat(name());
    }
}
