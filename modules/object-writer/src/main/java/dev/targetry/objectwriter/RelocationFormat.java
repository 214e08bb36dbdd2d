package dev.targetry.objectwriter;

import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfClass;

/** Where a target keeps the addends of its relocations. */
public enum RelocationFormat {
    /** In the place that is patched. */
    REL(Elf.SHT_REL, ".rel", 2),
    /** In the relocation itself. */
    RELA(Elf.SHT_RELA, ".rela", 3);

    final int sectionType;
    final String sectionPrefix;
    private final int words;

    RelocationFormat(int sectionType, String sectionPrefix, int words) {
        this.sectionType = sectionType;
        this.sectionPrefix = sectionPrefix;
        this.words = words;
    }

    int entrySize(ElfClass elfClass) {
        return words * elfClass.wordSize();
    }
}
