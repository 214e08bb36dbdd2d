package dev.targetry.objectwriter;

import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfClass;
import dev.targetry.elf.ElfSegment;
import java.util.ArrayList;
import java.util.List;

/** The file being written: it numbers the sections, and writes them and all headers into an array of the exact size. */
final class ElfImage {
    /** Sections that are not loaded gain nothing from a larger alignment in the file. */
    private static final long MAX_FILE_ALIGNMENT = 0x1000;

    private final ElfTarget target;
    private final ElfClass elfClass;
    private final List<OutputSection> sections = new ArrayList<>();

    ElfImage(ElfTarget target) {
        this.target = target;
        this.elfClass = target.elfClass();
        sections.add(new OutputSection("", Elf.SHT_NULL, 0, 0, 0));
    }

    OutputSection add(OutputSection section) {
        section.index = sections.size();
        sections.add(section);
        return section;
    }

    /** Writes the file. A section whose offset is still zero goes after those before it. */
    byte[] write(int type, List<ElfSegment> segments) {
        StringTable names = new StringTable(".shstrtab", 0);
        add(names.section);
        int[] nameOffsets = new int[sections.size()];
        for (OutputSection section : sections) {
            nameOffsets[section.index] = names.add(section.name);
        }
        List<OutputSection> real = sections.subList(1, sections.size());
        long end = elfClass.headerSize() + (long) segments.size() * elfClass.programHeaderSize();
        for (OutputSection section : real) {
            if (section.offset == 0) {
                section.offset = OutputSection.alignUp(end, Math.min(section.alignment, MAX_FILE_ALIGNMENT));
            }
            end = ByteSink.checkedSize(Math.max(end, section.offset + section.fileSize()));
        }
        long tableOffset = OutputSection.alignUp(end, elfClass.wordSize());

        ByteSink out = new ByteSink(tableOffset + (long) sections.size() * elfClass.sectionHeaderSize());
        putFileHeader(out, type, segments.size(), tableOffset, names.section);
        for (ElfSegment segment : segments) {
            putProgramHeader(out, segment);
        }
        for (OutputSection section : real) {
            if (section.bytes.size() > 0) {
                out.fill(section.offset - out.size(), 0).put(section.bytes);
            }
        }
        out.fill(tableOffset - out.size(), 0);
        for (OutputSection section : sections) {
            putSectionHeader(out, section, nameOffsets[section.index]);
        }
        return out.release();
    }

    private void putFileHeader(ByteSink out, int type, int segmentCount, long tableOffset, OutputSection names) {
        // Numbers that do not fit in the file header are kept in the null section.
        boolean extended = sections.size() >= Elf.SHN_LORESERVE;
        boolean namesExtended = names.index >= Elf.SHN_LORESERVE;
        sections.get(0).reservedSize = extended ? sections.size() : 0;
        sections.get(0).link = namesExtended ? names : null;

        int word = elfClass.wordSize();
        out.put32(Elf.MAGIC).put8(elfClass.number()).put8(Elf.ELFDATA2LSB).put8(Elf.EV_CURRENT);
        out.put8(target.osAbi()).put8(target.abiVersion()).alignTo(Elf.EI_NIDENT);
        out.put16(type).put16(target.machine()).put32(Elf.EV_CURRENT);
        out.put(0, word); // no entry point
        out.put(segmentCount == 0 ? 0 : elfClass.headerSize(), word).put(tableOffset, word);
        out.put32(target.flags()).put16(elfClass.headerSize());
        out.put16(segmentCount == 0 ? 0 : elfClass.programHeaderSize()).put16(segmentCount);
        out.put16(elfClass.sectionHeaderSize()).put16(extended ? 0 : sections.size());
        out.put16(namesExtended ? Elf.SHN_XINDEX : names.index);
    }

    private void putProgramHeader(ByteSink out, ElfSegment segment) {
        out.put32(segment.type());
        if (elfClass == ElfClass.ELF64) {
            out.put32(segment.flags());
        }
        putWords(out, elfClass, "a segment", segment.offset(), segment.address(), segment.address());
        putWords(out, elfClass, "a segment", segment.fileSize(), segment.memorySize());
        if (elfClass == ElfClass.ELF32) {
            out.put32(segment.flags());
        }
        putWords(out, elfClass, "a segment", segment.alignment());
    }

    private void putSectionHeader(ByteSink out, OutputSection section, int nameOffset) {
        out.put32(nameOffset).put32(section.type);
        putWords(out, elfClass, section.name, section.flags, section.address, section.offset, section.size());
        out.put32(section.link == null ? 0 : section.link.index).put32(section.info);
        putWords(out, elfClass, section.name, section.alignment, section.entrySize);
    }

    /** Appends address-sized fields of {@code owner}, and refuses a value that ELF32 would truncate. */
    static void putWords(ByteSink out, ElfClass elfClass, String owner, long... values) {
        for (long value : values) {
            if (elfClass == ElfClass.ELF64) {
                out.put64(value);
            } else if (value >= Integer.MIN_VALUE && value <= 0xffff_ffffL) {
                out.put32((int) value);
            } else {
                throw new ObjectFileException(owner + ": " + value + " does not fit in an ELF32 file");
            }
        }
    }
}
