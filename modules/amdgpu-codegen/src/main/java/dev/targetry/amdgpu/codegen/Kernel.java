package dev.targetry.amdgpu.codegen;

import static dev.targetry.amdgpu.codegen.AmdgpuOperands.imm;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.ttmp;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.v;

import dev.targetry.amdgpu.codegen.Register.Agpr;
import dev.targetry.amdgpu.codegen.Register.Sgpr;
import dev.targetry.amdgpu.codegen.Register.Vgpr;
import dev.targetry.amdgpu.codegen.isa.RegisterFile;
import dev.targetry.amdgpu.codegen.isa.RegisterUsage;
import dev.targetry.amdgpu.codegen.kernel.Gpu;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.CodeBuilder;
import dev.targetry.codegen.Expression;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the body of a kernel can ask: where the launch has put its values, and for registers of its own. {@link
 * KernelBuilder#define} lends one to a callback.
 *
 * <p>The {@code new} methods hand out registers in rising order, above those of the launch and any named so far, and
 * never take one back. A body may instead name registers by number. The kernel reserves all that were handed out or named, and also those
 * named by any code outside the kernels, which it might call.
 */
public final class Kernel {
    private static final int PACKED_ID_BITS = 10;
    private static final int NUMBERED_VECTOR_REGISTERS = 256;
    private static final int SGPRS_TO_INITIALIZE = 16;

    private final Gpu gpu;
    private final RegisterUsage named;
    private final KernelArguments arguments;
    private final int dimensions;
    private final Map<LaunchValue, Sgpr> received = new EnumMap<>(LaunchValue.class);
    private final List<Register> workgroupIds = new ArrayList<>();
    final int userSgprs;
    int sgprs;
    int vgprs;
    int agprs;

    /** Places the launch's values, and emits the instructions that take packed indices apart. */
    Kernel(KernelProgram program, KernelArguments arguments, Set<LaunchValue> wanted, int dimensions) {
        CodeBuilder code = program.out;
        this.gpu = program.gpu;
        this.named = program.usage();
        this.arguments = arguments;
        this.dimensions = dimensions;
        for (LaunchValue value : wanted) {
            if (value.key.userSgprs() > 0) {
                received.put(value, nextSgprs(value.key.userSgprs()));
            }
        }
        if (gpu.has("user-sgpr-init16-bug") && gpu.isWave32()) {
            // This hardware needs at least sixteen SGPRs to be initialized.
            sgprs = Math.max(sgprs, SGPRS_TO_INITIALIZE - dimensions);
        }
        userSgprs = sgprs;
        placeWorkgroupIds(code);
        if (wanted.contains(LaunchValue.SCRATCH_WAVE_OFFSET)) {
            received.put(LaunchValue.SCRATCH_WAVE_OFFSET, nextSgprs(1));
        }
        placeWorkitemIds(code);
    }

    private void placeWorkgroupIds(CodeBuilder code) {
        if (!gpu.has("architected-sgprs")) {
            for (int i = 0; i < dimensions; i++) {
                workgroupIds.add(nextSgprs(1));
            }
            return;
        }
        workgroupIds.add(ttmp(9));
        if (dimensions == 2) {
            workgroupIds.add(ttmp(7));
        } else if (dimensions == 3) {
            workgroupIds.addAll(List.of(nextSgprs(1), nextSgprs(1)));
            code.instruction("s_and_b32", workgroupIds.get(1), ttmp(7), imm(0xffff));
            code.instruction("s_lshr_b32", workgroupIds.get(2), ttmp(7), imm(Short.SIZE));
        }
    }

    private void placeWorkitemIds(CodeBuilder code) {
        vgprs = dimensions;
        if (dimensions > 1 && gpu.has("packed-tid")) {
            for (int i = dimensions - 1; i >= 0; i--) {
                code.instruction("v_bfe_u32", v(i), v(0), imm((long) i * PACKED_ID_BITS), imm(PACKED_ID_BITS));
            }
        }
    }

    /** Returns the SGPRs that hold a value which the kernel {@linkplain KernelBuilder#receive receives}. */
    public Sgpr received(LaunchValue value) {
        Sgpr register = received.get(value);
        if (register == null) {
            throw new AssemblyException("the kernel does not receive " + value + "; ask with KernelBuilder.receive");
        }
        return register;
    }

    /** Returns the two SGPRs that hold the address of the arguments. */
    public Sgpr arguments() {
        return received(LaunchValue.ARGUMENTS);
    }

    /** Returns an argument's distance in bytes from the start of the {@linkplain #arguments arguments}. */
    public Expression.Constant offsetOf(String argument) {
        return Expression.of(arguments.offsetOf(argument));
    }

    /** Returns the scalar register with the work-group's index in the grid; from gfx12 it may only be read. */
    public Register workgroupId(Axis axis) {
        return workgroupIds.get(index(axis));
    }

    /** Returns the VGPR with the work-item's index in its work-group. */
    public Vgpr workitemId(Axis axis) {
        return v(index(axis));
    }

    /** Returns the lanes of a wave: 32 or 64. */
    public int wavefrontSize() {
        return gpu.configuration().wavefrontSize();
    }

    /** Returns unused SGPRs, aligned as instructions need them. */
    public Sgpr newSgprs(int count) {
        sgprs = aligned(Math.max(sgprs, named.nextFree(RegisterFile.SGPR)), count > 2 ? 4 : count == 2 ? 2 : 1);
        return nextSgprs(count);
    }

    /** Returns unused SGPRs with a bit for each lane: one in wave32 and two in wave64. */
    public Sgpr newLaneMask() {
        return newSgprs(wavefrontSize() / Integer.SIZE);
    }

    /** Returns unused VGPRs, aligned as the processor needs them. */
    public Vgpr newVgprs(int count) {
        Vgpr registers =
                new Vgpr(aligned(Math.max(vgprs, named.nextFree(RegisterFile.VGPR)), vectorAlignment(count)), count);
        vgprs = end(registers, NUMBERED_VECTOR_REGISTERS, "VGPRs");
        return registers;
    }

    /** Returns unused AGPRs, aligned as the processor needs them. */
    public Agpr newAgprs(int count) {
        Agpr registers =
                new Agpr(aligned(Math.max(agprs, named.nextFree(RegisterFile.AGPR)), vectorAlignment(count)), count);
        agprs = end(registers, gpu.has("mai-insts") ? NUMBERED_VECTOR_REGISTERS : 0, "AGPRs");
        return registers;
    }

    private Sgpr nextSgprs(int count) {
        Sgpr registers = new Sgpr(sgprs, count);
        sgprs = end(registers, gpu.numberedSgprs(), "SGPRs");
        return registers;
    }

    private int end(Register registers, int available, String file) {
        int end = registers.first() + registers.count();
        if (end > available) {
            throw new AssemblyException("out of registers: " + gpu.subtarget().processor() + " has " + available + " "
                    + file + ", and the kernel needs " + end);
        }
        return end;
    }

    private int vectorAlignment(int count) {
        return count > 1 && gpu.has("vgpr-align2") ? 2 : 1;
    }

    private static int aligned(int number, int alignment) {
        return (number + alignment - 1) & -alignment;
    }

    private int index(Axis axis) {
        int dimension = axis == Axis.X ? 0 : axis == Axis.Y ? 1 : 2;
        if (dimension >= dimensions) {
            throw new AssemblyException("the kernel has no " + axis + " axis; ask for it with KernelBuilder.dimensions("
                    + (dimension + 1) + ")");
        }
        return dimension;
    }
}
