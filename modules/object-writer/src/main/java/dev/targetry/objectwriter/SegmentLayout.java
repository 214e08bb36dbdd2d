package dev.targetry.objectwriter;

import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfClass;
import dev.targetry.elf.ElfSegment;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Sorts the sections of a shared object into segments by their permissions, and gives them addresses and offsets. */
final class SegmentLayout {
    private static final long PAGE_SIZE = 0x1000;
    /** A loader needs the last segment's end to be a positive 64-bit number, with room to round it up. */
    private static final long MAX_ADDRESS = 1L << 60;
    /** PHDR, DYNAMIC, GNU_RELRO and GNU_STACK. */
    private static final int FIXED_SEGMENTS = 4;

    private static final int MAX_SEGMENTS = 0xfffe;

    /** The loaded segments, in order of address. */
    private enum Load {
        CONSTANTS(Elf.PF_R),
        CODE(Elf.PF_R | Elf.PF_X),
        WRITABLE_CODE(Elf.PF_R | Elf.PF_W | Elf.PF_X),
        /** Written by the loader, and read-only afterwards. */
        RELRO(Elf.PF_R | Elf.PF_W),
        VARIABLES(Elf.PF_R | Elf.PF_W);

        final int permissions;

        Load(int permissions) {
            this.permissions = permissions;
        }

        static Load of(OutputSection section) {
            if (section.has(Elf.SHF_EXECINSTR)) {
                return section.has(Elf.SHF_WRITE) ? WRITABLE_CODE : CODE;
            }
            if (!section.has(Elf.SHF_WRITE)) {
                return CONSTANTS;
            }
            return switch (section.name) {
                case ".dynamic",
                        Relocator.GOT,
                        MergedSections.RELRO_DATA,
                        MergedSections.INIT_ARRAY,
                        MergedSections.FINI_ARRAY -> RELRO;
                default -> VARIABLES;
            };
        }
    }

    private final ElfClass elfClass;
    private final Map<Load, List<OutputSection>> loads = new EnumMap<>(Load.class);
    private final List<OutputSection> notes = new ArrayList<>();
    private final List<OutputSection> unloaded = new ArrayList<>();
    private final OutputSection relroPadding =
            new OutputSection(".relro_padding", Elf.SHT_NOBITS, Elf.SHF_ALLOC | Elf.SHF_WRITE, 1, 0);
    private long address;
    private long offset;

    SegmentLayout(ElfClass elfClass, List<OutputSection> sections) {
        this.elfClass = elfClass;
        List<OutputSection> stored = new ArrayList<>();
        List<OutputSection> zeros = new ArrayList<>();
        for (OutputSection section : sections) {
            if (!section.has(Elf.SHF_ALLOC)) {
                unloaded.add(section);
            } else if (section.type == Elf.SHT_NOTE) {
                notes.add(section);
            } else {
                (section.type == Elf.SHT_NOBITS ? zeros : stored).add(section);
            }
        }
        // Zeros take no room in the file, so they have to end their segment.
        for (List<OutputSection> kind : List.of(notes, stored, zeros)) {
            for (OutputSection section : kind) {
                members(Load.of(section)).add(section);
            }
        }
        members(Load.RELRO).add(relroPadding);
    }

    /** Returns the sections in the order of the file. */
    List<OutputSection> sections() {
        List<OutputSection> all = new ArrayList<>();
        for (List<OutputSection> members : loads.values()) {
            all.addAll(members);
        }
        all.addAll(unloaded);
        return all;
    }

    /** Places the loaded sections, and returns the program headers. */
    List<ElfSegment> assignAddresses() {
        int count = FIXED_SEGMENTS + loads.size() + notes.size();
        if (count > MAX_SEGMENTS) {
            throw new ObjectFileException(notes.size() + " note sections are too many to link; join them");
        }
        long headers = elfClass.headerSize();
        long tableSize = (long) count * elfClass.programHeaderSize();
        address = headers + tableSize;
        offset = address;

        List<ElfSegment> segments = new ArrayList<>();
        List<ElfSegment> views = new ArrayList<>();
        segments.add(
                new ElfSegment(Elf.PT_PHDR, Elf.PF_R, headers, headers, tableSize, tableSize, elfClass.wordSize()));
        for (Map.Entry<Load, List<OutputSection>> entry : loads.entrySet()) {
            ElfSegment load = place(entry.getKey(), entry.getValue(), views);
            segments.add(load);
            if (entry.getKey() == Load.RELRO) {
                views.add(new ElfSegment(
                        Elf.PT_GNU_RELRO,
                        Elf.PF_R,
                        load.offset(),
                        load.address(),
                        load.fileSize(),
                        load.memorySize(),
                        1));
            }
        }
        segments.addAll(views);
        segments.add(new ElfSegment(Elf.PT_GNU_STACK, Elf.PF_R | Elf.PF_W, 0, 0, 0, 0, 0));
        for (OutputSection note : notes) {
            segments.add(covering(note, Elf.PT_NOTE, Elf.PF_R));
        }
        return segments;
    }

    private ElfSegment place(Load load, List<OutputSection> members, List<ElfSegment> views) {
        long alignment = PAGE_SIZE;
        for (OutputSection section : members) {
            alignment = Math.max(alignment, section.alignment);
        }
        ByteSink.checkedSize(alignment);
        // The first segment holds the headers too. Each other starts a new page of memory but not of the file.
        long startOffset = 0;
        long startAddress = 0;
        if (load != Load.CONSTANTS) {
            offset = OutputSection.alignUp(offset, members.get(0).alignment);
            address = OutputSection.alignUp(address, alignment) + offset % alignment;
            startOffset = offset;
            startAddress = address;
        }
        for (OutputSection section : members) {
            if (section == relroPadding) {
                section.reservedSize = -address & (PAGE_SIZE - 1);
            }
            section.address = OutputSection.alignUp(address, section.alignment);
            section.offset = section.type == Elf.SHT_NOBITS ? offset : startOffset + section.address - startAddress;
            if (section.size() > MAX_ADDRESS - section.address) {
                throw new ObjectFileException(section.name + ": the section is larger than the address space");
            }
            address = section.address + section.size();
            offset = section.offset + section.fileSize();
            if (section.type == Elf.SHT_DYNAMIC) {
                views.add(covering(section, Elf.PT_DYNAMIC, load.permissions));
            }
        }
        return new ElfSegment(
                Elf.PT_LOAD,
                load.permissions,
                startOffset,
                startAddress,
                offset - startOffset,
                address - startAddress,
                alignment);
    }

    private static ElfSegment covering(OutputSection section, int type, int permissions) {
        return new ElfSegment(
                type, permissions, section.offset, section.address, section.size(), section.size(), section.alignment);
    }

    private List<OutputSection> members(Load load) {
        return loads.computeIfAbsent(load, unused -> new ArrayList<>());
    }
}
