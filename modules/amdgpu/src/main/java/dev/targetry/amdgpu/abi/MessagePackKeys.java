package dev.targetry.amdgpu.abi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Strings that {@link MessagePackReader#readKey} recognizes in place, each with what it stands for. Immutable.
 *
 * @param <T> what the strings stand for
 */
public final class MessagePackKeys<T> {
    private final @Nullable Entry<T>[] byLength;

    /** Recognizes the keys of {@code meanings}. */
    @SuppressWarnings("unchecked")
    public MessagePackKeys(Map<String, T> meanings) {
        int longest = 0;
        for (String key : meanings.keySet()) {
            longest = Math.max(longest, key.getBytes(UTF_8).length);
        }
        byLength = (Entry<T>[]) new Entry<?>[longest + 1];
        for (Map.Entry<String, T> meaning : meanings.entrySet()) {
            byte[] key = meaning.getKey().getBytes(UTF_8);
            byLength[key.length] = new Entry<>(key, meaning.getValue(), byLength[key.length]);
        }
    }

    @Nullable
    T find(byte[] data, int from, int to) {
        Entry<T> entry = to - from < byLength.length ? byLength[to - from] : null;
        while (entry != null && !Arrays.equals(entry.key, 0, entry.key.length, data, from, to)) {
            entry = entry.sameLength;
        }
        return entry == null ? null : entry.meaning;
    }

    private static final class Entry<T> {
        final byte[] key;
        final T meaning;
        final @Nullable Entry<T> sameLength;

        Entry(byte[] key, T meaning, @Nullable Entry<T> sameLength) {
            this.key = key;
            this.meaning = meaning;
            this.sameLength = sameLength;
        }
    }
}
