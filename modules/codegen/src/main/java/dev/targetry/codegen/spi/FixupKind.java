package dev.targetry.codegen.spi;

/** A field that is filled in once its value is known, such as the offset of a branch. Usually an enum constant. */
public interface FixupKind {
    /** How many bytes, from the fixup's place, hold the field: 1 to 8. */
    int size();

    /** Whether the value is the distance from the fixup's place to the expression, rather than the expression. */
    boolean isPcRelative();

    /**
     * Turns the value into bits, which are ORed into the {@link #size()} little-endian bytes at the fixup's place. For a
     * fixup that became a relocation, the value is the addend in a REL object and 0 in a RELA object.
     *
     * @throws dev.targetry.codegen.AssemblyException if the value does not fit
     */
    long encode(long value);
}
