package dev.targetry.saxpy;

import static dev.targetry.amdgpu.codegen.AmdgpuOperands.imm;
import static dev.targetry.amdgpu.codegen.Modifier.lgkmcnt;
import static dev.targetry.amdgpu.codegen.Modifier.vmcnt;

import dev.targetry.amdgpu.codegen.Axis;
import dev.targetry.amdgpu.codegen.Kernel;
import dev.targetry.amdgpu.codegen.KernelBuilder;
import dev.targetry.amdgpu.codegen.Register.Sgpr;
import dev.targetry.amdgpu.codegen.Register.Vgpr;
import dev.targetry.codegen.Assembler;
import dev.targetry.codegen.CodeBuilder;
import dev.targetry.codegen.Label;
import dev.targetry.objectwriter.ObjectFile;
import dev.targetry.registry.Subtarget;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.triple.Triple;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** {@code y[i] += a * x[i]} for {@code i < n}, where n is at most 2<sup>30</sup>, on gfx9, gfx10 and gfx11. */
public final class Saxpy {
    private static final int LOG2_WORKGROUP_SIZE = 8;

    private Saxpy() {}

    /** Takes a GPU and a file to write, which are {@code gfx942} and {@code saxpy.hsaco} by default. */
    public static void main(String[] arguments) throws IOException {
        String gpu = arguments.length > 0 ? arguments[0] : "gfx942";
        Path file = Path.of(arguments.length > 1 ? arguments[1] : "saxpy.hsaco");
        Files.write(file, build(assemblerFor(gpu)).toSharedObject());
    }

    static Assembler assemblerFor(String targetId) {
        Subtarget gpu = TargetRegistry.load()
                .lookupTarget(Triple.parse("amdgcn-amd-amdhsa"))
                .orElseThrow()
                .configure(targetId);
        return Assembler.of(gpu);
    }

    /** Builds the kernel for the assembler's GPU. */
    public static ObjectFile build(Assembler assembler) {
        return assembler.build(code -> KernelBuilder.of(code, "saxpy")
                .buffer("y")
                .buffer("x")
                .value("a", Float.BYTES)
                .value("n", Integer.BYTES)
                .workgroupSize(1 << LOG2_WORKGROUP_SIZE, 1, 1)
                .define(kernel -> body(code, kernel)));
    }

    private static void body(CodeBuilder code, Kernel kernel) {
        Sgpr buffers = kernel.newSgprs(4);
        Sgpr y = buffers.slice(0, 2);
        Sgpr x = buffers.slice(2, 2);
        Sgpr values = kernel.newSgprs(2);
        Sgpr a = values.get(0);
        Sgpr n = values.get(1);
        code.instruction("s_load_dwordx4", buffers, kernel.arguments(), kernel.offsetOf("y"));
        code.instruction("s_load_dwordx2", values, kernel.arguments(), kernel.offsetOf("a"));

        Vgpr i = kernel.newVgprs(1);
        Sgpr inRange = kernel.newLaneMask();
        Label done = code.newLabel();
        code.instruction(
                "v_lshl_or_b32", i, kernel.workgroupId(Axis.X), imm(LOG2_WORKGROUP_SIZE), kernel.workitemId(Axis.X));
        code.instruction("s_waitcnt", lgkmcnt(0));
        code.instruction("v_cmp_gt_u32", inRange, n, i);
        code.instruction("s_and_saveexec_b" + kernel.wavefrontSize(), inRange, inRange);
        code.instruction("s_cbranch_execz", done);

        Vgpr offset = kernel.newVgprs(1);
        Vgpr xi = kernel.newVgprs(1);
        Vgpr yi = kernel.newVgprs(1);
        code.instruction("v_lshlrev_b32", offset, imm(2), i);
        code.instruction("global_load_dword", xi, offset, x);
        code.instruction("global_load_dword", yi, offset, y);
        code.instruction("s_waitcnt", vmcnt(0));
        code.instruction("v_fma_f32", yi, a, xi, yi);
        code.instruction("global_store_dword", offset, yi, y);
        code.bind(done).instruction("s_endpgm");
    }
}
