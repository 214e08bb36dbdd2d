package dev.targetry.amdgpu.codegen.metadata;

import dev.targetry.amdgpu.abi.MessagePackWriter;
import java.util.Collection;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Values by key, written in the order of their keys. */
public final class Mapping implements Node {
    /** A key and its value, with the line and column of the key if it came from text. */
    record Entry(Scalar key, Node value, int line, int column) {
        Entry with(Node newValue) {
            return new Entry(key, newValue, line, column);
        }
    }

    private final TreeMap<Scalar, Entry> entries = new TreeMap<>();

    /** Starts empty. */
    public Mapping() {}

    /** Sets the value of a key, and returns this mapping. */
    public Mapping put(String key, Node value) {
        put(new Entry(Scalar.of(key), value, 0, 0));
        return this;
    }

    /** Sets a key to an integer, and returns this mapping. */
    public Mapping put(String key, long value) {
        return put(key, Scalar.of(value));
    }

    /** Sets a key to a string, and returns this mapping. */
    public Mapping put(String key, String value) {
        return put(key, Scalar.of(value));
    }

    /** Sets the value of a key, and says whether the key is new. */
    boolean put(Entry entry) {
        return entries.put(entry.key(), entry) == null;
    }

    @Nullable
    Node get(String key) {
        Entry entry = entries.get(Scalar.of(key));
        return entry == null ? null : entry.value();
    }

    Collection<Entry> entries() {
        return entries.values();
    }

    @Override
    public void write(MessagePackWriter out) {
        out.writeMapSize(entries.size());
        for (Entry entry : entries.values()) {
            entry.key().write(out);
            entry.value().write(out);
        }
    }
}
