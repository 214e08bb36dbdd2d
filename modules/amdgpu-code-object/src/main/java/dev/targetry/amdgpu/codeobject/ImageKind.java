package dev.targetry.amdgpu.codeobject;

/** The form that GPU code has. */
public enum ImageKind {
    /** Machine code in an ELF code object. */
    ELF("elf", "hsaco"),
    /** LLVM bitcode, which a linker has yet to compile. */
    BITCODE("bitcode", "bc"),
    /** SPIR-V, which the runtime compiles for whichever GPU it finds. */
    SPIR_V("spir-v", "spv");

    private final String label;
    private final String extension;

    ImageKind(String label, String extension) {
        this.label = label;
        this.extension = extension;
    }

    /** Returns the usual extension of such a file, without the dot. */
    public String extension() {
        return extension;
    }

    @Override
    public String toString() {
        return label;
    }
}
