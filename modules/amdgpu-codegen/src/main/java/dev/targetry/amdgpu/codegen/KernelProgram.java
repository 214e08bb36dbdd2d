package dev.targetry.amdgpu.codegen;

import dev.targetry.amdgpu.CodeObjectVersion;
import dev.targetry.amdgpu.abi.NoteType;
import dev.targetry.amdgpu.codegen.kernel.Gpu;
import dev.targetry.amdgpu.codegen.kernel.Notes;
import dev.targetry.amdgpu.codegen.metadata.Mapping;
import dev.targetry.amdgpu.codegen.metadata.Node;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.spi.Emitter;
import java.util.ArrayList;
import java.util.List;

/** What the kernels that one program builds have in common: the metadata note and the padding after their code. */
final class KernelProgram {
    private static final int CODE_END = 0xbf9f_0000;

    final Gpu gpu;
    final Emitter out;
    final ProgramEncoder encoder;
    private final List<Node> kernels = new ArrayList<>();
    private boolean insideKernel;

    KernelProgram(Gpu gpu, Emitter out, ProgramEncoder encoder) {
        this.gpu = gpu;
        this.out = out;
        this.encoder = encoder;
    }

    void beginKernel() {
        if (insideKernel) {
            throw new AssemblyException("a kernel cannot be defined inside another");
        }
        insideKernel = true;
    }

    void endKernel(Mapping description) {
        insideKernel = false;
        if (kernels.isEmpty()) {
            out.atEnd(this::finish);
        }
        kernels.add(description);
    }

    private void finish() {
        padCode();
        boolean isFive = gpu.configuration().codeObjectVersion().isAtLeast(CodeObjectVersion.V5);
        Mapping document = new Mapping()
                .put("amdhsa.kernels", new Node.Sequence(kernels))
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
