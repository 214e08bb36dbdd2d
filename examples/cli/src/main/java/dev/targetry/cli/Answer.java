package dev.targetry.cli;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Named fields in order, to be printed as a JSON object or as labelled lines. */
final class Answer {
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    /**
     * Adds a field. Its value is null, an {@code Optional}, a boolean, an {@code Integer} or {@code Long}, another
     * answer, a collection of these, or anything else, which stands for its {@code toString}.
     */
    Answer with(String name, @Nullable Object value) {
        fields.put(name, value instanceof Optional<?> optional ? optional.orElse(null) : value);
        return this;
    }

    Map<String, @Nullable Object> fields() {
        return fields;
    }

    /** Returns a field's value as people read it: lists with commas, and nothing as an empty string. */
    static String text(@Nullable Object value) {
        if (value instanceof Collection<?> items) {
            var joined = new StringJoiner(", ");
            for (Object item : items) {
                joined.add(text(item));
            }
            return joined.toString();
        }
        return value == null ? "" : value.toString();
    }
}
