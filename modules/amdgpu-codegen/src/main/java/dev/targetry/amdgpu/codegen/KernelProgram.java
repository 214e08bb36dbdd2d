package dev.targetry.amdgpu.codegen;

import dev.targetry.amdgpu.CodeObjectVersion;
import dev.targetry.amdgpu.abi.KernelDescriptor;
import dev.targetry.amdgpu.abi.NoteType;
import dev.targetry.amdgpu.codegen.isa.RegisterUsage;
import dev.targetry.amdgpu.codegen.kernel.Gpu;
import dev.targetry.amdgpu.codegen.kernel.Notes;
import dev.targetry.amdgpu.codegen.metadata.Mapping;
import dev.targetry.amdgpu.codegen.metadata.Node;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.spi.Emitter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Ends a program that has built kernels: with the padding after their code, their descriptors and their note. */
final class KernelProgram {
    private static final int CODE_END = 0xbf9f_0000;

    final Gpu gpu;
    final Emitter out;
    private final ProgramEncoder encoder;
    private final List<Pending> kernels = new ArrayList<>();

    /** What the code outside all kernels needs. Any kernel may call it, and it may come after them. */
    private RegisterCounts callees = RegisterCounts.NONE;

    private boolean insideKernel;

    KernelProgram(Gpu gpu, Emitter out, ProgramEncoder encoder) {
        this.gpu = gpu;
        this.out = out;
        this.encoder = encoder;
    }

    RegisterUsage usage() {
        return encoder.usage();
    }

    void beginKernel() {
        if (insideKernel) {
            throw new AssemblyException("a kernel cannot be defined inside another");
        }
        insideKernel = true;
        callees = callees.with(encoder.takeRegisterCounts());
    }

    /**
     * Notes a kernel for the end of the program.
     *
     * @param describe given all that the kernel needs, emits its descriptor and returns its metadata
     */
    void endKernel(RegisterCounts reserved, Function<RegisterCounts, Mapping> describe) {
        insideKernel = false;
        if (kernels.isEmpty()) {
            out.atEnd(this::finish);
        }
        kernels.add(new Pending(reserved.with(encoder.takeRegisterCounts()), describe));
    }

    private record Pending(RegisterCounts own, Function<RegisterCounts, Mapping> describe) {}

    private void finish() {
        padCode();
        callees = callees.with(encoder.takeRegisterCounts());
        out.section(".rodata").align(KernelDescriptor.SIZE);
        List<Node> descriptions = new ArrayList<>();
        for (Pending kernel : kernels) {
            descriptions.add(kernel.describe.apply(kernel.own.with(callees)));
        }
        boolean isFive = gpu.configuration().codeObjectVersion().isAtLeast(CodeObjectVersion.V5);
        Mapping document = new Mapping()
                .put("amdhsa.kernels", new Node.Sequence(descriptions))
                .put("amdhsa.target", gpu.configuration().isaName().toString())
                .put("amdhsa.version", Node.Sequence.of(1, isFive ? 2 : 1));
        Notes.emit(out, gpu, NoteType.METADATA, document.toMessagePack());
    }

    /** Later processors fetch instructions ahead of the last one, and must not reach an unmapped page. */
    private void padCode() {
        boolean rdna = gpu.version().major() >= 10;
        int lines = rdna ? 3 : gpu.hasUnifiedRegisters() ? 16 : 0;
        if (lines > 0) {
            out.section(".text").align(gpu.instructionCacheLine());
            for (int i = 0; i < lines * gpu.instructionCacheLine(); i += Integer.BYTES) {
                out.emit(rdna ? CODE_END : AmdgpuBackend.NOP, Integer.BYTES);
            }
        }
    }
}
