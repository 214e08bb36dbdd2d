package dev.targetry.elf;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A little-endian ELF file. Opening it reads the file header; each table is read when it is first asked for. Every
 * offset and count is checked against the file before anything is allocated, and any method throws {@link
 * ElfFormatException} if the part that it needs is damaged. Threads can share an instance.
 *
 * <pre>{@code
 * ElfFile elf = ElfFile.of(bytes);
 * byte[] code = elf.contents(elf.section(".text").orElseThrow()).toByteArray();
 * }</pre>
 */
public final class ElfFile {
    private static final int NOTE_HEADER_SIZE = 12;

    /** Where the file header says that a table of section or program headers is. */
    private record Table(long offset, int entrySize, int count) {}

    private final ByteRange bytes;
    private final ElfHeader header;
    private final Table segmentTable;
    private final Table sectionTable;
    private final int sectionNamesIndex;
    private final Map<Integer, List<ElfSymbol>> symbolTables = new ConcurrentHashMap<>();
    private volatile @Nullable List<ElfSection> sections;

    private ElfFile(ByteRange bytes) {
        this.bytes = bytes;
        ByteBuffer ident = bytes.read(0, Elf.EI_NIDENT, "the ELF identification");
        if (ident.getInt(0) != Elf.MAGIC) {
            throw bytes.error(0, "not an ELF file");
        }
        if (ident.get(5) != Elf.ELFDATA2LSB) {
            throw bytes.error(5, "not a little-endian ELF file");
        }
        ElfClass elfClass = switch (ident.get(4)) {
            case 1 -> ElfClass.ELF32;
            case 2 -> ElfClass.ELF64;
            default -> throw bytes.error(4, "unknown ELF class " + ident.get(4));
        };
        Fields in = new Fields(bytes.read(0, elfClass.headerSize(), "the ELF header"), elfClass);
        in.bytes().position(Elf.EI_NIDENT);
        int type = in.u16();
        int machine = in.u16();
        in.i32(); // e_version
        long entry = in.word();
        long segmentOffset = in.word();
        long sectionOffset = in.word();
        header = new ElfHeader(elfClass, ident.get(7) & 0xff, ident.get(8) & 0xff, type, machine, entry, in.i32());
        in.u16(); // e_ehsize
        segmentTable = new Table(segmentOffset, in.u16(), in.u16());
        sectionTable = new Table(sectionOffset, in.u16(), in.u16());
        sectionNamesIndex = in.u16();
    }

    /** Returns the ELF file that starts a range; other data may follow it. */
    public static ElfFile of(ByteRange bytes) {
        return new ElfFile(bytes);
    }

    /** Returns the ELF file in an array, which is not copied. */
    public static ElfFile of(byte[] bytes) {
        return of(ByteRange.of("ELF image", ByteBuffer.wrap(bytes)));
    }

    /** Returns the file header. */
    public ElfHeader header() {
        return header;
    }

    /** Returns all the sections by index, so starting with the null section. */
    public List<ElfSection> sections() {
        List<ElfSection> known = sections;
        if (known == null) {
            known = readSections();
            sections = known;
        }
        return known;
    }

    /** Returns the first section of this name. */
    public Optional<ElfSection> section(String name) {
        for (ElfSection section : sections()) {
            if (section.name().equals(name)) {
                return Optional.of(section);
            }
        }
        return Optional.empty();
    }

    /** Returns the bytes that a section has in the file, not yet read; none for a NOBITS section. */
    public ByteRange contents(ElfSection section) {
        return section.type() == Elf.SHT_NOBITS || section.type() == Elf.SHT_NULL
                ? bytes.slice(0, 0, "nothing")
                : bytes.slice(section.offset(), section.size(), "section " + section.index());
    }

    /** Returns the program headers. */
    public List<ElfSegment> segments() {
        List<ElfSegment> segments = new ArrayList<>();
        Fields in = read(segmentTable, segmentTable.count(), header.elfClass().programHeaderSize(), "program");
        while (in.hasRemaining()) {
            int type = in.i32();
            int wideFlags = in.isWide() ? in.i32() : 0;
            long offset = in.word();
            long address = in.word();
            in.word(); // p_paddr
            long fileSize = in.word();
            long memorySize = in.word();
            int flags = in.isWide() ? wideFlags : in.i32();
            segments.add(new ElfSegment(type, flags, offset, address, fileSize, memorySize, in.word()));
        }
        return Collections.unmodifiableList(segments);
    }

