package dev.targetry.objectwriter;

import dev.targetry.elf.ElfClass;

/** A REL or RELA section under construction. */
final class RelocationTable {
    final OutputSection section;

    private final ElfClass elfClass;
    private final RelocationFormat format;

    RelocationTable(ElfTarget target, String suffix, long flags, SymbolTable symbols) {
        elfClass = target.elfClass();
        format = target.relocationFormat();
        section = new OutputSection(
                format.sectionPrefix + suffix,
                format.sectionType,
                flags,
                elfClass.wordSize(),
                format.entrySize(elfClass));
        section.link = symbols.section;
    }

    /** Appends an entry. In the REL format, the caller stores the addend. */
    void add(long place, RelocationType type, int symbolIndex, long addend) {
        if (elfClass == ElfClass.ELF32 && type.number() >>> elfClass.relocationTypeBits() != 0) {
            throw new ObjectFileException(type + ": the number " + type.number() + " does not fit in an ELF32 file");
        }
        long info = ((long) symbolIndex << elfClass.relocationTypeBits()) | Integer.toUnsignedLong(type.number());
        ElfImage.putWords(section.bytes, elfClass, section.name, place, info);
        if (format == RelocationFormat.RELA) {
            ElfImage.putWords(section.bytes, elfClass, section.name, addend);
        }
    }
}
