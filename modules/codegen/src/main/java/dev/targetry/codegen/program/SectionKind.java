package dev.targetry.codegen.program;

import static dev.targetry.elf.Elf.SHF_ALLOC;
import static dev.targetry.elf.Elf.SHF_EXCLUDE;
import static dev.targetry.elf.Elf.SHF_EXECINSTR;
import static dev.targetry.elf.Elf.SHF_MERGE;
import static dev.targetry.elf.Elf.SHF_STRINGS;
import static dev.targetry.elf.Elf.SHF_TLS;
import static dev.targetry.elf.Elf.SHF_WRITE;
import static dev.targetry.elf.Elf.SHT_FINI_ARRAY;
import static dev.targetry.elf.Elf.SHT_INIT_ARRAY;
import static dev.targetry.elf.Elf.SHT_NOBITS;
import static dev.targetry.elf.Elf.SHT_NOTE;
import static dev.targetry.elf.Elf.SHT_PREINIT_ARRAY;
import static dev.targetry.elf.Elf.SHT_PROGBITS;

/**
 * What a section holds.
 *
 * @param type an {@code SHT_} constant
 * @param flags {@code SHF_} constants
 * @param entrySize the size of each entry, or zero
 */
public record SectionKind(int type, long flags, long entrySize) {
    /** Text that a linker may merge, and that is not loaded. */
    public static final SectionKind STRINGS = new SectionKind(SHT_PROGBITS, SHF_MERGE | SHF_STRINGS, 1);

    private static final long CODE = SHF_ALLOC | SHF_EXECINSTR;
    private static final long DATA = SHF_ALLOC | SHF_WRITE;

    /** What a name implies even when flags are given: {@code .text.hot} is code (ELF gABI, "Special Sections"). */
    public static SectionKind implied(String name) {
        int dot = name.indexOf('.', 1);
        return switch (dot < 0 ? name : name.substring(0, dot)) {
            case ".text" -> progbits(CODE);
            case ".rodata" -> progbits(SHF_ALLOC);
            case ".data" -> progbits(DATA);
            case ".tdata" -> progbits(DATA | SHF_TLS);
            case ".bss" -> new SectionKind(SHT_NOBITS, DATA, 0);
            case ".tbss" -> new SectionKind(SHT_NOBITS, DATA | SHF_TLS, 0);
            case ".init_array" -> new SectionKind(SHT_INIT_ARRAY, DATA, 0);
            case ".fini_array" -> new SectionKind(SHT_FINI_ARRAY, DATA, 0);
            case ".preinit_array" -> new SectionKind(SHT_PREINIT_ARRAY, DATA, 0);
            default ->
                switch (name) {
                    case ".init", ".fini" -> progbits(CODE);
                    case ".rodata1" -> progbits(SHF_ALLOC);
                    case ".data1" -> progbits(DATA);
                    default -> new SectionKind(name.startsWith(".note") ? SHT_NOTE : SHT_PROGBITS, 0, 0);
                };
        };
    }

    /** What a section of this name is when the program says nothing more about it. */
    public static SectionKind usual(String name) {
        long splitDebug = name.startsWith(".debug_") && name.endsWith(".dwo") ? SHF_EXCLUDE : 0;
        return switch (name) {
            case ".debug_str", ".debug_line_str", ".debug_str.dwo" ->
                new SectionKind(SHT_PROGBITS, STRINGS.flags | splitDebug, 1);
            case ".rodata.cst4", ".rodata.cst8", ".rodata.cst16", ".rodata.cst32" ->
                new SectionKind(SHT_PROGBITS, SHF_ALLOC | SHF_MERGE, Long.parseLong(name.substring(11)));
            case ".eh_frame", ".gcc_except_table" -> progbits(SHF_ALLOC);
            default -> splitDebug != 0 ? progbits(splitDebug) : implied(name);
        };
    }

    private static SectionKind progbits(long flags) {
        return new SectionKind(SHT_PROGBITS, flags, 0);
    }
}
