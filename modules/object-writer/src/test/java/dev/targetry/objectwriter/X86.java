package dev.targetry.objectwriter;

import dev.targetry.elf.ElfClass;
import dev.targetry.objectwriter.RelocationType.Formula;

/** The few relocations of the x86 ABIs that the tests need; LLVM knows them, so it can check the results. */
final class X86 {
    static final RelocationType ABS64 = new RelocationType(1, "R_X86_64_64", Formula.ABSOLUTE, RelocationField.WORD64);
    static final RelocationType ABS32 = new RelocationType(10, "R_X86_64_32", Formula.ABSOLUTE, RelocationField.WORD32);
    static final RelocationType PC32 = new RelocationType(2, "PC32", Formula.PC_RELATIVE, RelocationField.WORD32);
    static final RelocationType GOTPCREL =
            new RelocationType(9, "R_X86_64_GOTPCREL", Formula.GOT_PC_RELATIVE, RelocationField.WORD32);
    static final RelocationType RELATIVE =
            new RelocationType(8, "RELATIVE", Formula.UNLINKABLE, RelocationField.WORD64);
    static final RelocationType I386_32 = new RelocationType(1, "R_386_32", Formula.ABSOLUTE, RelocationField.WORD32);

    static final ElfTarget X86_64 = ElfTarget.builder(ElfClass.ELF64, 62)
            .dynamicRelocations(ABS64, RELATIVE)
            .build();
    static final ElfTarget I386 = ElfTarget.builder(ElfClass.ELF32, 3)
            .relocationFormat(RelocationFormat.REL)
            .dynamicRelocations(I386_32, RELATIVE)
            .build();

    private X86() {}
}
