package dev.targetry.amdgpu;

import dev.targetry.registry.TargetException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An immutable set of the backend's features. Switching one on brings those that it implies; switching one off takes
 * those that imply it.
 */
final class FeatureSet {
    private static final class Feature {
        final int index;
        final List<Feature> implies = new ArrayList<>();
        final List<Feature> impliedBy = new ArrayList<>();

        Feature(int index) {
            this.index = index;
        }
    }

    // Holders, so that each table is loaded only if it is needed.
    private static final class Gcn {
        static final FeatureSet EMPTY = load("gcn-features.tsv");
    }

    private static final class R600 {
        static final FeatureSet EMPTY = load("r600-features.tsv");
    }

    private final Map<String, Feature> known;
    private final BitSet enabled;

    private FeatureSet(Map<String, Feature> known, BitSet enabled) {
        this.known = known;
        this.enabled = enabled;
    }

    private static FeatureSet load(String resource) {
        List<String[]> rows = Table.rows(resource);
        var empty = new FeatureSet(new LinkedHashMap<>(), new BitSet());
        for (String[] row : rows) {
            empty.known.put(row[0], new Feature(empty.known.size()));
        }
        for (String[] row : rows) {
            Feature feature = empty.feature(row[0]);
            for (String name : Table.items(row[1])) {
                Feature implied = empty.feature(name);
                feature.implies.add(implied);
                implied.impliedBy.add(feature);
            }
        }
        return empty;
    }

    static FeatureSet of(Processor processor, List<String> names) {
        FeatureSet features = processor.isGcn() ? Gcn.EMPTY : R600.EMPTY;
        for (String name : names) {
            features = features.with(name, FeatureSetting.ON);
        }
        return features;
    }

    boolean has(String name) {
        return enabled.get(feature(name).index);
    }

    FeatureSet with(String name, FeatureSetting setting) {
        if (setting == FeatureSetting.ANY) {
            return this;
        }
        var changed = new FeatureSet(known, (BitSet) enabled.clone());
        changed.set(feature(name), setting == FeatureSetting.ON);
        return changed;
    }

    /** Returns the names that are in one set and not in the other. */
    List<String> differencesFrom(FeatureSet other) {
        List<String> names = new ArrayList<>();
        for (String name : known.keySet()) {
            if (has(name) != other.has(name)) {
                names.add(name);
            }
        }
        return names;
    }

    private void set(Feature feature, boolean on) {
        if (enabled.get(feature.index) != on) {
            enabled.set(feature.index, on);
            for (Feature next : on ? feature.implies : feature.impliedBy) {
                set(next, on);
            }
        }
    }

    private Feature feature(String name) {
        Feature feature = known.get(name);
        if (feature == null) {
            throw new TargetException("feature '" + name + "': unknown to this target; "
                    + Advice.nearest(name, known.keySet(), "'targetry gpus --json' lists the processors' features"));
        }
        return feature;
    }
}
