package dev.targetry.amdgpu.codegen;

import dev.targetry.amdgpu.CodeObjectVersion;
import dev.targetry.amdgpu.abi.KernelDescriptor;
import dev.targetry.amdgpu.codegen.kernel.DescriptorKey;
import dev.targetry.amdgpu.codegen.kernel.DescriptorWriter;
import dev.targetry.amdgpu.codegen.kernel.Gpu;
import dev.targetry.amdgpu.codegen.metadata.Mapping;
import dev.targetry.amdgpu.codegen.metadata.Node;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.CodeBuilder;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.objectwriter.Symbol;
import dev.targetry.triple.Os;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Declares a kernel for the HSA runtime. Once the body is written, it counts the registers and writes the kernel's
 * symbols, descriptor and metadata.
 *
 * <pre>{@code
 * byte[] hsaco = Assembler.of(gpu)
 *         .build(code -> KernelBuilder.of(code, "first").buffer("data").define(kernel -> {
 *             Sgpr data = kernel.newSgprs(2);
 *             code.instruction("s_load_dwordx2", data, kernel.arguments(), kernel.offsetOf("data"));
 *             code.instruction("s_endpgm");
 *         }))
 *         .toSharedObject();
 * }</pre>
 *
 * <p>Instructions are encoded as they are given. Waiting for memory and avoiding hazards are up to the body. Every
 * method throws {@link AssemblyException} for what the processor or the runtime cannot do.
 */
public final class KernelBuilder {
    private static final int DEFAULT_WORKGROUP_SIZE = 256;
    private static final int MAX_WORKGROUP_SIZE = 1024;
    private static final int KEEP_DENORMALS = 3;
    private static final List<DescriptorKey> WORKGROUP_IDS = List.of(
            DescriptorKey.SYSTEM_SGPR_WORKGROUP_ID_X,
            DescriptorKey.SYSTEM_SGPR_WORKGROUP_ID_Y,
            DescriptorKey.SYSTEM_SGPR_WORKGROUP_ID_Z);

    private final KernelProgram program;
    private final Gpu gpu;
    private final String name;
    private final KernelArguments arguments = new KernelArguments();
    private final Set<LaunchValue> received = EnumSet.noneOf(LaunchValue.class);
    private final Map<DescriptorKey, Integer> modes = new EnumMap<>(DescriptorKey.class);
    private int[] requiredWorkgroupSize = {};
    private int maxWorkgroupSize = DEFAULT_WORKGROUP_SIZE;
    private int dimensions = 1;
    private int ldsBytes;
    private int scratchBytes;
    private boolean defined;

    private KernelBuilder(KernelProgram program, String name) {
        this.program = program;
        this.gpu = program.gpu;
        this.name = name;
        modes.put(DescriptorKey.FLOAT_DENORM_MODE_32, KEEP_DENORMALS);
    }

    /** Returns a builder for a kernel of {@code code}, whose subtarget must be for {@code amdhsa}. */
    public static KernelBuilder of(CodeBuilder code, String name) {
        KernelProgram program = code.extension(KernelProgram.class);
        if (program.gpu.os() != Os.AMDHSA) {
            throw new AssemblyException("kernel '" + name + "': needs a triple for amdhsa, such as amdgcn-amd-amdhsa");
        }
        if (name.isEmpty() || name.startsWith(".L") || name.indexOf(0) >= 0) {
            throw new AssemblyException("a kernel's name cannot be empty, start with .L or hold a NUL");
        }
        KernelBuilder builder = new KernelBuilder(program, name);
        program.out.atEnd(builder::requireDefined);
        return builder;
    }

    /** Appends an argument that points to global memory. */
    public KernelBuilder buffer(String argument) {
        argument(argument, "global_buffer", Long.BYTES, Long.BYTES).put(".address_space", "global");
        return this;
    }

    /** Appends an argument that is passed by value, aligned to its size, which must be a power of two. */
    public KernelBuilder value(String argument, int bytes) {
        return value(argument, bytes, bytes);
    }

    /** Appends an argument that is passed by value, such as a structure. */
    public KernelBuilder value(String argument, int bytes, int alignment) {
        argument(argument, "by_value", bytes, alignment);
        return this;
    }

    /** Appends a 32-bit argument that points to LDS whose size the launch chooses. */
    public KernelBuilder dynamicLds(String argument, int alignment) {
        if (alignment < 1 || Integer.bitCount(alignment) != 1) {
            throw new AssemblyException("argument '" + argument + "': needs a power of two as alignment");
        }
        argument(argument, "dynamic_shared_pointer", Integer.BYTES, Integer.BYTES)
                .put(".address_space", "local")
                .put(".pointee_align", alignment);
        return this;
    }

