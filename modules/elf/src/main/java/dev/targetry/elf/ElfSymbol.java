package dev.targetry.elf;

import org.jspecify.annotations.Nullable;

/**
 * An entry of a symbol table.
 *
 * @param name its name; a section symbol has its section's
 * @param binding an {@code STB_} constant
 * @param type an {@code STT_} constant
 * @param other {@code st_other}: the visibility and the target's own bits
 * @param sectionIndex {@code st_shndx} as stored: an index, or an {@code SHN_} constant
 * @param section the section that defines it, or null if it is undefined, absolute or common
 * @param value its address, or its offset within the section in a relocatable object
 * @param size its size in bytes
 */
public record ElfSymbol(
        String name,
        int binding,
        int type,
        int other,
        int sectionIndex,
        @Nullable ElfSection section,
        long value,
        long size) {
    /** Returns an {@code STV_} constant. */
    public int visibility() {
        return other & 3;
    }
}
