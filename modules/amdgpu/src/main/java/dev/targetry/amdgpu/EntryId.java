package dev.targetry.amdgpu;

import dev.targetry.registry.TargetException;
import dev.targetry.triple.Arch;
import dev.targetry.triple.Triple;
import java.util.Arrays;
import java.util.Optional;

/**
 * The name of an entry in a clang offload bundle, such as {@code hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+}. Bundles also
 * hold entries for the host, for SPIR-V and for GPUs newer than this library, so the target is kept as text.
 *
 * @param kind the offload kind: {@code host}, {@code hip}, {@code hipv4}, {@code hcc} or {@code openmp}
 * @param triple the triple, without an empty fourth component
 * @param gpuName what follows the triple; empty for the host
 */
public record EntryId(String kind, Triple triple, String gpuName) {
    /**
     * Reads an ID whose triple has four components, or three as older compilers wrote it.
     *
     * @throws TargetException if there is no kind and triple
     */
    public static EntryId parse(String text) {
        String[] parts = text.split("-", 6);
        if (parts.length < 4 || parts[0].isEmpty()) {
            throw new TargetException("bundle entry ID '" + text + "': malformed; it needs a kind and a triple,"
                    + " as in hipv4-amdgcn-amd-amdhsa--gfx90a");
        }
        // A target ID may hold dashes itself, so it is told from an environment by how it starts.
        boolean threeComponents = parts.length == 4 || startsTargetId(parts[4]);
        int targetStart = threeComponents ? 4 : 5;
        int tripleEnd = threeComponents || parts[4].isEmpty() ? 4 : 5;
        return new EntryId(parts[0], Triple.parse(join(parts, 1, tripleEnd)), join(parts, targetStart, parts.length));
    }

    private static boolean startsTargetId(String part) {
        return part.startsWith("gfx") || part.startsWith("sm_") || ProcessorTable.named(part.split(":", 2)[0]) != null;
    }

    private static String join(String[] parts, int from, int to) {
        return String.join("-", Arrays.asList(parts).subList(from, to));
    }

    /** Tells whether this is the entry for the host's code. */
    public boolean isHost() {
        return kind.equals("host");
    }

    /** Tells whether the entry holds SPIR-V, which the runtime compiles for whichever GPU it finds. */
    public boolean isSpirV() {
        return triple.arch() == Arch.SPIRV64;
    }

    /** Returns the target ID, if the entry is for an AMD GPU and names one that is valid and known. */
    public Optional<TargetId> targetId() {
        try {
            return Optional.of(
                    IsaName.parse(toString().substring(kind.length() + 1)).targetId());
        } catch (TargetException notAKnownGpu) {
            return Optional.empty();
        }
    }

    /** Returns the form with four triple components, which clang writes today. */
    @Override
    public String toString() {
        return String.join(
                "-", kind, triple.archName(), triple.vendorName(), triple.osName(), triple.environmentName(), gpuName);
    }
}
