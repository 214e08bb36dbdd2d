package dev.targetry.amdgpu.codegen;

/** How many registers of each file some code needs, and whether it needs the flat scratch register. */
record RegisterCounts(int sgprs, int vgprs, int agprs, boolean flatScratch) {
    static final RegisterCounts NONE = new RegisterCounts(0, 0, 0, false);

    /** Enough for both. */
    RegisterCounts with(RegisterCounts other) {
        return new RegisterCounts(
                Math.max(sgprs, other.sgprs),
                Math.max(vgprs, other.vgprs),
                Math.max(agprs, other.agprs),
                flatScratch || other.flatScratch);
    }
}
