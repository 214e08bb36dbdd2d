package dev.targetry.amdgpu.codegen.kernel;

import dev.targetry.amdgpu.abi.DescriptorField;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a kernel descriptor, each named as its directive is after {@code .amdhsa_} (User Guide for AMDGPU
 * Backend, "AMDHSA Kernel Assembler Directives"). Those with no field of their own go into computed ones. User SGPRs
 * are listed in the order in which a launch fills them, and the modes come last.
 */
public enum DescriptorKey {
    GROUP_SEGMENT_FIXED_SIZE(DescriptorField.GROUP_SEGMENT_FIXED_SIZE),
    PRIVATE_SEGMENT_FIXED_SIZE(DescriptorField.PRIVATE_SEGMENT_FIXED_SIZE),
    KERNARG_SIZE(DescriptorField.KERNARG_SIZE),
    USER_SGPR_PRIVATE_SEGMENT_BUFFER(DescriptorField.PRIVATE_SEGMENT_BUFFER, Availability.SOFTWARE_SCRATCH, 4),
    USER_SGPR_DISPATCH_PTR(DescriptorField.DISPATCH_POINTER, Availability.ALWAYS, 2),
    USER_SGPR_QUEUE_PTR(DescriptorField.QUEUE_POINTER, Availability.ALWAYS, 2),
    USER_SGPR_KERNARG_SEGMENT_PTR(DescriptorField.KERNARG_POINTER, Availability.ALWAYS, 2),
    USER_SGPR_DISPATCH_ID(DescriptorField.DISPATCH_ID, Availability.ALWAYS, 2),
    USER_SGPR_FLAT_SCRATCH_INIT(DescriptorField.FLAT_SCRATCH_INIT, Availability.SOFTWARE_SCRATCH, 2),
    USER_SGPR_PRIVATE_SEGMENT_SIZE(DescriptorField.PRIVATE_SEGMENT_SIZE, Availability.ALWAYS, 1),
    USER_SGPR_KERNARG_PRELOAD_LENGTH(DescriptorField.KERNARG_PRELOAD_LENGTH, Availability.KERNARG_PRELOAD, 1),
    USER_SGPR_KERNARG_PRELOAD_OFFSET(DescriptorField.KERNARG_PRELOAD_OFFSET, Availability.KERNARG_PRELOAD),
    USER_SGPR_COUNT(null),
    WAVEFRONT_SIZE32(DescriptorField.WAVEFRONT_SIZE_32, Availability.GFX10),
    USES_DYNAMIC_STACK(DescriptorField.DYNAMIC_STACK),
    SYSTEM_SGPR_PRIVATE_SEGMENT_WAVEFRONT_OFFSET(DescriptorField.PRIVATE_SEGMENT, Availability.SOFTWARE_SCRATCH),
    ENABLE_PRIVATE_SEGMENT(DescriptorField.PRIVATE_SEGMENT, Availability.ARCHITECTED_SCRATCH),
    SYSTEM_SGPR_WORKGROUP_ID_X(DescriptorField.WORKGROUP_ID_X),
    SYSTEM_SGPR_WORKGROUP_ID_Y(DescriptorField.WORKGROUP_ID_Y),
    SYSTEM_SGPR_WORKGROUP_ID_Z(DescriptorField.WORKGROUP_ID_Z),
    SYSTEM_SGPR_WORKGROUP_INFO(DescriptorField.WORKGROUP_INFO),
    SYSTEM_VGPR_WORKITEM_ID(DescriptorField.WORKITEM_ID),
    NEXT_FREE_VGPR(null),
    NEXT_FREE_SGPR(null),
    ACCUM_OFFSET(null, Availability.UNIFIED_REGISTERS),
    RESERVE_VCC(null),
    RESERVE_FLAT_SCRATCH(null, Availability.FLAT_SCRATCH_REGISTER),
    RESERVE_XNACK_MASK(null, Availability.GFX8),
    FLOAT_ROUND_MODE_32(DescriptorField.FLOAT_ROUND_MODE_32),
    FLOAT_ROUND_MODE_16_64(DescriptorField.FLOAT_ROUND_MODE_16_64),
    FLOAT_DENORM_MODE_32(DescriptorField.FLOAT_DENORM_MODE_32),
    FLOAT_DENORM_MODE_16_64(DescriptorField.FLOAT_DENORM_MODE_16_64),
    DX10_CLAMP(DescriptorField.DX10_CLAMP, Availability.CLAMP_AND_IEEE_MODES),
    IEEE_MODE(DescriptorField.IEEE_MODE, Availability.CLAMP_AND_IEEE_MODES),
    FP16_OVERFLOW(DescriptorField.FP16_OVERFLOW, Availability.GFX9),
    TG_SPLIT(DescriptorField.TG_SPLIT, Availability.UNIFIED_REGISTERS),
    WORKGROUP_PROCESSOR_MODE(DescriptorField.WORKGROUP_PROCESSOR_MODE, Availability.WORKGROUP_PROCESSORS),
    MEMORY_ORDERED(DescriptorField.MEMORY_ORDERED, Availability.GFX10),
    FORWARD_PROGRESS(DescriptorField.FORWARD_PROGRESS, Availability.GFX10),
    SHARED_VGPR_COUNT(DescriptorField.SHARED_VGPR_COUNT, Availability.GFX10_OR_GFX11),
    INST_PREF_SIZE(DescriptorField.INST_PREF_SIZE, Availability.GFX11),
    NAMED_BARRIER_COUNT(DescriptorField.NAMED_BARRIER_COUNT, Availability.GFX125),
    ROUND_ROBIN_SCHEDULING(DescriptorField.ROUND_ROBIN_SCHEDULING, Availability.GFX12),
    EXCEPTION_FP_IEEE_INVALID_OP(DescriptorField.EXCEPTION_INVALID_OPERATION),
    EXCEPTION_FP_DENORM_SRC(DescriptorField.EXCEPTION_DENORMAL_SOURCE),
    EXCEPTION_FP_IEEE_DIV_ZERO(DescriptorField.EXCEPTION_FLOAT_DIVISION_BY_ZERO),
    EXCEPTION_FP_IEEE_OVERFLOW(DescriptorField.EXCEPTION_OVERFLOW),
    EXCEPTION_FP_IEEE_UNDERFLOW(DescriptorField.EXCEPTION_UNDERFLOW),
    EXCEPTION_FP_IEEE_INEXACT(DescriptorField.EXCEPTION_INEXACT),
    EXCEPTION_INT_DIV_ZERO(DescriptorField.EXCEPTION_INTEGER_DIVISION_BY_ZERO);

