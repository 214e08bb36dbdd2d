package dev.targetry.amdgpu.codegen.isa;

import java.util.Arrays;

/** Where the bits of an operand's value go. In a table, {@code 0..7>17} copies bits 0 to 7 to bit 17 onward. */
final class Field {
    /** Each run of bits takes these entries: first bit of the value, mask, bits to invert, place. */
    private static final int ENTRIES = 4;

    private final long[] runs;

    Field(String column) {
        long[] found = new long[0];
        for (String word : Table.words(column)) {
            boolean inverted = word.charAt(0) == '~';
            int arrow = word.indexOf('>');
            long[] bits = Ranges.parse(word.substring(inverted ? 1 : 0, arrow));
            int place = Integer.parseInt(word, arrow + 1, word.length(), 10);
            for (long first = bits[0]; first <= bits[1]; ) {
                // A run never crosses from one long of the instruction to the next.
                int width = (int) Math.min(bits[1] - first + 1, Long.SIZE - place % Long.SIZE);
                long mask = (1L << width) - 1;
                long[] run = {first, mask, inverted ? mask : 0, place};
                found = Arrays.copyOf(found, found.length + ENTRIES);
                System.arraycopy(run, 0, found, found.length - ENTRIES, ENTRIES);
                first += width;
                place += width;
            }
        }
        runs = found;
    }

    /** Sets the value's bits in an instruction. */
    void insert(long value, long[] instruction) {
        for (int i = 0; i < runs.length; i += ENTRIES) {
            instruction[(int) runs[i + 3] >> 6] |= (((value >> runs[i]) & runs[i + 1]) ^ runs[i + 2]) << runs[i + 3];
        }
    }

    void clear(long[] instruction) {
        for (int i = 0; i < runs.length; i += ENTRIES) {
            instruction[(int) runs[i + 3] >> 6] &= ~(runs[i + 1] << runs[i + 3]);
        }
    }
}
