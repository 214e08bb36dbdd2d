package dev.targetry.amdgpu.codegen.kernel;

import static dev.targetry.amdgpu.codegen.kernel.DescriptorKey.ACCUM_OFFSET;
import static dev.targetry.amdgpu.codegen.kernel.DescriptorKey.KERNARG_SIZE;
import static dev.targetry.amdgpu.codegen.kernel.DescriptorKey.NEXT_FREE_SGPR;
import static dev.targetry.amdgpu.codegen.kernel.DescriptorKey.NEXT_FREE_VGPR;
import static dev.targetry.amdgpu.codegen.kernel.DescriptorKey.RESERVE_FLAT_SCRATCH;
import static dev.targetry.amdgpu.codegen.kernel.DescriptorKey.RESERVE_VCC;
import static dev.targetry.amdgpu.codegen.kernel.DescriptorKey.SHARED_VGPR_COUNT;
import static dev.targetry.amdgpu.codegen.kernel.DescriptorKey.USER_SGPR_COUNT;
import static dev.targetry.amdgpu.codegen.kernel.DescriptorKey.USER_SGPR_KERNARG_PRELOAD_LENGTH;
import static dev.targetry.amdgpu.codegen.kernel.DescriptorKey.USER_SGPR_KERNARG_PRELOAD_OFFSET;
import static dev.targetry.amdgpu.codegen.kernel.DescriptorKey.WAVEFRONT_SIZE32;

import dev.targetry.amdgpu.abi.DescriptorField;
import dev.targetry.amdgpu.abi.KernelDescriptor;
import dev.targetry.amdgpu.codegen.fixup.AmdgpuSpecifier;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.Expression.Constant;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.spi.DataFixup;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.objectwriter.Symbol;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Collects the settings of one kernel, checks them, and emits its descriptor. A value may name symbols that are set
 * later; it is then checked after layout, against its field alone.
 */
public final class DescriptorWriter {
    private static final DescriptorKey[] KEYS = DescriptorKey.values();
    private static final int AGPR_ALIGNMENT = 4;
    private static final BitField VGPR_BLOCKS = BitField.of("the count of VGPR blocks", DescriptorField.VGPR_BLOCKS);
    private static final BitField SGPR_BLOCKS = BitField.of("the count of SGPR blocks", DescriptorField.SGPR_BLOCKS);
    private static final BitField AGPR_START = BitField.of(ACCUM_OFFSET.directive(), DescriptorField.ACCUM_OFFSET);

    /** Earlier processors have one bit fewer, which their lower limit never reaches. */
    private static final BitField USER_SGPRS =
            BitField.of(USER_SGPR_COUNT.directive(), DescriptorField.GFX125_USER_SGPR_COUNT);

    private final Gpu gpu;
    private final Emitter out;
    private final Map<DescriptorKey, Expression> settings = new EnumMap<>(DescriptorKey.class);

    public DescriptorWriter(Gpu gpu, Emitter out) {
        this.gpu = gpu;
        this.out = out;
    }

    public void set(DescriptorKey key, long value) {
        set(key, Expression.of(value));
    }

    /** Takes a setting only on the processors that have it. */
    public void setIfAvailable(DescriptorKey key, Expression value) {
        if (key.availability().holds(gpu)) {
            set(key, value);
        }
    }

    /** Takes a setting, and refuses it if it is wrong in itself. */
    public void set(DescriptorKey key, Expression value) {
        key.availability().require(gpu, key.directive());
        Expression settled = value;
        if (key.mustBeKnown() && !(value instanceof Constant)) {
            settled = Expression.of(out.evaluate(value)
                    .orElseThrow(() -> new AssemblyException(
                            key.directive() + " should have a resolvable expression; set its symbols before it")));
        }
        if (settled instanceof Constant constant) {
            checkRange(key, constant.value());
        }
        if (settings.put(key, settled) != null) {
            throw new AssemblyException(".amdhsa_ directives cannot be repeated: " + key.directive());
        }
    }

    private void checkRange(DescriptorKey key, long value) {
        BitField field = key.field(gpu);
        long maximum = switch (key) {
            case RESERVE_VCC, RESERVE_FLAT_SCRATCH, RESERVE_XNACK_MASK -> 1;
            case USER_SGPR_COUNT, USER_SGPR_KERNARG_PRELOAD_LENGTH -> gpu.maxUserSgprs();
            default -> field == null ? Integer.MAX_VALUE : field.maximum();
        };
        BitField.checked(key.directive(), value, maximum);
        if (key == DescriptorKey.RESERVE_XNACK_MASK && (value == 1) != gpu.mayReplay()) {
            throw new AssemblyException(key.directive() + " does not match target id "
                    + gpu.configuration().targetId() + "; leave it out");
        }
    }