    /** Asks the launch for a value in SGPRs; {@link Kernel#received} says which. */
    public KernelBuilder receive(LaunchValue value) {
        requireUndefined();
        value.key.availability().require(gpu, value.name());
        received.add(value);
        return this;
    }

    /** Sets for how many axes, from 1 to 3, the kernel receives indices. The default is 1. */
    public KernelBuilder dimensions(int count) {
        dimensions = checked("the number of dimensions", count, axesOfShape(), WORKGROUP_IDS.size());
        return this;
    }

    /** Sets the most work-items that a work-group may have, up to 1024. The default is 256. */
    public KernelBuilder maxWorkgroupSize(int workitems) {
        maxWorkgroupSize = checked("the size of a work-group", workitems, 1, MAX_WORKGROUP_SIZE);
        requiredWorkgroupSize = new int[0];
        return this;
    }

    /** Requires work-groups of exactly this shape, and raises the {@linkplain #dimensions dimensions} to match. */
    public KernelBuilder workgroupSize(int x, int y, int z) {
        int[] shape = {x, y, z};
        for (int side : shape) {
            checked("a side of a work-group", side, 1, MAX_WORKGROUP_SIZE);
        }
        maxWorkgroupSize(x * y * z);
        requiredWorkgroupSize = shape;
        return dimensions(Math.max(dimensions, axesOfShape()));
    }

    private int axesOfShape() {
        int[] shape = requiredWorkgroupSize;
        return shape.length == 0 ? 1 : shape[2] > 1 ? 3 : shape[1] > 1 ? 2 : 1;
    }

    /** Reserves LDS for each work-group, from address 0. */
    public KernelBuilder lds(int bytes) {
        ldsBytes = checked("the size of LDS", bytes, 0, gpu.addressableLds());
        return this;
    }

    /** Reserves scratch memory for each work-item. */
    public KernelBuilder scratch(int bytes) {
        scratchBytes = checked("the size of scratch memory", bytes, 0, gpu.addressableScratch());
        return this;
    }

    /**
     * Sets a mode that waves start in. The defaults are those of {@code .amdhsa_kernel}, except that single precision
     * keeps denormals.
     *
     * @param mode the directive without {@code .amdhsa_}, such as {@code float_denorm_mode_32} or {@code ieee_mode}
     */
    public KernelBuilder mode(String mode, int value) {
        requireUndefined();
        DescriptorKey key = DescriptorKey.find(DescriptorKey.PREFIX + mode);
        if (key == null || !key.isMode()) {
            throw new AssemblyException("kernel '" + name + "': '" + mode + "' is not a mode that a kernel can set");
        }
        new DescriptorWriter(gpu, program.out).set(key, value);
        modes.put(key, value);
        return this;
    }

    /**
     * Writes the kernel to {@code .text}, and stays in the current section.
     *
     * @param body emits the instructions, on the {@link CodeBuilder} that this builder was made for
     * @return the label of the kernel's first instruction
     */
    public Label define(Consumer<Kernel> body) {
        requireUndefined();
        defined = true;
        Emitter out = program.out;
        program.beginKernel();
        Label entry = out.label(name).binding(Symbol.Binding.GLOBAL).type(Symbol.Type.FUNCTION);
        if (entry.visibility() == Symbol.Visibility.DEFAULT) {
            entry.visibility(Symbol.Visibility.PROTECTED);
        }
        out.pushSection()
                .section(".text")
                .align(KernelDescriptor.ENTRY_ALIGNMENT)
                .bind(entry);
        if (scratchBytes > 0 && !gpu.hasArchitectedScratch()) {
            received.add(LaunchValue.SCRATCH_WAVE_OFFSET);
        }
        Kernel kernel = new Kernel(program, arguments, received, dimensions);
        Label start = out.here();
        body.accept(kernel);
        Label end = out.section(".text").here();
        if (out.evaluate(end.minus(start)).equals(OptionalLong.of(0))) {
            throw new AssemblyException("kernel '" + name + "': has no instruction; it needs at least s_endpgm");
        }
        Expression size = end.minus(entry);
        entry.size(size);
        out.popSection();

        // Where a kernel cannot decline the flat scratch register, its place is reserved.
        boolean flatScratch = received.contains(LaunchValue.FLAT_SCRATCH_INIT)
                || !DescriptorKey.RESERVE_FLAT_SCRATCH.availability().holds(gpu);
        program.endKernel(new RegisterCounts(kernel.sgprs, kernel.vgprs, kernel.agprs, flatScratch), used -> {
            descriptor(kernel.userSgprs, used, size).emit(entry);
            return metadata(used);
        });
        return entry;
    }

