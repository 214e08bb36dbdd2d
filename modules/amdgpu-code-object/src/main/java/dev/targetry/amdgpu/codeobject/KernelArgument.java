package dev.targetry.amdgpu.codeobject;

/**
 * One of a kernel's arguments. Text that the metadata leaves out is empty.
 *
 * @param name its name in the source
 * @param typeName its type in the source
 * @param valueKind how it is passed, such as {@code by_value}, {@code global_buffer} or {@code hidden_block_count_x}
 * @param addressSpace what a pointer points into, such as {@code global}
 * @param offset where it is in the kernel argument segment
 * @param size its size in bytes
 */
public record KernelArgument(
        String name, String typeName, String valueKind, String addressSpace, long offset, long size) {
    /** Returns whether the runtime supplies the argument rather than the caller. */
    public boolean isHidden() {
        return valueKind.startsWith("hidden_");
    }
}
