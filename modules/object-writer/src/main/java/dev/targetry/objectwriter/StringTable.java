package dev.targetry.objectwriter;

import dev.targetry.elf.Elf;

/** A string table under construction. */
final class StringTable {
    final OutputSection section;

    StringTable(String name, long flags) {
        section = new OutputSection(name, Elf.SHT_STRTAB, flags, 1, 0);
        section.bytes.put8(0);
    }

    /** Appends a name and returns its offset. */
    int add(String name) {
        if (name.isEmpty()) {
            return 0;
        }
        int offset = section.bytes.size();
        section.bytes.putCString(name);
        return offset;
    }

    static String checkedName(String name) {
        if (name.indexOf('\0') >= 0) {
            throw new ObjectFileException("'" + name.replace("\0", "\\0") + "': a name cannot hold a zero byte");
        }
        return name;
    }
}
