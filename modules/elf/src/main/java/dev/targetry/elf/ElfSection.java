package dev.targetry.elf;

/**
 * A section header. {@link ElfFile#contents} gives the section's bytes.
 *
 * @param index its place in the section header table
 * @param name its name
 * @param type an {@code SHT_} constant
 * @param flags {@code SHF_} constants
 * @param address where it is loaded, or zero
 * @param offset where it starts in the file
 * @param size its size in bytes
 * @param link the index of a related section
 * @param info a number whose meaning depends on the type
 * @param alignment the alignment of its address
 * @param entrySize the size of its entries, or zero
 */
public record ElfSection(
        int index,
        String name,
        int type,
        long flags,
        long address,
        long offset,
        long size,
        int link,
        int info,
        long alignment,
        long entrySize) {}
