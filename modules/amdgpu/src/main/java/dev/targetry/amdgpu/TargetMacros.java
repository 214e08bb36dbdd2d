package dev.targetry.amdgpu;

import dev.targetry.registry.Subtarget;
import dev.targetry.registry.TargetException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;

/**
 * The macros that clang predefines for an AMD GPU, such as {@code __amdgcn_target_id__}. It is a capability of {@code
 * amdgpu} and {@code r600}.
 *
 * <pre>{@code
 * Map<String, String> macros = gpu.require(TargetMacros.class).withFlags("-munsafe-fp-atomics").definitions();
 * }</pre>
 */
public final class TargetMacros {
    private final List<String> flags;
    private final ClangFlags parsed;
    private final ClangRelease release;

    private TargetMacros(List<String> flags, ClangRelease release) {
        this.flags = List.copyOf(flags);
        this.parsed = new ClangFlags(this.flags);
        this.release = release;
    }

    /**
     * Starts from clang's own flags alone, which also reaches processors that only older releases take. Without {@code
     * --target=}, the triple is {@code amdgcn-amd-amdhsa}.
     *
     * @throws TargetException if the effect of a flag is not known
     */
    public static TargetMacros forFlags(List<String> flags) {
        return new TargetMacros(flags, ClangRelease.LATEST);
    }

    static TargetMacros of(Subtarget subtarget) {
        AmdgpuConfiguration gpu = subtarget.require(AmdgpuConfiguration.class);
        List<String> flags = new ArrayList<>();
        // Spelled so that every release knows it; the subarchitecture has gone into the processor.
        flags.add(gpu.processor().isGcn() ? "--target=amdgcn-amd-amdhsa" : "--target=r600");
        if (!gpu.isDefaultProcessor()) {
            flags.add("-mcpu=" + gpu.targetId());
        }
        if (gpu.wavefrontSize() != gpu.processor().defaultWavefrontSize()) {
            flags.add("-mwavefrontsize64");
        }
        if (gpu.features().contains("+cumode")) {
            flags.add("-mcumode");
        }
        return forFlags(flags);
    }

    /**
     * Returns a copy with more of clang's flags, such as {@code -mcumode}. Of two opposite ones, the last wins.
     *
     * @throws TargetException if the effect of a flag is not known
     */
    public TargetMacros withFlags(String... more) {
        List<String> all = new ArrayList<>(flags);
        Collections.addAll(all, more);
        return new TargetMacros(all, release);
    }

    /** Returns a copy that answers as another release would. */
    public TargetMacros withRelease(ClangRelease other) {
        return new TargetMacros(flags, other);
    }

    /**
     * Returns each macro's replacement text, sorted by name. Strings keep their quotes.
     *
     * @throws TargetException if that release would refuse the triple, the processor or a flag
     */
    public SortedMap<String, String> definitions() {
        return Collections.unmodifiableSortedMap(new MacroRules(parsed, release).apply());
    }
}
