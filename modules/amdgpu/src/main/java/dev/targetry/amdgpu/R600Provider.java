package dev.targetry.amdgpu;

import com.google.auto.service.AutoService;
import dev.targetry.registry.spi.Contributions;
import dev.targetry.registry.spi.TargetProvider;
import dev.targetry.triple.Arch;

/** Registers {@code r600}, the target for the GPUs before gfx6. It loads no table. */
@AutoService(TargetProvider.class)
public final class R600Provider implements TargetProvider {
    /** The target's name, to which other jars attach capabilities. */
    public static final String NAME = "r600";

    /** Called by the service loader, or by those who build a registry by hand. */
    public R600Provider() {}

    @Override
    public void contribute(Contributions registry) {
        AmdgpuProvider.register(registry, NAME, "AMD GPUs HD2XXX-HD6XXX", Arch.R600);
    }
}
