package dev.targetry.amdgpu.codegen.directive;

import dev.targetry.amdgpu.CodeObjectVersion;
import dev.targetry.amdgpu.IsaName;
import dev.targetry.amdgpu.TargetFeature;
import dev.targetry.amdgpu.codegen.kernel.Gpu;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.codegen.spi.Tokens;
import dev.targetry.objectwriter.ElfTarget;
import dev.targetry.registry.SubtargetRequest;
import dev.targetry.registry.TargetException;
import dev.targetry.triple.Os;

/** The GPU that one program is for. Its directives may name the processor, its modes and the code object version. */
public final class ProgramTarget {
    private final Emitter out;
    private Gpu gpu;
    private boolean stated;
    private boolean refusedDefault;

    public ProgramTarget(Gpu initial, Emitter out) {
        this.gpu = initial;
        this.out = out;
        if (isNamed()) {
            PredefinedSymbols.define(gpu, out);
        } else {
            out.atEnd(this::requireNamed);
        }
    }

    /** Returns the GPU, which is only a stand-in until something {@linkplain #isNamed names} the processor. */
    public Gpu current() {
        return gpu;
    }

    /** Whether the processor was chosen, and is not just the triple's default. */
    public boolean isNamed() {
        return !gpu.subtarget().isDefaultProcessor();
    }

    /** Refuses to guess the processor. The error is raised only once, not for every statement. */
    public void requireNamed() {
        if (!isNamed() && !refusedDefault) {
            refusedDefault = true;
            throw new AssemblyException(
                    "nothing names the processor; pass -mcpu=gfx942, or in Java configure(\"gfx942\"),"
                            + " or start the file with .amdgcn_target");
        }
    }

    /** {@code .amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack+"} */
    void targetDirective(Tokens in) {
        int mark = in.mark();
        boolean wasNamed = isNamed();
        try {
            IsaName name = IsaName.parse(in.readString());
            if (!wasNamed || !name.equals(gpu.configuration().isaName())) {
                change(gpu.configuration().requestFor(name));
            }
        } catch (TargetException e) {
            throw in.error(mark, String.valueOf(e.getMessage()));
        }
        stated = true;
        describeObject();
        if (!wasNamed) {
            PredefinedSymbols.define(gpu, out);
        }
    }

    /** {@code .amdhsa_code_object_version 5} */
    void versionDirective(Tokens in) {
        int mark = in.mark();
        String number = Long.toString(in.readAbsolute());
        if (!number.equals(
                Integer.toString(gpu.configuration().codeObjectVersion().number()))) {
            try {
                change(gpu.subtarget().request().withOption(CodeObjectVersion.OPTION, number));
            } catch (TargetException e) {
                throw in.error(mark, String.valueOf(e.getMessage()));
            }
        }
    }

    private void change(SubtargetRequest request) {
        gpu = new Gpu(gpu.subtarget().reconfigure(request));
        describeObject();
    }

    private void describeObject() {
        ElfTarget elf = gpu.subtarget().require(ElfTarget.class);
        // The flags of gfx12-5-generic say "any sramecc", which its target ID cannot. In LLVM a stated target ID wins.
        if (stated && !gpu.configuration().processor().supports(TargetFeature.SRAMECC)) {
            int sramecc = gpu.os() == Os.AMDHSA ? 0xc00 : 0x200;
            elf = elf.toBuilder().flags(elf.flags() & ~sramecc).build();
        }
        out.elfTarget(elf);
    }
}
