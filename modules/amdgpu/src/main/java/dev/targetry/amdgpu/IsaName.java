package dev.targetry.amdgpu;

import dev.targetry.registry.TargetException;
import dev.targetry.triple.Arch;
import dev.targetry.triple.Os;
import dev.targetry.triple.Triple;

/**
 * A triple and a target ID in one word, such as {@code amdgcn-amd-amdhsa--gfx90a:xnack+}: the form that {@code
 * .amdgcn_target}, the {@code amdhsa.target} metadata and rocminfo use.
 *
 * @param triple the triple, kept with four components and {@code unknown} for an empty one, so that the spellings of
 *     LLVM 22 and 23 are equal
 * @param targetId the target ID
 */
public record IsaName(Triple triple, TargetId targetId) {
    private static final String UNKNOWN = "unknown";

    /**
     * Fills in the triple's empty components.
     *
     * @throws TargetException if the processor does not belong to the triple's architecture
     */
    public IsaName {
        new Subarchitecture(triple).require(targetId.processor());
        triple = Triple.parse(String.join(
                "-",
                triple.archName(),
                orUnknown(triple.vendorName()),
                orUnknown(triple.osName()),
                orUnknown(triple.environmentName())));
    }

    private static String orUnknown(String component) {
        return component.isEmpty() ? UNKNOWN : component;
    }

    /**
     * Reads either release's spelling. The processor may be left out if the subarchitecture names it.
     *
     * @throws TargetException if the text is malformed, or its parts are unknown or contradict each other
     */
    public static IsaName parse(String text) {
        String[] parts = text.split("-", 5);
        Triple triple = Triple.parse(parts.length < 5 ? "" : text.substring(0, text.length() - parts[4].length() - 1));
        if (triple.arch() != Arch.AMDGPU || parts[3].startsWith("gfx")) {
            throw new TargetException("target '" + text + "': malformed; write four triple components and a target ID,"
                    + " as in amdgcn-amd-amdhsa--gfx90a");
        }
        String id = parts[4];
        if (id.isEmpty() || id.startsWith(":")) {
            id = new Subarchitecture(triple)
                            .processor()
                            .orElseThrow(() -> new TargetException(
                                    "target '" + text + "': names no processor; add one after the fourth dash"))
                    + id;
        }
        return new IsaName(triple, TargetId.parse(id));
    }

    /** Returns the spelling of LLVM 22 and earlier, and of the ROCm runtime: {@code amdgcn-amd-amdhsa--gfx90a}. */
    public String toLegacyString() {
        String environment = triple.environmentName().equals(UNKNOWN) ? "" : triple.environmentName();
        return String.join("-", "amdgcn", triple.vendorName(), triple.osName(), environment, shownTargetId());
    }

    /**
     * Returns the spelling of LLVM 23: {@code amdgcn-amd-amdhsa-unknown-gfx90a}. As there, only amdhsa shows features.
     */
    @Override
    public String toString() {
        return triple + "-" + shownTargetId();
    }

    private String shownTargetId() {
        return triple.os() == Os.AMDHSA
                ? targetId.toString()
                : targetId.processor().name();
    }
}
