package dev.targetry.amdgpu.codegen;

/** A dimension of the grid that a kernel is launched on. */
public enum Axis {
    /** The first, which every launch has. */
    X,
    /** The second. */
    Y,
    /** The third. */
    Z
}
