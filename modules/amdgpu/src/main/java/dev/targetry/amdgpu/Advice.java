package dev.targetry.amdgpu;

import dev.targetry.triple.text.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;

/** Words the remedies of error messages. */
final class Advice {
    private Advice() {}

    static String nearest(String typed, Collection<String> candidates, String otherwise) {
        List<String> nearest = Spelling.nearest(typed, candidates);
        return nearest.isEmpty() ? otherwise : didYouMean(nearest);
    }

    static String didYouMean(Collection<?> choices) {
        return "did you mean " + list(" or ", choices) + "?";
    }

    static String list(String separator, Collection<?> items) {
        var joined = new StringJoiner(separator);
        for (Object item : items) {
            joined.add(item.toString());
        }
        return joined.toString();
    }
}
