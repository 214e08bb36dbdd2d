package dev.targetry.amdgpu.codegen;

import com.google.auto.service.AutoService;
import dev.targetry.amdgpu.AmdgpuProvider;
import dev.targetry.amdgpu.R600Provider;
import dev.targetry.amdgpu.codegen.fixup.ElfDescription;
import dev.targetry.codegen.spi.AssemblerBackend;
import dev.targetry.objectwriter.ElfTarget;
import dev.targetry.registry.spi.Contributions;
import dev.targetry.registry.spi.TargetProvider;

/** Attaches an assembler and an ELF description to {@code amdgpu}, and an ELF description to {@code r600}. */
@AutoService(TargetProvider.class)
public final class AmdgpuCodegenProvider implements TargetProvider {
    /** Called by the service loader, or by those who build a registry by hand. */
    public AmdgpuCodegenProvider() {}

    @Override
    public void contribute(Contributions registry) {
        registry.capability(AmdgpuProvider.NAME, AssemblerBackend.class, AmdgpuBackend::new);
        registry.capability(AmdgpuProvider.NAME, ElfTarget.class, ElfDescription::of);
        registry.capability(R600Provider.NAME, ElfTarget.class, ElfDescription::of);
        registry.explainAbsence(
                R600Provider.NAME,
                "dev.targetry.codegen.spi.AssemblerBackend",
                "LLVM has no r600 assembler either; put machine code in an ObjectFile instead");
    }
}
