package dev.targetry.triple;

import java.util.Locale;

/** The format of object files. A triple that does not end with one has the default for its architecture and OS. */
public enum ObjectFormat {
    COFF,
    DXCONTAINER,
    ELF,
    GOFF,
    MACHO,
    SPIRV,
    WASM,
    XCOFF;

    private final String llvmName = name().toLowerCase(Locale.ROOT);

    /** Returns LLVM's name. */
    @Override
    public String toString() {
        return llvmName;
    }
}
