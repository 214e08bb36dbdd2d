package dev.targetry.codegen.spi;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what the names of one program mean to a backend: which register, which instruction. The meaning of each
 * distinct name is worked out once. A table must not be shared between programs.
 *
 * @param <T> what a name can mean
 */
public final class NameTable<T> {
    private static final Object MEANINGLESS = new Object();

    private final Function<String, @Nullable T> meaning;
    private @Nullable Object[] known = new Object[256];

    /** Makes a table from a function that gives a spelling's meaning, or null if it has none. */
    public NameTable(Function<String, @Nullable T> meaning) {
        this.meaning = meaning;
    }

    /** What the name means, or null if it means nothing. */
    @SuppressWarnings("unchecked") // only results of the function are stored
    public @Nullable T get(Name name) {
        int index = name.index();
        Object found = index < known.length ? known[index] : null;
        if (found == null) {
            found = learn(name);
        }
        return found == MEANINGLESS ? null : (T) found;
    }

    private Object learn(Name name) {
        if (name.index() >= known.length) {
            known = Arrays.copyOf(known, name.index() * 2);
        }
        Object found = Objects.requireNonNullElse(meaning.apply(name.text()), MEANINGLESS);
        known[name.index()] = found;
        return found;
    }
}
