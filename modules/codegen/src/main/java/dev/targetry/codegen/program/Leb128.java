package dev.targetry.codegen.program;

import dev.targetry.codegen.Expression;
import dev.targetry.codegen.spi.Fragment;
import dev.targetry.objectwriter.ByteSink;

/** The two variable-length encodings of integers (DWARF 5, section 7.6). */
public enum Leb128 {
    /** As {@code .uleb128} writes. */
    UNSIGNED,
    /** As {@code .sleb128} writes. */
    SIGNED;

    void put(ByteSink out, long value) {
        if (this == SIGNED) {
            out.putSleb128(value);
        } else {
            out.putUleb128(value);
        }
    }

    /** A value that waits for layout. It keeps the size that it had, so that layout cannot go round in circles. */
    record Deferred(Leb128 encoding, Expression expression) implements Fragment {
        @Override
        public byte[] encode(Fragment.Layout layout, int previousSize) {
            long value = layout.evaluate(expression);
            ByteSink out = new ByteSink(10);
            encoding.put(out, value);
            while (out.size() < previousSize) {
                int last = out.size() - 1;
                out.set(last, out.get(last, 1) | 0x80, 1);
                out.put8(encoding == SIGNED && value < 0 ? 0x7F : 0);
            }
            return out.toByteArray();
        }
    }
}
