package dev.targetry.elf;

/** Uses all of the reader on arbitrary bytes. It is also a target for Jazzer. */
public final class ElfFuzzer {
    private ElfFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        accepts(bytes);
    }

    /** Any exception but the documented one escapes. */
    static boolean accepts(byte[] bytes) {
        try {
            ElfFile elf = ElfFile.of(bytes);
            elf.extent();
            elf.symbols();
            elf.notes();
            for (ElfSection section : elf.sections()) {
                if (section.type() == Elf.SHT_REL || section.type() == Elf.SHT_RELA) {
                    elf.relocations(section);
                }
            }
            return true;
        } catch (ElfFormatException expected) {
            return false;
        }
    }
}