    /** Emits the descriptor here, under a symbol that is as visible as the kernel's. */
    public void emit(Label kernel) {
        byte[] descriptor = new byte[KernelDescriptor.SIZE];
        for (DescriptorKey key : KEYS) {
            BitField field = key.field(gpu);
            if (field != null) {
                field.store(value(key), descriptor, out);
            }
        }
        VGPR_BLOCKS.store(vgprBlocks(), descriptor, out);
        SGPR_BLOCKS.store(sgprBlocks(), descriptor, out);
        USER_SGPRS.store(Expression.of(userSgprs()), descriptor, out);
        if (gpu.hasUnifiedRegisters()) {
            AGPR_START.store(agprStart(), descriptor, out);
        }
        checkPreloadedArguments();

        out.bind(out.label(kernel.name().concat(KernelDescriptor.SYMBOL_SUFFIX))
                .binding(kernel.binding())
                .visibility(kernel.visibility())
                .type(Symbol.Type.OBJECT)
                .size(Expression.of(KernelDescriptor.SIZE)));
        if (kernel.visibility() == Symbol.Visibility.DEFAULT) {
            // The distance to the code is fixed at link time, so no other definition may take the kernel's place.
            kernel.visibility(Symbol.Visibility.PROTECTED);
        }
        out.fixup(
                KernelDescriptor.ENTRY,
                DataFixup.QUAD,
                kernel.with(AmdgpuSpecifier.REL64).plus(KernelDescriptor.ENTRY));
        out.bytes(descriptor);
    }

    private Expression vgprBlocks() {
        Expression vgprs = required(NEXT_FREE_VGPR);
        int block = gpu.vgprBlock(known(WAVEFRONT_SIZE32) == 1);
        long most = block * (VGPR_BLOCKS.maximum() + 1);
        Expression blocks = Expression.call(
                count -> Gpu.encodedBlocks(BitField.checked(NEXT_FREE_VGPR.directive(), count[0], most), block),
                List.of(vgprs));
        long shared = known(SHARED_VGPR_COUNT);
        if (shared != 0 && settings.containsKey(WAVEFRONT_SIZE32) && known(WAVEFRONT_SIZE32) == 1) {
            throw new AssemblyException("shared_vgpr_count directive not valid on wavefront size 32");
        }
        if (blocks instanceof Constant own && own.value() + 2 * shared > VGPR_BLOCKS.maximum()) {
            throw new AssemblyException("shared_vgpr_count * 2 and the count of VGPR blocks cannot exceed 63 together");
        }
        return blocks;
    }

    private Expression sgprBlocks() {
        List<Expression> inputs = List.of(required(NEXT_FREE_SGPR), value(RESERVE_VCC), value(RESERVE_FLAT_SCRATCH));
        boolean knownNow = inputs.get(0) instanceof Constant;
        return Expression.call(
                values -> {
                    long numbered = BitField.checked(NEXT_FREE_SGPR.directive(), values[0], Integer.MAX_VALUE);
                    int extra = gpu.extraSgprs(values[1] != 0, values[2] != 0, gpu.mayReplay());
                    if (knownNow) {
                        gpu.checkSgprs(numbered, extra);
                    }
                    return gpu.sgprBlocks(numbered + extra);
                },
                inputs);
    }

    private Expression agprStart() {
        Expression offset = required(ACCUM_OFFSET);
        Expression encoded = Expression.call(DescriptorWriter::encodeAgprStart, List.of(offset));
        if (encoded instanceof Constant start
                && value(NEXT_FREE_VGPR) instanceof Constant vgprs
                && start.value() > Gpu.encodedBlocks(vgprs.value(), AGPR_ALIGNMENT)) {
            throw new AssemblyException("accum_offset exceeds total VGPR allocation; raise .amdhsa_next_free_vgpr");
        }
        return encoded;
    }

    private static long encodeAgprStart(long[] offset) {
        if (offset[0] < AGPR_ALIGNMENT || offset[0] > 256 || offset[0] % AGPR_ALIGNMENT != 0) {
            throw new AssemblyException(
                    "accum_offset should be in range [4..256] in increments of 4, not " + offset[0]);
        }
        return Gpu.encodedBlocks(offset[0], AGPR_ALIGNMENT);
    }

    private long userSgprs() {
        long implied = 0;
        for (DescriptorKey key : KEYS) {
            implied += key.userSgprs() == 0 ? 0 : key.userSgprs() * known(key);
        }
        long count = settings.containsKey(USER_SGPR_COUNT) ? known(USER_SGPR_COUNT) : implied;
        if (count < implied) {
            throw new AssemblyException(USER_SGPR_COUNT.directive() + " is smaller than the " + implied
                    + " that the enabled user SGPRs take");
        }
        if (count > gpu.maxUserSgprs()) {
            throw new AssemblyException("too many user SGPRs enabled, found " + count + ", but only "
                    + gpu.maxUserSgprs() + " are supported");
        }
        return count;
    }

    private void checkPreloadedArguments() {
        long length = known(USER_SGPR_KERNARG_PRELOAD_LENGTH);
        long end = Integer.BYTES * (known(USER_SGPR_KERNARG_PRELOAD_OFFSET) + length);
        if (length != 0 && known(KERNARG_SIZE) != 0 && end > known(KERNARG_SIZE)) {
            throw new AssemblyException("kernarg preload length + offset is larger than the kernarg segment size");
        }
    }

    private Expression value(DescriptorKey key) {
        Expression value = settings.get(key);
        return value != null ? value : Expression.of(key.defaultValue(gpu));
    }

    /** The value of a key that {@linkplain DescriptorKey#mustBeKnown cannot wait}. */
    private long known(DescriptorKey key) {
        return ((Constant) value(key)).value();
    }

    private Expression required(DescriptorKey key) {
        if (!settings.containsKey(key)) {
            throw new AssemblyException(key.directive() + " directive is required");
        }
        return value(key);
    }
}
