package dev.targetry.elf;

/** Bytes are truncated, damaged or not ELF. The message names the file and the offset. */
public final class ElfFormatException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    ElfFormatException(String message) {
        super(message);
    }
}