    /** What the directives start with. */
    public static final String PREFIX = ".amdhsa_";

    private static final Map<String, DescriptorKey> BY_DIRECTIVE = new HashMap<>();

    static {
        for (DescriptorKey key : values()) {
            BY_DIRECTIVE.put(key.directive, key);
        }
    }

    private final String directive = PREFIX.concat(name().toLowerCase(Locale.ROOT));
    private final @Nullable DescriptorField field;
    private final Availability availability;
    private final int userSgprs;

    DescriptorKey(@Nullable DescriptorField field) {
        this(field, Availability.ALWAYS);
    }

    DescriptorKey(@Nullable DescriptorField field, Availability availability) {
        this(field, availability, 0);
    }

    DescriptorKey(@Nullable DescriptorField field, Availability availability, int userSgprs) {
        this.field = field;
        this.availability = availability;
        this.userSgprs = userSgprs;
    }

    /** Returns the key that a directive sets, or null. */
    public static @Nullable DescriptorKey find(String directive) {
        return BY_DIRECTIVE.get(directive);
    }

    /** Returns all the directives, for suggestions. */
    public static Set<String> directives() {
        return Set.copyOf(BY_DIRECTIVE.keySet());
    }

    public String directive() {
        return directive;
    }

    /** How many user SGPRs each unit of the value takes. */
    public int userSgprs() {
        return userSgprs;
    }

    public Availability availability() {
        return availability;
    }

    /** Whether this says how waves run, and has no bearing on the registers or memory that they start with. */
    public boolean isMode() {
        return compareTo(FLOAT_ROUND_MODE_32) >= 0 && this != INST_PREF_SIZE;
    }

    @Nullable
    BitField field(Gpu gpu) {
        boolean narrow = this == INST_PREF_SIZE && gpu.version().major() == 11;
        return field == null ? null : BitField.of(directive, narrow ? DescriptorField.GFX11_INST_PREF_SIZE : field);
    }

    /** Whether the meaning of other settings depends on this one, so that it cannot wait for a later symbol. */
    boolean mustBeKnown() {
        return switch (this) {
            case KERNARG_SIZE,
                    USER_SGPR_COUNT,
                    USER_SGPR_KERNARG_PRELOAD_OFFSET,
                    WAVEFRONT_SIZE32,
                    SHARED_VGPR_COUNT,
                    RESERVE_XNACK_MASK -> true;
            default -> userSgprs > 0;
        };
    }

    /** The value when none is given. */
    int defaultValue(Gpu gpu) {
        return switch (this) {
            case FLOAT_DENORM_MODE_16_64 -> 3;
            case SYSTEM_SGPR_WORKGROUP_ID_X, RESERVE_VCC, RESERVE_FLAT_SCRATCH -> 1;
            case DX10_CLAMP, IEEE_MODE, MEMORY_ORDERED, FORWARD_PROGRESS -> availability.holds(gpu) ? 1 : 0;
            case WORKGROUP_PROCESSOR_MODE -> gpu.spansWorkgroupProcessor() ? 1 : 0;
            case WAVEFRONT_SIZE32 -> gpu.isWave32() ? 1 : 0;
            default -> 0;
        };
    }
}
