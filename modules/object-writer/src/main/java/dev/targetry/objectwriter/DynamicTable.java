package dev.targetry.objectwriter;

import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfClass;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code .dynamic} section, which tells a loader where the other tables are. */
final class DynamicTable {
    /** The value is the address of {@code base}, if there is one, and otherwise {@code number}. */
    private record Entry(int tag, @Nullable OutputSection base, long number) {}

    private final ElfClass elfClass;
    private final OutputSection section;
    private final List<Entry> entries = new ArrayList<>();

    DynamicTable(
            ElfTarget target,
            OutputSection section,
            DynamicSymbols symbols,
            RelocationTable relocations,
            MergedSections merged) {
        this.elfClass = target.elfClass();
        this.section = section;
        if (relocations.section.size() > 0) {
            boolean rela = target.relocationFormat() == RelocationFormat.RELA;
            addRange(rela ? Elf.DT_RELA : Elf.DT_REL, rela ? Elf.DT_RELASZ : Elf.DT_RELSZ, relocations.section);
            entries.add(new Entry(rela ? Elf.DT_RELAENT : Elf.DT_RELENT, null, relocations.section.entrySize));
        }
        entries.add(new Entry(Elf.DT_SYMTAB, symbols.table.section, 0));
        entries.add(new Entry(Elf.DT_SYMENT, null, elfClass.symbolSize()));
        addRange(Elf.DT_STRTAB, Elf.DT_STRSZ, symbols.table.strings.section);
        entries.add(new Entry(Elf.DT_GNU_HASH, symbols.gnuHash, 0));
        entries.add(new Entry(Elf.DT_HASH, symbols.hash, 0));
        addRange(Elf.DT_INIT_ARRAY, Elf.DT_INIT_ARRAYSZ, merged.named(MergedSections.INIT_ARRAY));
        addRange(Elf.DT_FINI_ARRAY, Elf.DT_FINI_ARRAYSZ, merged.named(MergedSections.FINI_ARRAY));
        entries.add(new Entry(Elf.DT_NULL, null, 0));
        section.link = symbols.table.strings.section;
        section.reservedSize = entries.size() * section.entrySize;
    }

    static OutputSection newSection(ElfClass elfClass) {
        int word = elfClass.wordSize();
        return new OutputSection(".dynamic", Elf.SHT_DYNAMIC, Elf.SHF_ALLOC | Elf.SHF_WRITE, word, 2L * word);
    }

    void write() {
        for (Entry entry : entries) {
            long value = entry.base() == null ? entry.number() : entry.base().address;
            ElfImage.putWords(section.bytes, elfClass, section.name, entry.tag(), value);
        }
    }

    private void addRange(int addressTag, int sizeTag, @Nullable OutputSection range) {
        if (range != null) {
            entries.add(new Entry(addressTag, range, 0));
            entries.add(new Entry(sizeTag, null, range.size()));
        }
    }
}
