package dev.targetry.amdgpu;

/**
 * The version of an instruction set: 9.0.10 for gfx90a. It does not identify a generic processor, which shares its
 * version with a real one.
 *
 * @param major the generation's number, or 0 for an R600 processor
 * @param minor the family within the generation
 * @param stepping the chip within the family
 */
public record IsaVersion(int major, int minor, int stepping) {
    /** Decodes {@code gfx_target_version} of the kernel driver's topology, where 90010 is 9.0.10. */
    public static IsaVersion fromGfxTargetVersion(int number) {
        return new IsaVersion(number / 10_000, number / 100 % 100, number % 100);
    }

    static IsaVersion ofDotted(String text) {
        String[] parts = text.split("\\.", -1);
        return new IsaVersion(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
    }

    /** Returns the name that a processor of this version has, whether or not there is one. */
    public String processorName() {
        return "gfx" + major + Integer.toHexString(minor) + Integer.toHexString(stepping);
    }

    /** Returns the form that {@code HSA_OVERRIDE_GFX_VERSION} takes. */
    @Override
    public String toString() {
        return major + "." + minor + "." + stepping;
    }
}
