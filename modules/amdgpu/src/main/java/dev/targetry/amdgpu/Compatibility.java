package dev.targetry.amdgpu;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Whether code runs on a device, by the rules of the ROCm loader.
 *
 * @param outcome the answer
 * @param reason one sentence for people, with no full stop
 * @see TargetId#runsOn
 */
public record Compatibility(Outcome outcome, String reason) {
    /** The answer. */
    public enum Outcome {
        YES,
        NO,
        /** The code needs a mode, and the device's mode is not known. */
        DEPENDS
    }

    static Compatibility between(TargetId code, TargetId device) {
        Processor built = code.processor();
        Processor actual = device.processor();
        if (built != actual && !actual.generic().equals(Optional.of(built))) {
            String reach = built.isGeneric() ? Advice.list(", ", built.covers()) : built.name();
            return new Compatibility(Outcome.NO, code + " code runs only on " + reach + ", not on " + actual);
        }
        List<String> open = new ArrayList<>();
        for (TargetFeature feature : TargetFeature.ALL) {
            FeatureSetting needed = code.setting(feature);
            FeatureSetting mode = device.setting(feature);
            if (needed == FeatureSetting.ANY || needed == mode) {
                continue;
            }
            if (mode != FeatureSetting.ANY) {
                return new Compatibility(
                        Outcome.NO, code + " code needs " + feature + needed.sign() + ", and the device is " + device);
            }
            open.add(feature + needed.sign());
        }
        if (!open.isEmpty()) {
            return new Compatibility(
                    Outcome.DEPENDS,
                    code + " code runs on " + actual + " only if its mode is " + String.join(" and ", open));
        }
        return new Compatibility(
                Outcome.YES, code + " code runs on " + device + (built == actual ? "" : ", which that generic covers"));
    }
}
