package dev.targetry.amdgpu;

import com.google.auto.service.AutoService;
import dev.targetry.registry.spi.Contributions;
import dev.targetry.registry.spi.TargetDefinition;
import dev.targetry.registry.spi.TargetProvider;
import dev.targetry.triple.Arch;

/** Registers {@code amdgpu}, the target for gfx6 and later, and its older name {@code amdgcn}. It loads no table. */
@AutoService(TargetProvider.class)
public final class AmdgpuProvider implements TargetProvider {
    /** The target's name, to which other jars attach capabilities. */
    public static final String NAME = "amdgpu";

    private static final String ADD_CODE_GENERATOR =
            "the code generator is not installed: add dev.targetry:targetry-amdgpu-codegen";

    /** Called by the service loader, or by those who build a registry by hand. */
    public AmdgpuProvider() {}

    @Override
    public void contribute(Contributions registry) {
        register(registry, NAME, "AMDGPU gfx6+", Arch.AMDGPU);
        registry.alias("amdgcn", "legacy name for amdgpu", NAME);
        registry.explainAbsence(NAME, "dev.targetry.codegen.spi.AssemblerBackend", ADD_CODE_GENERATOR);
    }

    static void register(Contributions registry, String name, String description, Arch arch) {
        registry.target(TargetDefinition.of(name, description, "AMDGPU", triple -> triple.arch() == arch)
                .withConfigurator(AmdgpuConfiguration::new));
        registry.capability(name, TargetMacros.class, TargetMacros::of);
        registry.explainAbsence(name, "dev.targetry.objectwriter.ElfTarget", ADD_CODE_GENERATOR);
    }
}
