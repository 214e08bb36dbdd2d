package dev.targetry.amdgpu.codegen.isa;

/** The kinds of numbered register. */
public enum RegisterFile {
    /** Vector registers. */
    VGPR("v"),
    /** Accumulation registers. */
    AGPR("a"),
    /** Scalar registers. */
    SGPR("s"),
    /** The trap handler's scalar registers. */
    TTMP("ttmp");

    private final String prefix;

    RegisterFile(String prefix) {
        this.prefix = prefix;
    }

    /** What comes before the number in assembly text. */
    public String prefix() {
        return prefix;
    }

    boolean isVector() {
        return this == VGPR || this == AGPR;
    }
}
