package dev.targetry.codegen.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * Interns the names of a program straight from ranges of its text. A name's key is its bytes read as a number in base
 * 257, which the lexer computes as it scans. Up to seven bytes never overflow, so most operands need no comparison.
 */
public final class Identifiers {
    private static final int LONGEST_EXACT_KEY = 7;
    private static final int INITIAL_BITS = 9;

    /** An open-addressed table with two words a slot: the key; and the length above the index plus one, or zero. */
    private long[] slots = new long[2 << INITIAL_BITS];

    private int shift = Long.SIZE - INITIAL_BITS;
    private Identifier[] byIndex = new Identifier[1 << (INITIAL_BITS - 1)];
    private int count;

    /** The key of a name with one more byte. The empty name's key is 0. */
    public static long extendKey(long key, int nextByte) {
        return key * 257 + nextByte;
    }

    /** The name with an index that {@link #indexOf} gave. */
    public Identifier get(int index) {
        return byIndex[index];
    }

    /** The name with this spelling. */
    public Identifier intern(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return intern(bytes, 0, bytes.length);
    }

    /** The name that {@code text[start..end)} spells. */
    public Identifier intern(byte[] text, int start, int end) {
        long key = 0;
        for (int at = start; at < end; at++) {
            key = extendKey(key, text[at]);
        }
        return get(indexOf(text, start, end, key));
    }

    /** The index of the name that {@code text[start..end)} spells, for a caller that has its key already. */
    public int indexOf(byte[] text, int start, int end, long key) {
        long[] table = slots;
        int length = end - start;
        for (int slot = firstSlot(key); ; slot = (slot + 2) & (table.length - 1)) {
            long entry = table[slot + 1];
            if (entry == 0) {
                return add(Arrays.copyOfRange(text, start, end), key, slot);
            }
            int index = (int) entry - 1;
            if (table[slot] == key
                    && entry >>> 32 == length
                    && (length <= LONGEST_EXACT_KEY
                            || Arrays.equals(byIndex[index].bytes, 0, length, text, start, end))) {
                return index;
            }
        }
    }

    private int firstSlot(long key) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> shift) << 1;
    }

    private int add(byte[] bytes, long key, int slot) {
        int index = count++;
        byIndex[index] = new Identifier(bytes, index);
        slots[slot] = key;
        slots[slot + 1] = (long) bytes.length << 32 | count;
        if (count == byIndex.length) {
            grow();
        }
        return index;
    }

    private void grow() {
        byIndex = Arrays.copyOf(byIndex, count * 2);
        long[] old = slots;
        slots = new long[old.length * 2];
        shift--;
        for (int from = 0; from < old.length; from += 2) {
            if (old[from + 1] != 0) {
                int to = firstSlot(old[from]);
                while (slots[to + 1] != 0) {
                    to = (to + 2) & (slots.length - 1);
                }
                System.arraycopy(old, from, slots, to, 2);
            }
        }
    }
}
