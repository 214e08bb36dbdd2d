package dev.targetry.codegen;

/**
 * How line tables and {@code .debug_frame} are written.
 *
 * @param version the DWARF version, 2 to 5; a {@code .file 0} directive makes it 5
 * @param compilationDirectory what file names are relative to, unless {@code .file 0} says
 */
public record DwarfOptions(int version, String compilationDirectory) {
    /** Checks the version. */
    public DwarfOptions {
        if (version < 2 || version > 5) {
            throw new AssemblyException("DWARF version " + version + " does not exist; use 2, 3, 4 or 5");
        }
    }

    /** DWARF 5, in the working directory. */
    public static DwarfOptions defaults() {
        return new DwarfOptions(5, System.getProperty("user.dir"));
    }
}
