package dev.targetry.elf;

/** The width of a file's addresses, which fixes the size of each of its records. */
public enum ElfClass {
    /** 32-bit addresses. */
    ELF32(1, 4, 32, 16),
    /** 64-bit addresses. */
    ELF64(2, 8, 56, 24);

    private final int number;
    private final int wordSize;
    private final int programHeaderSize;
    private final int symbolSize;

    ElfClass(int number, int wordSize, int programHeaderSize, int symbolSize) {
        this.number = number;
        this.wordSize = wordSize;
        this.programHeaderSize = programHeaderSize;
        this.symbolSize = symbolSize;
    }

    /** Returns the value of the {@code EI_CLASS} byte. */
    public int number() {
        return number;
    }

    /** Returns the bytes in an address or a file offset. */
    public int wordSize() {
        return wordSize;
    }

    /** Returns the bytes in the file header. */
    public int headerSize() {
        return 40 + 3 * wordSize;
    }

    /** Returns the bytes in one section header. */
    public int sectionHeaderSize() {
        return 16 + 6 * wordSize;
    }

    /** Returns the bytes in one program header. */
    public int programHeaderSize() {
        return programHeaderSize;
    }

    /** Returns the bytes in one symbol. */
    public int symbolSize() {
        return symbolSize;
    }

    /** Returns how many low bits of a relocation's info word hold its type; the rest hold its symbol. */
    public int relocationTypeBits() {
        return this == ELF32 ? 8 : 32;
    }
}
