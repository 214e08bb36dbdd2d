package dev.targetry.elf;

import java.util.OptionalLong;

/**
 * An entry of a REL or RELA section.
 *
 * @param offset the place to patch: an offset within a section, or an address in a linked file
 * @param type the target's number for the relocation
 * @param symbol the symbol, which has an empty name if there is none
 * @param addend the addend; empty in a REL section, where it is in the place
 */
public record ElfRelocation(long offset, int type, ElfSymbol symbol, OptionalLong addend) {}
