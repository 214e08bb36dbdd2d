package dev.targetry.amdgpu.codegen.directive;

import dev.targetry.amdgpu.codegen.kernel.Gpu;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.triple.Os;
import java.util.List;
import java.util.Map;

/** The symbols whose values follow from the processor. */
final class PredefinedSymbols {
    private static final List<String> HSA_VERSION =
            List.of(".amdgcn.gfx_generation_number", ".amdgcn.gfx_generation_minor", ".amdgcn.gfx_generation_stepping");
    private static final List<String> OTHER_VERSION = List.of(
            ".option.machine_version_major", ".option.machine_version_minor", ".option.machine_version_stepping");

    /** The operands of {@code s_version}. */
    private static final List<Map.Entry<String, Integer>> MICROCODE = List.of(
            Map.entry("UC_VERSION_GFX7", 0),
            Map.entry("UC_VERSION_GFX10", 4),
            Map.entry("UC_VERSION_GFX11", 6),
            Map.entry("UC_VERSION_GFX12", 9),
            Map.entry("UC_VERSION_W64_BIT", 0x2000),
            Map.entry("UC_VERSION_W32_BIT", 0x4000),
            Map.entry("UC_VERSION_MDP_BIT", 0x8000));

    private PredefinedSymbols() {}

    static void define(Gpu gpu, Emitter out) {
        List<String> version = gpu.os() == Os.AMDHSA ? HSA_VERSION : OTHER_VERSION;
        out.predefineConstant(out.label(version.get(0)), gpu.version().major());
        out.predefineConstant(out.label(version.get(1)), gpu.version().minor());
        out.predefineConstant(out.label(version.get(2)), gpu.version().stepping());
        for (Map.Entry<String, Integer> symbol : MICROCODE) {
            out.predefineConstant(out.label(symbol.getKey()), symbol.getValue());
        }
    }
}