    /** Returns the entries of the full symbol table, or of the dynamic one in a stripped file, by index. */
    public List<ElfSymbol> symbols() {
        ElfSection dynamic = null;
        for (ElfSection section : sections()) {
            if (section.type() == Elf.SHT_SYMTAB) {
                return symbols(section);
            } else if (section.type() == Elf.SHT_DYNSYM) {
                dynamic = section;
            }
        }
        return dynamic == null ? List.of() : symbols(dynamic);
    }

    /** Returns the entries of a SYMTAB or DYNSYM section by index, so starting with the null symbol. */
    public List<ElfSymbol> symbols(ElfSection table) {
        return symbolTables.computeIfAbsent(table.index(), index -> readSymbols(table));
    }

    /** Returns the entries of a REL or RELA section, whose {@code info} is the index of the section that they patch. */
    public List<ElfRelocation> relocations(ElfSection table) {
        boolean hasAddends = table.type() == Elf.SHT_RELA;
        int typeBits = header.elfClass().relocationTypeBits();
        Fields in = entries(table, header.elfClass().wordSize() * (hasAddends ? 3 : 2));
        List<ElfSymbol> symbols = symbols(sectionAt(table.link(), table));
        List<ElfRelocation> relocations = new ArrayList<>();
        while (in.hasRemaining()) {
            long offset = in.word();
            long info = in.word();
            long symbol = info >>> typeBits;
            if (symbol >= symbols.size()) {
                throw bytes.error(table.offset(), "a relocation refers to symbol " + symbol + ", which does not exist");
            }
            relocations.add(new ElfRelocation(
                    offset,
                    (int) (info - (symbol << typeBits)),
                    symbols.get((int) symbol),
                    hasAddends ? OptionalLong.of(in.signedWord()) : OptionalLong.empty()));
        }
        return Collections.unmodifiableList(relocations);
    }

    /** Returns the notes of the NOTE sections, or of the NOTE segments in a file without sections. */
    public List<ElfNote> notes() {
        List<ElfNote> notes = new ArrayList<>();
        for (ElfSection section : sections()) {
            if (section.type() == Elf.SHT_NOTE) {
                readNotes(contents(section), section.alignment(), notes);
            }
        }
        if (sections().isEmpty()) {
            for (ElfSegment segment : segments()) {
                if (segment.type() == Elf.PT_NOTE) {
                    readNotes(contents(segment), segment.alignment(), notes);
                }
            }
        }
        return Collections.unmodifiableList(notes);
    }

    /**
     * Finds where the file ends, which ELF does not record, and so checks that no part of it is cut off.
     *
     * @return the end of the last table, section or segment
     */
    public long extent() {
        long end = header.elfClass().headerSize();
        for (ElfSection section : sections()) {
            end = Math.max(end, endOf(contents(section)));
            end = Math.max(end, sectionTable.offset() + (section.index() + 1L) * sectionTable.entrySize());
        }
        for (ElfSegment segment : segments()) {
            // A file of debugging information keeps segments whose bytes were taken out.
            end = segment.fileSize() == 0 ? end : Math.max(end, endOf(contents(segment)));
            end = Math.max(end, segmentTable.offset() + (long) segmentTable.count() * segmentTable.entrySize());
        }
        return end;
    }

    private long endOf(ByteRange part) {
        return part.start() - bytes.start() + part.size();
    }

    private ByteRange contents(ElfSegment segment) {
        return bytes.slice(segment.offset(), segment.fileSize(), "a segment");
    }

    private List<ElfSection> readSections() {
        if (sectionTable.offset() == 0) {
            return List.of();
        }
        int entrySize = header.elfClass().sectionHeaderSize();
        long count = sectionTable.count();
        int namesIndex = sectionNamesIndex;
        if (count == 0 || namesIndex == Elf.SHN_XINDEX) {
            // Numbers that do not fit in the file header are kept in the null section.
            ElfSection first = readSection(read(sectionTable, 1, entrySize, "section"), 0, null);
            count = count == 0 ? first.size() : count;
            namesIndex = namesIndex == Elf.SHN_XINDEX ? first.link() : namesIndex;
        }
        Fields in = read(sectionTable, count, entrySize, "section");
        Strings names = null;
        if (namesIndex != Elf.SHN_UNDEF) {
            if (namesIndex < 0 || namesIndex >= count) {
                throw bytes.error(0, "the section names are in section " + namesIndex + ", which does not exist");
            }
            in.bytes().position(namesIndex * entrySize);
            names = new Strings(contents(readSection(in, namesIndex, null)));
            in.bytes().rewind();
        }
        List<ElfSection> found = new ArrayList<>((int) count);
        while (in.hasRemaining()) {
            found.add(readSection(in, found.size(), names));
        }
        return Collections.unmodifiableList(found);
    }

