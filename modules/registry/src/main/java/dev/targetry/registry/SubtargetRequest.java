package dev.targetry.registry;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What was asked for, gaps included. The target checks it and fills the gaps when it makes a {@link Subtarget}.
 *
 * @param cpu the value of {@code -mcpu}, or empty to leave the choice to the triple
 * @param features the items of {@code -mattr} in order, each as {@code +name} or {@code -name}
 * @param options settings that only some targets have, such as {@code code-object-version}
 */
public record SubtargetRequest(String cpu, List<String> features, Map<String, String> options) {
    /** Copies the collections. */
    public SubtargetRequest {
        Objects.requireNonNull(cpu, "cpu");
        features = List.copyOf(features);
        options = Map.copyOf(options);
    }

    /** Asks for a processor, or with an empty name for whichever the triple implies. */
    public static SubtargetRequest of(String cpu) {
        return new SubtargetRequest(cpu, List.of(), Map.of());
    }

    /** Returns a copy that asks for another processor. */
    public SubtargetRequest withCpu(String cpu) {
        return new SubtargetRequest(cpu, features, options);
    }

    /** Returns a copy with more features, written as for {@code -mattr}: {@code "+a,-b"}. */
    public SubtargetRequest withFeatures(String commaSeparated) {
        List<String> all = new ArrayList<>(features);
        for (String feature : commaSeparated.split(",", -1)) {
            if (!feature.isBlank()) {
                all.add(feature.strip());
            }
        }
        return new SubtargetRequest(cpu, all, options);
    }

    /** Returns a copy with an option set. */
    public SubtargetRequest withOption(String name, String value) {
        Map<String, String> all = new HashMap<>(options);
        all.put(name, value);
        return new SubtargetRequest(cpu, features, all);
    }
}
