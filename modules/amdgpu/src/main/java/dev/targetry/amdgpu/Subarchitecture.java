package dev.targetry.amdgpu;

import dev.targetry.registry.TargetException;
import dev.targetry.triple.Arch;
import dev.targetry.triple.Os;
import dev.targetry.triple.SubArch;
import dev.targetry.triple.Triple;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What a triple's architecture says about the processor: nothing, a family such as {@code amdgpu9}, or one GPU. */
final class Subarchitecture {
    /** The architectures without a subarchitecture, which are also the names of the targets. */
    static final List<String> PLAIN_NAMES = List.of(AmdgpuProvider.NAME, "amdgcn", R600Provider.NAME);

    private final Triple triple;

    /** The canonical spelling, or empty if the triple has no subarchitecture. */
    private final String name;

    Subarchitecture(Triple triple) {
        this.triple = triple;
        if (triple.arch() != Arch.AMDGPU && triple.arch() != Arch.R600) {
            throw new TargetException("triple '" + triple + "': not an AMD GPU; start it with amdgcn, amdgpu or r600");
        }
        // LLVM takes the GPU in an ISA name for an unknown environment, and goes on with its default processor.
        int gpu = triple.toString().indexOf("-gfx");
        if (gpu >= 0) {
            throw new TargetException(
                    "triple '" + triple + "': a triple cannot name the GPU; end it after the system, and give '"
                            + triple.toString().substring(gpu + 1) + "' as the processor (-mcpu)");
        }
        name = triple.subArch() == SubArch.NONE ? "" : AmdgpuProvider.NAME + triple.subArch();
        if (name.isEmpty() && !PLAIN_NAMES.contains(triple.archName())) {
            throw new TargetException("triple '" + triple + "': unknown subarchitecture; "
                    + Advice.nearest(triple.archName(), knownNames(), "write amdgpu, and name the GPU with -mcpu"));
        }
    }

    private static Set<String> knownNames() {
        var names = new TreeSet<String>();
        for (Processor processor : Processor.all()) {
            processor.subarch().ifPresent(subarch -> names.addAll(List.of(subarch, processor.family())));
        }
        return names;
    }

    /** Returns the one GPU or the family's generic processor. Families before gfx9 have none. */
    Optional<Processor> processor() {
        return Optional.ofNullable(ProcessorTable.withSubarch(name));
    }

    /** Returns what LLVM's backend settles for when nothing names a processor: the oldest that fits. */
    Processor fallback() {
        if (name.isEmpty()) {
            return Processor.of(triple.arch() == Arch.R600 ? "r600" : triple.os() == Os.AMDHSA ? "gfx700" : "gfx600");
        }
        return admitted().get(0);
    }

    boolean admits(Processor processor) {
        if (name.isEmpty()) {
            return processor.isGcn() == (triple.arch() == Arch.AMDGPU);
        }
        return name.equals(processor.family())
                || name.equals(processor.subarch().orElse(""));
    }

    void require(Processor processor) {
        if (!admits(processor)) {
            String fitting = processor.subarch().orElse(processor.targetName());
            String choices = name.isEmpty() ? "" : ", or choose " + Advice.list(", ", admitted());
            throw new TargetException("processor '" + processor + "': does not belong to '" + triple.archName()
                    + "'; start the triple with " + fitting + choices);
        }
    }

    private List<Processor> admitted() {
        return Processor.all().stream().filter(this::admits).toList();
    }
}