    private static ElfSection readSection(Fields in, int index, @Nullable Strings names) {
        int nameOffset = in.i32();
        String name = names == null ? "" : names.at(nameOffset);
        return new ElfSection(
                index, name, in.i32(), in.word(), in.word(), in.word(), in.word(), in.i32(), in.i32(), in.word(),
                in.word());
    }

    private List<ElfSymbol> readSymbols(ElfSection table) {
        Fields in = entries(table, header.elfClass().symbolSize());
        Strings names = new Strings(contents(sectionAt(table.link(), table)));
        ByteRange largeIndices = bytes.slice(0, 0, "nothing");
        for (ElfSection section : sections()) {
            if (section.type() == Elf.SHT_SYMTAB_SHNDX && section.link() == table.index()) {
                largeIndices = contents(section);
            }
        }
        List<ElfSymbol> symbols = new ArrayList<>();
        while (in.hasRemaining()) {
            String name = names.at(in.i32());
            long narrowValue = in.isWide() ? 0 : in.word();
            long narrowSize = in.isWide() ? 0 : in.word();
            int info = in.u8();
            int other = in.u8();
            int index = in.u16();
            long value = in.isWide() ? in.word() : narrowValue;
            long size = in.isWide() ? in.word() : narrowSize;
            ElfSection section = null;
            if (index == Elf.SHN_XINDEX) {
                section = sectionAt(
                        largeIndices
                                .read(4L * symbols.size(), 4, "a section index")
                                .getInt(),
                        table);
            } else if (index != Elf.SHN_UNDEF && index < Elf.SHN_LORESERVE) {
                section = sectionAt(index, table);
            }
            int type = info & 0xf;
            name = type == Elf.STT_SECTION && section != null ? section.name() : name;
            symbols.add(new ElfSymbol(name, info >> 4, type, other, index, section, value, size));
        }
        return Collections.unmodifiableList(symbols);
    }

    private void readNotes(ByteRange range, long sectionAlignment, List<ElfNote> notes) {
        for (long at = 0; at < range.size(); ) {
            if (notes.size() > bytes.size() / NOTE_HEADER_SIZE) {
                throw range.error(at, "the note sections overlap");
            }
            ByteBuffer head = range.read(at, NOTE_HEADER_SIZE, "a note header");
            long ownerSize = Integer.toUnsignedLong(head.getInt());
            long size = Integer.toUnsignedLong(head.getInt());
            ByteRange name = range.slice(at + NOTE_HEADER_SIZE, Math.max(0, ownerSize - 1), "a note's owner");
            String owner = new String(name.toByteArray(), StandardCharsets.UTF_8);
            // Only GNU pads its notes to eight bytes; others use four whatever the section's alignment.
            int alignment = sectionAlignment == 8 && owner.equals("GNU") ? 8 : 4;
            long start = (at + NOTE_HEADER_SIZE + ownerSize + alignment - 1) & -alignment;
            notes.add(new ElfNote(owner, head.getInt(), range.slice(start, size, "a note")));
            at = (start + size + alignment - 1) & -alignment;
        }
    }

    private Fields read(Table table, long count, int entrySize, String kind) {
        String what = "the " + kind + " header table";
        if (count != 0 && table.entrySize() != entrySize) {
            throw bytes.error(0, what + " has entries of " + table.entrySize() + " bytes, not " + entrySize);
        }
        if (count < 0 || count > Integer.MAX_VALUE) {
            throw bytes.error(table.offset(), what + " claims " + Long.toUnsignedString(count) + " entries");
        }
        return new Fields(bytes.read(count == 0 ? 0 : table.offset(), count * entrySize, what), header.elfClass());
    }

    private Fields entries(ElfSection table, int entrySize) {
        ByteRange range = contents(table);
        if (range.size() % entrySize != 0) {
            throw range.error(0, "section " + table.index() + " is not a table of " + entrySize + "-byte entries");
        }
        return new Fields(range.read(0, range.size(), "section " + table.index()), header.elfClass());
    }

    private ElfSection sectionAt(int index, ElfSection referrer) {
        if (index < 0 || index >= sections().size()) {
            throw bytes.error(
                    referrer.offset(),
                    "section " + referrer.index() + " refers to section " + index + ", which does not exist");
        }
        return sections().get(index);
    }
}
