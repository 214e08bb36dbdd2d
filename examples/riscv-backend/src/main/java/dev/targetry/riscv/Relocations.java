package dev.targetry.riscv;

import dev.targetry.elf.ElfClass;
import dev.targetry.objectwriter.ElfTarget;
import dev.targetry.objectwriter.RelocationField;
import dev.targetry.objectwriter.RelocationType;
import dev.targetry.objectwriter.RelocationType.Formula;
import java.util.List;

/** The ELF facts, from the RISC-V ELF psABI. Linking is left to a RISC-V linker. */
final class Relocations {
    private static final int EM_RISCV = 243;

    static final RelocationType WORD = type(1, "32");
    static final RelocationType DOUBLE_WORD = type(2, "64");
    static final RelocationType JAL = type(17, "JAL");
    static final RelocationType CALL_PLT = type(19, "CALL_PLT");
    static final RelocationType PCREL_HI20 = type(23, "PCREL_HI20");
    static final RelocationType PCREL_LO12_I = type(24, "PCREL_LO12_I");
    static final RelocationType PCREL_LO12_S = type(25, "PCREL_LO12_S");
    static final RelocationType HI20 = type(26, "HI20");
    static final RelocationType LO12_I = type(27, "LO12_I");
    static final RelocationType LO12_S = type(28, "LO12_S");

    static final ElfTarget ELF = ElfTarget.builder(ElfClass.ELF32, EM_RISCV)
            .relocationTypes(List.of(
                    WORD, DOUBLE_WORD, JAL, CALL_PLT, PCREL_HI20, PCREL_LO12_I, PCREL_LO12_S, HI20, LO12_I, LO12_S))
            .build();

    private Relocations() {}

    private static RelocationType type(int number, String name) {
        return new RelocationType(number, "R_RISCV_" + name, Formula.UNLINKABLE, RelocationField.NONE);
    }
}
