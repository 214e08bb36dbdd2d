package dev.targetry.codegen.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Interns the names of a program straight from ranges of its text. A name's key is its bytes read as a number in base
 * 257, which the lexer computes as it scans.
 */
public final class Identifiers {
    private static final int RECENT_BITS = 10;
    private static final int INITIAL_BITS = 9;

    /** The last name to have had each short hash. Registers and mnemonics are found here, in the processor's cache. */
    private final @Nullable Identifier[] recent = new Identifier[1 << RECENT_BITS];

    /** An open-addressed table of all names. A slot has a hash in its high half and an index plus one in its low. */
    private long[] slots = new long[1 << INITIAL_BITS];

    private int shift = Integer.SIZE - INITIAL_BITS;
    private Identifier[] byIndex = new Identifier[1 << (INITIAL_BITS - 1)];
    private int count;

    /** The key of a name with one more byte. The empty name's key is 0. */
    public static long extendKey(long key, int nextByte) {
        return (key << 8) + key + nextByte;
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
        return intern(text, start, end, key);
    }

    /** Like {@link #intern(byte[], int, int)}, for a caller that has the key already. */
    public Identifier intern(byte[] text, int start, int end, long key) {
        int hash = (int) ((key * 0x9E3779B97F4A7C15L) >>> Integer.SIZE);
        int line = hash >>> (Integer.SIZE - RECENT_BITS);
        Identifier name = recent[line];
        if (name == null || name.key != key || !name.hasSpelling(text, start, end)) {
            name = find(text, start, end, key, hash);
            recent[line] = name;
        }
        return name;
    }

    private Identifier find(byte[] text, int start, int end, long key, int hash) {
        for (int slot = hash >>> shift; ; slot = (slot + 1) & (slots.length - 1)) {
            long entry = slots[slot];
            if (entry == 0) {
                return add(new Identifier(Arrays.copyOfRange(text, start, end), key, count), hash, slot);
            }
            if (hashOf(entry) == hash) {
                Identifier name = byIndex[(int) entry - 1];
                if (name.key == key && name.hasSpelling(text, start, end)) {
                    return name;
                }
            }
        }
    }

    private Identifier add(Identifier name, int hash, int slot) {
        byIndex[count++] = name;
        slots[slot] = ((long) hash << Integer.SIZE) | count;
        if (count == byIndex.length) {
            grow();
        }
        return name;
    }

    private void grow() {
        byIndex = Arrays.copyOf(byIndex, count * 2);
        long[] old = slots;
        slots = new long[old.length * 2];
        shift--;
        for (long entry : old) {
            if (entry != 0) {
                int slot = hashOf(entry) >>> shift;
                while (slots[slot] != 0) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                slots[slot] = entry;
            }
        }
    }

    private static int hashOf(long entry) {
        return (int) (entry >>> Integer.SIZE);
    }
}
