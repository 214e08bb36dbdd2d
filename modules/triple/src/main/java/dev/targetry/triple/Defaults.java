package dev.targetry.triple;

/** What a triple means where it is silent. */
final class Defaults {
    private Defaults() {}

    static ObjectFormat objectFormat(Arch arch, Vendor vendor, Os os) {
        return switch (arch) {
            case UNKNOWN, AARCH64, AARCH64_32, ARM, THUMB, X86, X86_64 ->
                os == Os.WINDOWS || os == Os.UEFI ? ObjectFormat.COFF : machOrElf(vendor, os);
            case POWERPC, POWERPC64 -> os == Os.AIX ? ObjectFormat.XCOFF : machOrElf(vendor, os);
            case MIPSEL -> os == Os.WINDOWS ? ObjectFormat.COFF : ObjectFormat.ELF;
            case S390X -> os == Os.ZOS ? ObjectFormat.GOFF : ObjectFormat.ELF;
            case WASM32, WASM64 -> ObjectFormat.WASM;
            case SPIRV, SPIRV32, SPIRV64 -> ObjectFormat.SPIRV;
            case DXIL -> ObjectFormat.DXCONTAINER;
            default -> ObjectFormat.ELF;
        };
    }

    /** The environment of a triple that is only an architecture: some MIPS names imply an ABI. */
    static Environment environment(String archName) {
        if (archName.startsWith("mipsn32")) {
            return Environment.GNUABIN32;
        }
        if (archName.startsWith("mips64") || archName.startsWith("mipsisa64")) {
            return Environment.GNUABI64;
        }
        return switch (archName) {
            case "mips", "mipsel", "mipsr6", "mipsr6el" -> Environment.GNU;
            default -> archName.startsWith("mipsisa32") ? Environment.GNU : Environment.UNKNOWN;
        };
    }

    /** Apple's firmware counts as one of its Darwin systems. */
    static boolean isDarwin(Vendor vendor, Os os) {
        return os.isDarwin() || (os == Os.FIRMWARE && vendor == Vendor.APPLE);
    }

    private static ObjectFormat machOrElf(Vendor vendor, Os os) {
        return isDarwin(vendor, os) ? ObjectFormat.MACHO : ObjectFormat.ELF;
    }
}
