package dev.targetry.elf;

/**
 * A program header.
 *
 * @param type a {@code PT_} constant
 * @param flags {@code PF_} constants
 * @param offset where the segment starts in the file
 * @param address where it is loaded
 * @param fileSize its bytes in the file
 * @param memorySize its bytes in memory
 * @param alignment the modulus to which offset and address agree
 */
public record ElfSegment(
        int type, int flags, long offset, long address, long fileSize, long memorySize, long alignment) {}
