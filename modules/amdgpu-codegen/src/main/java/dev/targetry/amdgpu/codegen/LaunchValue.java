package dev.targetry.amdgpu.codegen;

import dev.targetry.amdgpu.codegen.kernel.DescriptorKey;

/** What a launch can put in a kernel's first SGPRs, if the kernel {@linkplain KernelBuilder#receive asks}. */
public enum LaunchValue {
    /** The buffer resource of scratch memory. Processors that set scratch memory up themselves do not have it. */
    PRIVATE_SEGMENT_BUFFER(DescriptorKey.USER_SGPR_PRIVATE_SEGMENT_BUFFER),
    /** The address of the dispatch packet, which holds the sizes of the grid and of a work-group. */
    DISPATCH_POINTER(DescriptorKey.USER_SGPR_DISPATCH_PTR),
    /** The address of the queue. */
    QUEUE_POINTER(DescriptorKey.USER_SGPR_QUEUE_PTR),
    /** The address of the arguments. A kernel that has arguments receives it without asking. */
    ARGUMENTS(DescriptorKey.USER_SGPR_KERNARG_SEGMENT_PTR),
    /** The number of the dispatch. */
    DISPATCH_ID(DescriptorKey.USER_SGPR_DISPATCH_ID),
    /** What to set flat scratch up from. Processors that set scratch memory up themselves do not have it. */
    FLAT_SCRATCH_INIT(DescriptorKey.USER_SGPR_FLAT_SCRATCH_INIT),
    /** The bytes of scratch memory of one work-item. */
    PRIVATE_SEGMENT_SIZE(DescriptorKey.USER_SGPR_PRIVATE_SEGMENT_SIZE),
    /**
     * Where the wave's part of scratch memory starts. A kernel that has scratch memory receives it without asking,
     * except on processors that set scratch memory up themselves.
     */
    SCRATCH_WAVE_OFFSET(DescriptorKey.SYSTEM_SGPR_PRIVATE_SEGMENT_WAVEFRONT_OFFSET);

    final DescriptorKey key;

    LaunchValue(DescriptorKey key) {
        this.key = key;
    }
}
