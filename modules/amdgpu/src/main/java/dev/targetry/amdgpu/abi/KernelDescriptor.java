package dev.targetry.amdgpu.abi;

/**
 * The layout of the record that a runtime launches a kernel from, in code object v3 and later (User Guide for AMDGPU
 * Backend, "Kernel Descriptor"). {@link DescriptorField} lists its bit fields.
 */
public final class KernelDescriptor {
    /** A descriptor's size in bytes, which is also its alignment. */
    public static final int SIZE = 64;

    /** What follows a kernel's name in the name of its descriptor's symbol. */
    public static final String SYMBOL_SUFFIX = ".kd";

    /** The byte offset of the signed 64-bit distance from the descriptor to the kernel's first instruction. */
    public static final int ENTRY = 16;

    /** The alignment of a kernel's first instruction. */
    public static final int ENTRY_ALIGNMENT = 256;

    static final int GROUP_SEGMENT = 0;
    static final int PRIVATE_SEGMENT = 4;
    static final int KERNARG = 8;
    static final int RSRC3 = 44;
    static final int RSRC1 = 48;
    static final int RSRC2 = 52;
    static final int PROPERTIES = 56;

    private KernelDescriptor() {}
}
