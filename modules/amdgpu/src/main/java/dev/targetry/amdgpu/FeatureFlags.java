package dev.targetry.amdgpu;

import static dev.targetry.amdgpu.FeatureSetting.ANY;
import static dev.targetry.amdgpu.FeatureSetting.OFF;
import static dev.targetry.amdgpu.FeatureSetting.ON;

import dev.targetry.registry.TargetException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The items of {@code -mattr}, checked against a target ID. Without any, no feature table is loaded. */
final class FeatureFlags {
    /** LLVM 23 ignores this feature of earlier releases, and builds still pass it. */
    private static final String TGSPLIT = "tgsplit";

    /** These describe the chip itself; changing one would give ELF flags that no loader accepts. */
    private static final List<String> FIXED = List.of("xnack-support", "xnack-on-off-modes", "sramecc-support");

    private static final List<String> WAVEFRONT_FEATURES =
            List.of("wavefrontsize16", "wavefrontsize32", "wavefrontsize64");

    /** The last setting of each feature, in the order of those last mentions. */
    private final Map<String, FeatureSetting> settings = new LinkedHashMap<>();

    private final List<String> items;
    private final Processor processor;
    private final TargetId targetId;
    private final int wavefrontSize;

    FeatureFlags(TargetId named, List<String> items) {
        this.items = items;
        processor = named.processor();
        if (items.isEmpty()) {
            targetId = named;
            wavefrontSize = processor.defaultWavefrontSize();
            return;
        }
        for (String item : items) {
            FeatureSetting setting = settingOf(item);
            settings.remove(item.substring(1));
            settings.put(item.substring(1), setting);
        }
        FeatureSet enabled = applyItems();
        wavefrontSize = chooseWavefrontSize(enabled);
        targetId = withMode(withMode(named, TargetFeature.SRAMECC), TargetFeature.XNACK);
        requireSameChip(enabled);
    }

    TargetId targetId() {
        return targetId;
    }

    int wavefrontSize() {
        return wavefrontSize;
    }

    /** Returns the target ID's settings, then the other items without repeats. */
    List<String> explicit() {
        List<String> all = new ArrayList<>();
        for (TargetFeature feature : TargetFeature.ALL) {
            if (targetId.setting(feature) != ANY) {
                all.add(targetId.setting(feature).sign() + feature);
            }
        }
        for (Map.Entry<String, FeatureSetting> setting : settings.entrySet()) {
            if (!isMode(setting.getKey())) {
                all.add(setting.getValue().sign() + setting.getKey());
            }
        }
        return List.copyOf(all);
    }

    FeatureSet enabled() {
        return withModesAndWavefrontSize(applyItems());
    }

    List<String> changed() {
        return items.isEmpty()
                ? List.of()
                : enabled().differencesFrom(withModesAndWavefrontSize(processor.backendFeatures()));
    }

    /** Tells whether a target ID can spell this feature. */
    static boolean isMode(String name) {
        return name.equals(TargetFeature.XNACK.toString()) || name.equals(TargetFeature.SRAMECC.toString());
    }

    private static FeatureSetting settingOf(String item) {
        if (!item.startsWith("+") && !item.startsWith("-")) {
            throw new TargetException("feature '" + item + "': has no sign; write +name or -name");
        }
        return FeatureSetting.of(item.startsWith("+"));
    }

    private FeatureSet applyItems() {
        FeatureSet features = processor.backendFeatures();
        for (String item : items) {
            String name = item.substring(1);
            if (!processor.isGcn() || !(isMode(name) || name.equals(TGSPLIT))) {
                features = features.with(name, settingOf(item));
            }
        }
        return features;
    }

    private FeatureSet withModesAndWavefrontSize(FeatureSet features) {
        FeatureSet all = features.with("wavefrontsize" + wavefrontSize, ON);
        for (TargetFeature feature : TargetFeature.ALL) {
            all = all.with(feature.toString(), targetId.setting(feature));
        }
        return all;
    }

    private TargetId withMode(TargetId id, TargetFeature feature) {
        FeatureSetting asked = settings.getOrDefault(feature.toString(), ANY);
        if (asked == ANY || (asked == OFF && processor.support(feature) == Processor.Support.NO)) {
            return id;
        }
        if (id.setting(feature) != ANY && id.setting(feature) != asked) {
            throw new TargetException(
                    "feature '" + asked.sign() + feature + "': contradicts the target ID " + id + "; keep one");
        }
        return id.with(feature, asked);
    }

    private int chooseWavefrontSize(FeatureSet enabled) {
        List<Integer> possible = processor.wavefrontSizes();
        List<Integer> chosen = new ArrayList<>();
        for (String name : WAVEFRONT_FEATURES) {
            int size = Integer.parseInt(name, name.length() - 2, name.length(), 10);
            boolean on = enabled.has(name);
            if (on ? !possible.contains(size) : processor.hasFeature(name)) {
                throw refusal(processor + " has only wavefront size " + Advice.list(" or ", possible));
            }
            if (on) {
                chosen.add(size);
            }
        }
        if (chosen.size() > 1) {
            throw refusal("code has one wavefront size, not two");
        }
        return chosen.isEmpty() ? processor.defaultWavefrontSize() : chosen.get(0);
    }

    private void requireSameChip(FeatureSet enabled) {
        for (String name : processor.isGcn() ? FIXED : List.<String>of()) {
            if (enabled.has(name) != processor.hasFeature(name)) {
                throw refusal(name + " is a fact about " + processor + " and cannot be changed");
            }
        }
    }

    private TargetException refusal(String cause) {
        return new TargetException(
                "features '" + String.join(",", items) + "': " + cause + "; drop the feature that says otherwise");
    }
}
