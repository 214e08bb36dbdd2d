package dev.targetry.amdgpu.codegen.kernel;

import dev.targetry.codegen.AssemblyException;

/** Which processors have a setting. */
public enum Availability {
    ALWAYS(""),
    GFX8("requires gfx8+"),
    GFX9("requires gfx9+"),
    GFX10("requires gfx10+"),
    GFX10_OR_GFX11("requires gfx10 or gfx11"),
    GFX11("requires gfx11+"),
    GFX12("requires gfx12+"),
    GFX125("requires gfx1250+"),
    UNIFIED_REGISTERS("requires gfx90a, gfx942 or gfx950"),
    KERNARG_PRELOAD("requires gfx90a, gfx942, gfx950 or gfx12.5"),
    WORKGROUP_PROCESSORS("requires gfx10+, other than gfx12.5"),
    CLAMP_AND_IEEE_MODES("is unsupported on gfx1170+"),
    ARCHITECTED_SCRATCH("is not supported without architected flat scratch"),
    SOFTWARE_SCRATCH("is not supported with architected flat scratch"),
    FLAT_SCRATCH_REGISTER("requires gfx7+, without architected flat scratch");

    private final String requirement;

    Availability(String requirement) {
        this.requirement = requirement;
    }

    public boolean holds(Gpu gpu) {
        int major = gpu.version().major();
        return switch (this) {
            case ALWAYS -> true;
            case GFX8 -> major >= 8;
            case GFX9 -> major >= 9;
            case GFX10 -> major >= 10;
            case GFX10_OR_GFX11 -> major == 10 || major == 11;
            case GFX11 -> major >= 11;
            case GFX12 -> major >= 12;
            case GFX125 -> gpu.has("gfx1250-insts");
            case UNIFIED_REGISTERS -> gpu.hasUnifiedRegisters();
            case KERNARG_PRELOAD -> gpu.has("kernarg-preload");
            case WORKGROUP_PROCESSORS -> gpu.hasWorkgroupProcessors();
            case CLAMP_AND_IEEE_MODES -> gpu.has("dx10-clamp-and-ieee-mode");
            case ARCHITECTED_SCRATCH -> gpu.hasArchitectedScratch();
            case SOFTWARE_SCRATCH -> !gpu.hasArchitectedScratch();
            case FLAT_SCRATCH_REGISTER -> major >= 7 && !gpu.hasArchitectedScratch();
        };
    }

    /** Refuses a setting that the processor lacks. */
    public void require(Gpu gpu, String setting) {
        if (!holds(gpu)) {
            throw new AssemblyException(setting + " " + requirement + "; leave it out for "
                    + gpu.subtarget().processor());
        }
    }
}
