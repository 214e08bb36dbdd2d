package dev.targetry.amdgpu.codegen.isa;

import dev.targetry.codegen.AssemblyException;
import java.util.StringJoiner;

/** A set of integers, written as in {@code 0..9 12 32..63}. */
final class Ranges {
    private final long[] bounds;

    Ranges(String column) {
        String[] words = Table.words(column);
        bounds = new long[2 * words.length];
        for (int i = 0; i < words.length; i++) {
            System.arraycopy(parse(words[i]), 0, bounds, 2 * i, 2);
        }
    }

    /** The first and the last number of one range. */
    static long[] parse(String range) {
        int dots = range.indexOf("..");
        long last = Long.parseLong(range, dots < 0 ? 0 : dots + 2, range.length(), 10);
        return new long[] {dots < 0 ? last : Long.parseLong(range, 0, dots, 10), last};
    }

    /**
     * Returns a value that has to lie between two bounds.
     *
     * @throws AssemblyException if it does not
     */
    static int check(String what, long value, int first, int last) {
        if (value < first || value > last) {
            throw new AssemblyException(what + " must be from " + first + " to " + last + ", not " + value);
        }
        return (int) value;
    }

    boolean contains(long value) {
        for (int i = 0; i < bounds.length; i += 2) {
            if (bounds[i] <= value && value <= bounds[i + 1]) {
                return true;
            }
        }
        return false;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" or ");
        for (int i = 0; i < bounds.length; i += 2) {
            text.add(bounds[i] == bounds[i + 1] ? "" + bounds[i] : "from " + bounds[i] + " to " + bounds[i + 1]);
        }
        return text.toString();
    }
}
