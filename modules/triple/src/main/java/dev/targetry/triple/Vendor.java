package dev.targetry.triple;

import java.util.List;

/** The second component of a triple. */
public enum Vendor {
    UNKNOWN("unknown"),
    AMD("amd"),
    APPLE("apple"),
    CSR("csr"),
    FSL("fsl"),
    IBM("ibm"),
    IMG("img"),
    INTEL("intel"),
    MESA("mesa"),
    META("meta"),
    MTI("mti"),
    NVIDIA("nvidia"),
    OE("oe"),
    PC("pc"),
    SCEI("scei", "sie"),
    SUSE("suse");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> spellings;

    Vendor(String... spellings) {
        this.spellings = List.of(spellings);
    }

    List<String> spellings() {
        return spellings;
    }

    /** Returns LLVM's name. */
    @Override
    public String toString() {
        return spellings.get(0);
    }
}
