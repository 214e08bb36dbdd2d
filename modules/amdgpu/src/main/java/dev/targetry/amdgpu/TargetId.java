package dev.targetry.amdgpu;

import static dev.targetry.amdgpu.FeatureSetting.ANY;
import static dev.targetry.amdgpu.TargetFeature.SRAMECC;
import static dev.targetry.amdgpu.TargetFeature.XNACK;

import dev.targetry.registry.TargetException;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/**
 * A processor and its modes, such as {@code gfx90a:sramecc+:xnack-}. It describes what code was built for, or a device.
 *
 * @param processor the processor
 * @param sramecc the setting of {@link TargetFeature#SRAMECC}
 * @param xnack the setting of {@link TargetFeature#XNACK}
 */
public record TargetId(Processor processor, FeatureSetting sramecc, FeatureSetting xnack) {
    /**
     * Checks the settings.
     *
     * @throws TargetException if a feature that the processor does not support is on or off
     */
    public TargetId {
        check(processor, SRAMECC, sramecc);
        check(processor, XNACK, xnack);
    }

    private static void check(Processor processor, TargetFeature feature, FeatureSetting setting) {
        if (!setting.equals(ANY) && !processor.supports(feature)) {
            throw new TargetException("target ID '" + processor + ":" + feature + setting.sign() + "': " + processor
                    + " has no " + feature + " mode to choose; leave " + feature + " out");
        }
    }

    /** Returns the target ID that leaves both features open. */
    public static TargetId of(Processor processor) {
        return new TargetId(processor, ANY, ANY);
    }

    /**
     * Reads a target ID as strictly as clang does: aliases, any order of features and one trailing colon pass. Unlike
     * clang, it knows the retired processors. {@link GpuNames} reads other spellings.
     *
     * @throws TargetException if the text is no target ID; the message suggests the right spelling
     */
    public static TargetId parse(String text) {
        int end = endOfPart(text, 0);
        Processor processor = ProcessorTable.named(text.substring(0, end));
        if (processor == null) {
            throw new TargetException("target ID '" + text + "': unknown processor; " + GpuNames.adviceFor(text));
        }
        TargetId id = of(processor);
        for (int start = end + 1; start < text.length(); start = end + 1) {
            end = endOfPart(text, start);
            id = id.withSpelled(text.substring(start, end), text);
        }
        return id;
    }

    private static int endOfPart(String text, int start) {
        int colon = text.indexOf(':', start);
        return colon < 0 ? text.length() : colon;
    }

    /** Applies a part such as {@code xnack+} of the text {@code whole}. */
    TargetId withSpelled(String part, String whole) {
        TargetFeature feature = switch (part) {
            case "sramecc+", "sramecc-" -> SRAMECC;
            case "xnack+", "xnack-" -> XNACK;
            default ->
                throw new TargetException("target ID '" + whole + "': '" + part
                        + "' is no feature setting; write xnack+, xnack-, sramecc+ or sramecc- after a colon");
        };
        if (setting(feature) != ANY) {
            throw new TargetException("target ID '" + whole + "': " + feature + " is set twice; keep one");
        }
        return with(feature, FeatureSetting.of(part.endsWith("+")));
    }

    /** Returns the setting of a feature. */
    public FeatureSetting setting(TargetFeature feature) {
        return feature == XNACK ? xnack : sramecc;
    }

    /**
     * Returns a copy with another setting.
     *
     * @throws TargetException if the processor does not support the feature
     */
    public TargetId with(TargetFeature feature, FeatureSetting setting) {
        return feature == XNACK ? new TargetId(processor, sramecc, setting) : new TargetId(processor, setting, xnack);
    }

    /**
     * Tells whether the ROCm loader accepts code built for this target ID on a device, and why.
     *
     * @param device the device, with {@link FeatureSetting#ANY} for a mode that is not known
     */
    public Compatibility runsOn(TargetId device) {
        return Compatibility.between(this, device);
    }

    /**
     * Checks that one clang command can build for all of these.
     *
     * @throws TargetException if one sets a feature that another of the same processor leaves open
     */
    public static void requireBuildableTogether(Collection<TargetId> ids) {
        Map<Processor, TargetId> firsts = new HashMap<>();
        for (TargetId id : ids) {
            TargetId first = firsts.computeIfAbsent(id.processor, processor -> id);
            for (TargetFeature feature : TargetFeature.ALL) {
                if ((first.setting(feature) == ANY) != (id.setting(feature) == ANY)) {
                    throw new TargetException(
                            "target IDs '" + first + "' and '" + id + "': clang cannot build both; set " + feature
                                    + " in both, or keep only the one without it, which runs in either mode");
                }
            }
        }
    }

    /** Returns the canonical form: no alias, and sramecc before xnack. */
    @Override
    public String toString() {
        return processor + spelled(SRAMECC) + spelled(XNACK);
    }

    private String spelled(TargetFeature feature) {
        return setting(feature) == ANY ? "" : ":" + feature + setting(feature).sign();
    }
}
