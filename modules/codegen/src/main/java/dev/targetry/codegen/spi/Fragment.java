package dev.targetry.codegen.spi;

import dev.targetry.codegen.Expression;

/** Bytes whose number and content depend on where labels end up, such as a LEB128 distance. */
@FunctionalInterface
public interface Fragment {
    /**
     * Gives the bytes for a trial layout. It is called until no fragment changes its size, and the last answer counts.
     *
     * @param previousSize the size that the fragment has in this layout; to be sure that layout ends, a fragment whose
     *     value depends on its own size never shrinks
     */
    byte[] encode(Layout layout, int previousSize);

    /** Where the labels are, for now. */
    interface Layout {
        /**
         * The number that an expression comes to.
         *
         * @throws dev.targetry.codegen.AssemblyException if only a linker could tell
         */
        long evaluate(Expression expression);
    }
}