    private DescriptorWriter descriptor(int userSgprs, RegisterCounts used, Expression codeSize) {
        DescriptorWriter descriptor = new DescriptorWriter(gpu, program.out);
        descriptor.set(DescriptorKey.GROUP_SEGMENT_FIXED_SIZE, ldsBytes);
        descriptor.set(DescriptorKey.PRIVATE_SEGMENT_FIXED_SIZE, scratchBytes);
        descriptor.set(DescriptorKey.KERNARG_SIZE, arguments.size());
        descriptor.set(DescriptorKey.USER_SGPR_COUNT, userSgprs);
        descriptor.set(DescriptorKey.SYSTEM_VGPR_WORKITEM_ID, dimensions - 1);
        descriptor.set(DescriptorKey.NEXT_FREE_SGPR, used.sgprs());
        descriptor.set(DescriptorKey.NEXT_FREE_VGPR, gpu.totalVgprs(used.agprs(), used.vgprs()));
        for (LaunchValue value : received) {
            descriptor.set(value.key, 1);
        }
        for (DescriptorKey id : WORKGROUP_IDS.subList(0, dimensions)) {
            descriptor.set(id, 1);
        }
        modes.forEach(descriptor::set);
        descriptor.setIfAvailable(DescriptorKey.ACCUM_OFFSET, Expression.of((used.vgprs() + 3) & -4));
        descriptor.setIfAvailable(DescriptorKey.RESERVE_FLAT_SCRATCH, Expression.of(used.flatScratch() ? 1 : 0));
        descriptor.setIfAvailable(DescriptorKey.ENABLE_PRIVATE_SEGMENT, Expression.of(scratchBytes > 0 ? 1 : 0));
        descriptor.setIfAvailable(
                DescriptorKey.INST_PREF_SIZE, Expression.call(size -> gpu.prefetchLines(size[0]), List.of(codeSize)));
        return descriptor;
    }

    private Mapping metadata(RegisterCounts used) {
        // VCC is always reserved, since some instructions use it without naming it.
        int extraSgprs = gpu.extraSgprs(true, used.flatScratch(), gpu.mayReplay());
        Mapping kernel = new Mapping()
                .put(".name", name)
                .put(".symbol", name + KernelDescriptor.SYMBOL_SUFFIX)
                .put(".group_segment_fixed_size", ldsBytes)
                .put(".private_segment_fixed_size", scratchBytes)
                .put(".max_flat_workgroup_size", maxWorkgroupSize)
                .put(".wavefront_size", gpu.configuration().wavefrontSize())
                .put(".sgpr_count", (long) used.sgprs() + extraSgprs)
                .put(".vgpr_count", gpu.totalVgprs(used.agprs(), used.vgprs()));
        arguments.describe(kernel);
        if (requiredWorkgroupSize.length > 0) {
            kernel.put(".reqd_workgroup_size", Node.Sequence.of(requiredWorkgroupSize));
        }
        if (gpu.has("mai-insts")) {
            kernel.put(".agpr_count", used.agprs());
        }
        if (gpu.hasWorkgroupProcessors()
                && gpu.configuration().codeObjectVersion().isAtLeast(CodeObjectVersion.V5)) {
            int preset = gpu.spansWorkgroupProcessor() ? 1 : 0;
            kernel.put(".workgroup_processor_mode", modes.getOrDefault(DescriptorKey.WORKGROUP_PROCESSOR_MODE, preset));
        }
        return kernel;
    }

    private Mapping argument(String argument, String kind, int bytes, int alignment) {
        receive(LaunchValue.ARGUMENTS);
        return arguments.add(argument, kind, bytes, alignment);
    }

    private int checked(String what, int value, int least, int most) {
        requireUndefined();
        if (value < least || value > most) {
            throw new AssemblyException(
                    "kernel '" + name + "': " + what + " is " + value + ", and must be from " + least + " to " + most);
        }
        return value;
    }

    private void requireDefined() {
        if (!defined) {
            throw new AssemblyException("kernel '" + name + "': has no body; call define()");
        }
    }

    private void requireUndefined() {
        if (defined) {
            throw new AssemblyException(
                    "kernel '" + name + "': declare everything before define(), and call that once");
        }
    }
}
