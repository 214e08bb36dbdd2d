package dev.targetry.codegen.dwarf;

import dev.targetry.codegen.Expression;
import dev.targetry.codegen.spi.Fragment;
import dev.targetry.objectwriter.ByteSink;

/** A step from one code address to the next, for where only layout can tell the distance. */
record Advance(Expression distance, Encoding encoding) implements Fragment {
    /** Writes the step for a distance in bytes. */
    interface Encoding {
        void advance(ByteSink out, long distance);
    }

    /** No code address depends on the size of a debug section, so this may shrink without upsetting layout. */
    @Override
    public byte[] encode(Layout layout, int previousSize) {
        ByteSink out = new ByteSink(Long.BYTES);
        encoding.advance(out, layout.evaluate(distance));
        return out.toByteArray();
    }
}
