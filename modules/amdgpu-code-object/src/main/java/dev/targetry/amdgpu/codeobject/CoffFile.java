package dev.targetry.amdgpu.codeobject;

import dev.targetry.elf.ByteRange;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Reads the section table of a Windows object or image (Microsoft's "PE Format"). */
final class CoffFile {
    private static final short DOS_MAGIC = 0x5a4d;
    private static final int PE_POINTER = 0x3c;
    private static final int PE_MAGIC = 0x4550;
    private static final int BIG_OBJECT_MAGIC = 0xffff0000;
    /** The first half of the class ID that tells a big object from an import library's member. */
    private static final long BIG_OBJECT_CLASS = 0x4ba9baeed1baa1c7L;

    private static final int HEADER_SIZE = 20;
    private static final int BIG_HEADER_SIZE = 56;
    private static final int SECTION_SIZE = 40;
    private static final int NAME_SIZE = 8;
    private static final int HAS_INITIALIZED_DATA = 0x40;
    private static final int DISCARDABLE = 0x0200_0000;
    private static final String BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    /** Where the tables are. The strings follow the symbols, and {@code strings} is zero if there are none. */
    private record Layout(long sections, long sectionCount, long strings) {}

    private CoffFile() {}

    static boolean recognizes(ByteRange bytes, ByteBuffer head) {
        if (head.getShort(0) == DOS_MAGIC) {
            return peHeader(bytes) != 0;
        }
        if (head.limit() < HEADER_SIZE) {
            return false;
        }
        // An object has no magic number: only its machine (x86, x64 or Arm64), and no optional header.
        return switch (Short.toUnsignedInt(head.getShort(0))) {
            case 0x14c, 0x8664, 0xaa64 -> head.getShort(2) != 0 && head.getShort(16) == 0;
            default -> head.getInt(0) == BIG_OBJECT_MAGIC && head.getLong(12) == BIG_OBJECT_CLASS;
        };
    }

    static List<HostFile.Section> sections(ByteRange bytes) {
        boolean isImage = bytes.read(0, Short.BYTES, "the header").getShort() == DOS_MAGIC;
        Layout layout = layout(bytes, isImage ? peHeader(bytes) : 0);
        ByteRange strings = bytes.slice(0, 0, "nothing");
        if (layout.strings() != 0) {
            long size = u32(bytes.read(layout.strings(), Integer.BYTES, "the string table"), 0);
            strings = bytes.slice(layout.strings(), size, "the string table");
        }
        ByteBuffer table = bytes.read(layout.sections(), layout.sectionCount() * SECTION_SIZE, "the section table");
        List<HostFile.Section> sections = new ArrayList<>();
        for (int at = 0; at < table.limit(); at += SECTION_SIZE) {
            long offset = u32(table, at + 20);
            ByteRange stored = bytes.slice(offset, offset == 0 ? 0 : u32(table, at + 16), "a section");
            // An image rounds the stored size up; the virtual size is exact.
            long size = isImage ? Math.min(stored.size(), u32(table, at + 8)) : stored.size();
            boolean isData = (table.getInt(at + 36) & (HAS_INITIALIZED_DATA | DISCARDABLE)) == HAS_INITIALIZED_DATA;
            String name = nameOf(Format.text(table, at, NAME_SIZE).split("\0", -1)[0], strings);
            sections.add(new HostFile.Section(name, stored.slice(0, size, "a section"), isData));
        }
        return sections;
    }

    /** Returns the offset of the COFF header of a PE image, or zero if the file is none. */
    private static long peHeader(ByteRange bytes) {
        if (!bytes.contains(PE_POINTER, Integer.BYTES)) {
            return 0;
        }
        long signature = u32(bytes.read(PE_POINTER, Integer.BYTES, "the DOS header"), 0);
        boolean found = bytes.contains(signature, Integer.BYTES)
                && bytes.read(signature, Integer.BYTES, "the PE signature").getInt() == PE_MAGIC;
        return found ? signature + Integer.BYTES : 0;
    }

    private static Layout layout(ByteRange bytes, long start) {
        ByteBuffer header = bytes.read(start, HEADER_SIZE, "the COFF header");
        if (header.getInt(0) == BIG_OBJECT_MAGIC) {
            header = bytes.read(start, BIG_HEADER_SIZE, "the COFF header");
            return new Layout(start + BIG_HEADER_SIZE, u32(header, 44), stringsAfterSymbols(header, 48, 20));
        }
        return new Layout(
                start + HEADER_SIZE + Short.toUnsignedInt(header.getShort(16)),
                Short.toUnsignedInt(header.getShort(2)),
                stringsAfterSymbols(header, 8, 18));
    }

    private static long stringsAfterSymbols(ByteBuffer header, int field, int symbolSize) {
        long symbols = u32(header, field);
        return symbols == 0 ? 0 : symbols + u32(header, field + Integer.BYTES) * symbolSize;
    }

    /** A long name is an offset into the strings: {@code /} and decimal digits, or {@code //} and base 64. */
    private static String nameOf(String field, ByteRange strings) {
        if (!field.startsWith("/") || strings.size() == 0) {
            return field;
        }
        String digits = field.startsWith("//") ? BASE64 : "0123456789";
        long offset = 0;
        for (int i = field.startsWith("//") ? 2 : 1; i < field.length(); i++) {
            offset = offset * digits.length() + digits.indexOf(field.charAt(i));
        }
        return Format.terminatedText(strings, offset, '\0');
    }

    private static long u32(ByteBuffer bytes, int offset) {
        return Integer.toUnsignedLong(bytes.getInt(offset));
    }
}
