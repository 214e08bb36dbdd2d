package dev.targetry.elf;

/**
 * What a file says that it is.
 *
 * @param elfClass the width of its addresses
 * @param osAbi {@code EI_OSABI}
 * @param abiVersion {@code EI_ABIVERSION}
 * @param type {@code e_type}, such as {@link Elf#ET_REL}
 * @param machine {@code e_machine}
 * @param entry the entry point, or zero
 * @param flags {@code e_flags}, whose meaning depends on the machine
 */
public record ElfHeader(ElfClass elfClass, int osAbi, int abiVersion, int type, int machine, long entry, int flags) {}
