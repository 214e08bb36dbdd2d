package dev.targetry.amdgpu.abi;

/**
 * A bit field of a {@link KernelDescriptor}. Each lies within one little-endian 32-bit word. Fields of different
 * generations may overlap.
 */
public enum DescriptorField {
    /** Bytes of LDS for a work-group, without what the launch adds. */
    GROUP_SEGMENT_FIXED_SIZE(KernelDescriptor.GROUP_SEGMENT, 0, 32),
    /** Bytes of scratch memory for a work-item. */
    PRIVATE_SEGMENT_FIXED_SIZE(KernelDescriptor.PRIVATE_SEGMENT, 0, 32),
    /** Bytes of kernel arguments. */
    KERNARG_SIZE(KernelDescriptor.KERNARG, 0, 32),
    /** gfx90a and gfx9.4: where the AGPRs start among the VGPRs, in fours, less one. */
    ACCUM_OFFSET(KernelDescriptor.RSRC3, 0, 6),
    /** gfx90a and gfx9.4: the waves of a work-group may run on different compute units. */
    TG_SPLIT(KernelDescriptor.RSRC3, 16, 1),
    /** gfx10 and gfx11: VGPRs that the halves of a wave64 share, in eights. */
    SHARED_VGPR_COUNT(KernelDescriptor.RSRC3, 0, 4),
    /** gfx11: how much code to prefetch, in lines of 128 bytes. */
    GFX11_INST_PREF_SIZE(KernelDescriptor.RSRC3, 4, 6),
    /** From gfx12: how much code to prefetch, in lines of 128 bytes. */
    INST_PREF_SIZE(KernelDescriptor.RSRC3, 4, 8),
    /** From gfx12.5: named barriers, in fours. */
    NAMED_BARRIER_COUNT(KernelDescriptor.RSRC3, 14, 3),
    /** Blocks of vector registers, less one. The block size depends on the processor and wave size. */
    VGPR_BLOCKS(KernelDescriptor.RSRC1, 0, 6),
    /** Before gfx10: blocks of eight scalar registers, less one. */
    SGPR_BLOCKS(KernelDescriptor.RSRC1, 6, 4),
    /** The initial rounding mode of single precision. */
    FLOAT_ROUND_MODE_32(KernelDescriptor.RSRC1, 12, 2),
    /** The initial rounding mode of half and double precision. */
    FLOAT_ROUND_MODE_16_64(KernelDescriptor.RSRC1, 14, 2),
    /** The initial denormal mode of single precision. */
    FLOAT_DENORM_MODE_32(KernelDescriptor.RSRC1, 16, 2),
    /** The initial denormal mode of half and double precision. */
    FLOAT_DENORM_MODE_16_64(KernelDescriptor.RSRC1, 18, 2),
    /** Before gfx11.7: clamping turns NaN into zero. */
    DX10_CLAMP(KernelDescriptor.RSRC1, 21, 1),
    /** From gfx12: the waves of a work-group take turns. */
    ROUND_ROBIN_SCHEDULING(KernelDescriptor.RSRC1, 21, 1),
    /** Before gfx11.7: signalling NaNs are quieted as IEEE 754 asks. */
    IEEE_MODE(KernelDescriptor.RSRC1, 23, 1),
    /** From gfx9: half precision overflows to its largest value, not to infinity. */
    FP16_OVERFLOW(KernelDescriptor.RSRC1, 26, 1),
    /** From gfx10: a work-group spans both compute units of a work-group processor. */
    WORKGROUP_PROCESSOR_MODE(KernelDescriptor.RSRC1, 29, 1),
    /** From gfx10: loads and samples complete in order. */
    MEMORY_ORDERED(KernelDescriptor.RSRC1, 30, 1),
    /** From gfx10: every wave is sure to make progress. */
    FORWARD_PROGRESS(KernelDescriptor.RSRC1, 31, 1),
    /** Scratch memory is set up. */
    PRIVATE_SEGMENT(KernelDescriptor.RSRC2, 0, 1),
    /** Before gfx12.5: how many SGPRs the launch fills. */
    USER_SGPR_COUNT(KernelDescriptor.RSRC2, 1, 5),
    /** From gfx12.5: how many SGPRs the launch fills. */
    GFX125_USER_SGPR_COUNT(KernelDescriptor.RSRC2, 1, 6),
    /** An SGPR receives the work-group's x index. */
    WORKGROUP_ID_X(KernelDescriptor.RSRC2, 7, 1),
    /** An SGPR receives the work-group's y index. */
    WORKGROUP_ID_Y(KernelDescriptor.RSRC2, 8, 1),
    /** An SGPR receives the work-group's z index. */
    WORKGROUP_ID_Z(KernelDescriptor.RSRC2, 9, 1),
    /** An SGPR receives facts about the work-group. */
    WORKGROUP_INFO(KernelDescriptor.RSRC2, 10, 1),
    /** How many dimensions of the work-item's index the VGPRs receive, less one. */
    WORKITEM_ID(KernelDescriptor.RSRC2, 11, 2),
    /** Trap on an invalid floating-point operation. */
    EXCEPTION_INVALID_OPERATION(KernelDescriptor.RSRC2, 24, 1),
    /** Trap on a denormal operand. */
    EXCEPTION_DENORMAL_SOURCE(KernelDescriptor.RSRC2, 25, 1),
    /** Trap on a floating-point division by zero. */
    EXCEPTION_FLOAT_DIVISION_BY_ZERO(KernelDescriptor.RSRC2, 26, 1),
    /** Trap on floating-point overflow. */
    EXCEPTION_OVERFLOW(KernelDescriptor.RSRC2, 27, 1),
    /** Trap on floating-point underflow. */
    EXCEPTION_UNDERFLOW(KernelDescriptor.RSRC2, 28, 1),
    /** Trap on an inexact floating-point result. */
    EXCEPTION_INEXACT(KernelDescriptor.RSRC2, 29, 1),
    /** Trap on an integer division by zero. */
    EXCEPTION_INTEGER_DIVISION_BY_ZERO(KernelDescriptor.RSRC2, 30, 1),
    /** Four user SGPRs receive the buffer resource of scratch memory. */
    PRIVATE_SEGMENT_BUFFER(KernelDescriptor.PROPERTIES, 0, 1),
    /** Two user SGPRs receive the address of the dispatch packet. */
    DISPATCH_POINTER(KernelDescriptor.PROPERTIES, 1, 1),
    /** Two user SGPRs receive the address of the queue. */
    QUEUE_POINTER(KernelDescriptor.PROPERTIES, 2, 1),
    /** Two user SGPRs receive the address of the kernel's arguments. */
    KERNARG_POINTER(KernelDescriptor.PROPERTIES, 3, 1),
    /** Two user SGPRs receive the dispatch's number. */
    DISPATCH_ID(KernelDescriptor.PROPERTIES, 4, 1),
    /** Two user SGPRs receive the base and size of flat scratch memory. */
    FLAT_SCRATCH_INIT(KernelDescriptor.PROPERTIES, 5, 1),
    /** One user SGPR receives the size of a work-item's scratch memory. */
    PRIVATE_SEGMENT_SIZE(KernelDescriptor.PROPERTIES, 6, 1),
    /** From gfx10: waves have 32 lanes, not 64. */
    WAVEFRONT_SIZE_32(KernelDescriptor.PROPERTIES, 10, 1),
    /** The kernel's stack has no fixed size. */
    DYNAMIC_STACK(KernelDescriptor.PROPERTIES, 11, 1),
    /** How many words of arguments are loaded into user SGPRs. */
    KERNARG_PRELOAD_LENGTH(KernelDescriptor.PROPERTIES, 16, 7),
    /** The first word of the arguments that is loaded into a user SGPR. */
    KERNARG_PRELOAD_OFFSET(KernelDescriptor.PROPERTIES, 23, 9);

    private final int offset;
    private final int shift;
    private final int width;

    DescriptorField(int offset, int shift, int width) {
        this.offset = offset;
        this.shift = shift;
        this.width = width;
    }

    /** Returns the byte offset in the descriptor of the word that holds this field. */
    public int offset() {
        return offset;
    }

    /** Returns the position of this field's lowest bit in its word. */
    public int shift() {
        return shift;
    }

    /** Returns the largest value that this field holds. */
    public long maximum() {
        return (1L << width) - 1;
    }

    /** Returns this field's value, given the word at {@link #offset()}. */
    public long extract(int word) {
        return (word >>> shift) & maximum();
    }
}
