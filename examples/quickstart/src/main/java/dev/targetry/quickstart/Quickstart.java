package dev.targetry.quickstart;

import dev.targetry.amdgpu.AmdgpuConfiguration;
import dev.targetry.registry.Lookup;
import dev.targetry.registry.Subtarget;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.triple.Triple;

/** Looks a target up by triple and by name, and resolves it down to a GPU. */
public final class Quickstart {
    private Quickstart() {}

    /** Prints what the comments say. */
    public static void main(String[] arguments) {
        TargetRegistry registry = TargetRegistry.load();
        Triple triple = Triple.parse("amdgcn-amd-amdhsa");

        Lookup.Found found = registry.lookupTarget(triple).orElseThrow();
        System.out.println(found.target()); // amdgpu
        Lookup.Found named = registry.lookupTarget("r600", triple).orElseThrow();
        System.out.println(named.triple()); // r600-amd-amdhsa

        Subtarget gpu = found.configure("gfx90a:xnack+");
        System.out.println(gpu.require(AmdgpuConfiguration.class).wavefrontSize()); // 64
    }
}
