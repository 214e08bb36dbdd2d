package dev.targetry.riscv;

import com.google.auto.service.AutoService;
import dev.targetry.codegen.spi.AssemblerBackend;
import dev.targetry.objectwriter.ElfTarget;
import dev.targetry.registry.spi.Configurator;
import dev.targetry.registry.spi.Contributions;
import dev.targetry.registry.spi.TargetDefinition;
import dev.targetry.registry.spi.TargetProvider;
import dev.targetry.triple.Arch;

/** Registers {@code riscv32}, with an ELF description and an assembler. */
@AutoService(TargetProvider.class)
public final class RiscvProvider implements TargetProvider {
    /** For {@link java.util.ServiceLoader}. */
    public RiscvProvider() {}

    @Override
    public void contribute(Contributions all) {
        all.target(TargetDefinition.of("riscv32", "32-bit RISC-V", "RISCV", triple -> triple.arch() == Arch.RISCV32)
                .withConfigurator(Configurator.only("generic-rv32")));
        all.capability("riscv32", ElfTarget.class, subtarget -> Relocations.ELF);
        all.capability("riscv32", AssemblerBackend.class, subtarget -> new RiscvBackend());
    }
}
