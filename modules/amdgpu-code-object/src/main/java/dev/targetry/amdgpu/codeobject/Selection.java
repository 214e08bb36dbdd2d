package dev.targetry.amdgpu.codeobject;

import dev.targetry.amdgpu.Compatibility;
import dev.targetry.amdgpu.TargetId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The runtime's choice among the images of one group, for a device whose modes are all known. */
final class Selection {
    /** The steps of the search, in order. Within a step, the first image that fits is taken. */
    private enum Step {
        PROCESSOR,
        GENERIC,
        SPIR_V
    }

    private Selection() {}

    /** Returns the image that would be loaded, or null. */
    static @Nullable Image choose(List<Image> group, TargetId device) {
        for (Step step : Step.values()) {
            for (Image image : group) {
                if (isOffered(image, step, device)) {
                    // HIP goes by the bundle's label, and does not try again if the loader then refuses the image.
                    if (loads(image, device)) {
                        return image;
                    } else if (image.entry != null) {
                        return null;
                    }
                }
            }
        }
        return null;
    }

    /** Returns the target ID that the runtime goes by: the bundle's, or else the image's own. */
    static Optional<TargetId> labelOf(Image image) {
        return image.entry != null && !image.entry.id().gpuName().isEmpty() ? image.entry.targetId() : image.targetId();
    }

    /** Says why an image cannot be loaded on any GPU, as the rest of a sentence about it. */
    static Optional<String> obstacle(Image image) {
        if (image.header != null) {
            return image.header.obstacle();
        }
        return isPortable(image) ? Optional.empty() : Optional.of("is " + image.kind() + " that has yet to be linked");
    }

    private static boolean isOffered(Image image, Step step, TargetId device) {
        if (step == Step.SPIR_V) {
            return isPortable(image);
        }
        TargetId label = labelOf(image).orElse(null);
        return label != null
                && image.kind() == ImageKind.ELF
                && label.processor().isGeneric() == (step == Step.GENERIC)
                && fits(label, device);
    }

    private static boolean isPortable(Image image) {
        return image.kind() == ImageKind.SPIR_V
                && image.entry != null
                && image.entry.id().gpuName().equals("amdgcnspirv");
    }

    private static boolean loads(Image image, TargetId device) {
        Optional<TargetId> own = image.targetId();
        return isPortable(image) || (obstacle(image).isEmpty() && own.isPresent() && fits(own.get(), device));
    }

    /** Tells whether code fits a device in at least one of the modes that the device leaves open. */
    static boolean mayFit(TargetId code, TargetId device) {
        return code.runsOn(device).outcome() != Compatibility.Outcome.NO;
    }

    private static boolean fits(TargetId code, TargetId device) {
        return code.runsOn(device).outcome() == Compatibility.Outcome.YES;
    }
}
