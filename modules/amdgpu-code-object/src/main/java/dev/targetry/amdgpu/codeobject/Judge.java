package dev.targetry.amdgpu.codeobject;

import dev.targetry.amdgpu.Compatibility;
import dev.targetry.amdgpu.FeatureSetting;
import dev.targetry.amdgpu.Generation;
import dev.targetry.amdgpu.Processor;
import dev.targetry.amdgpu.TargetFeature;
import dev.targetry.amdgpu.TargetId;
import dev.targetry.amdgpu.codeobject.Verdict.Outcome;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Reaches a verdict by trying every group in every mode that the device may be in, and explains it. */
final class Judge {
    private static final int MAX_LISTED = 10;

    /** The runtime's choices with the device in one mode. */
    private record Trial(TargetId mode, List<Image> chosen, List<String> unmatched) {}

    private final Inventory inventory;
    private final TargetId device;
    private final Map<String, List<Image>> groups = new LinkedHashMap<>();
    private final List<String> reasons = new ArrayList<>();

    Judge(Inventory inventory, TargetId device) {
        this.inventory = inventory;
        this.device = device;
        for (Image image : inventory.images()) {
            groups.computeIfAbsent(image.group(), group -> new ArrayList<>()).add(image);
        }
    }

    Verdict verdict() {
        List<Trial> trials = modes().stream().map(this::attempt).toList();
        Set<Image> chosen = new LinkedHashSet<>();
        Trial best = trials.get(0);
        List<TargetId> workingModes = new ArrayList<>();
        for (Trial trial : trials) {
            chosen.addAll(trial.chosen());
            best = trial.chosen().size() > best.chosen().size() ? trial : best;
            if (trial.unmatched().isEmpty()) {
                workingModes.add(trial.mode());
            }
        }
        List<String> absences = absences();
        Outcome outcome;
        if (chosen.isEmpty()) {
            outcome = Outcome.NO;
            explainNo();
        } else if (workingModes.isEmpty() || !absences.isEmpty()) {
            outcome = Outcome.PARTIAL;
            explainPartial(best);
        } else if (workingModes.size() < trials.size()) {
            outcome = Outcome.DEPENDS;
            explainDepends(workingModes);
        } else {
            outcome = Outcome.YES;
            explainChoice(chosen);
            mentionVariants();
        }
        addSome(absences);
        return new Verdict(device, outcome, reasons, List.copyOf(chosen));
    }

    /** The device with each setting of the modes that were left open. */
    private List<TargetId> modes() {
        List<TargetId> modes = List.of(device);
        for (TargetFeature feature : TargetFeature.values()) {
            if (device.processor().supports(feature) && device.setting(feature) == FeatureSetting.ANY) {
                List<TargetId> both = new ArrayList<>();
                for (TargetId mode : modes) {
                    both.add(mode.with(feature, FeatureSetting.OFF));
                    both.add(mode.with(feature, FeatureSetting.ON));
                }
                modes = both;
            }
        }
        return modes;
    }

    private Trial attempt(TargetId mode) {
        Trial trial = new Trial(mode, new ArrayList<>(), new ArrayList<>());
        groups.forEach((name, images) -> {
            Image image = Selection.choose(images, mode);
            if (image == null) {
                trial.unmatched().add(name);
            } else {
                trial.chosen().add(image);
            }
        });
        return trial;
    }

    /** Describes the code that should be there and was not seen, which rules out a "yes". */
    private List<String> absences() {
        List<String> absences = new ArrayList<>();
        for (String name : inventory.withoutCode()) {
            absences.add(name + " holds no AMD GPU code.");
        }
        Set<String> packed = new HashSet<>();
        for (String group : groups.keySet()) {
            packed.add(group.lastIndexOf('#') < 0 ? group : group.substring(0, group.lastIndexOf('#')));
        }
        for (SplitCode split : inventory.splits()) {
            if (!packed.contains(Kpack.groupOf(split.key()))) {
                absences.add(whereItWent(split) + ". Check it together with that file.");
            }
        }
        return absences;
    }

    private String whereItWent(SplitCode split) {
        return split.message().replace("@GFXARCH@", device.processor().name());
    }

    private void explainNo() {
        if (groups.isEmpty()) {
            return;
        }
        boolean isUnfinished = holdsUnfinishedCode(inventory.images());
        reasons.add(device + (isUnfinished ? " has no loadable code here." : " has no code here."));
        reasons.add("The library holds " + labels(inventory.images()) + ".");
        explainNearMisses(inventory.images(), device);
        if (!isUnfinished) {
            adviseRebuild();
        }
    }

    private void explainPartial(Trial best) {
        explainChoice(best.chosen());
        if (best.unmatched().isEmpty()) {
            return;
        }
        List<String> lacking = new ArrayList<>();
        List<Image> passedOver = new ArrayList<>();
        for (String group : best.unmatched()) {
            List<Image> images = groups.getOrDefault(group, List.of());
            lacking.add("There is no code for " + device + " in " + group + ", only for " + labels(images) + ".");
            passedOver.addAll(images);
        }
        addSome(lacking);
        explainNearMisses(passedOver, best.mode());
        if (!holdsUnfinishedCode(passedOver)) {
            adviseRebuild();
        }
    }

    /** Whether an image is for this device already, so that another --offload-arch would not help. */
    private boolean holdsUnfinishedCode(List<Image> images) {
        return images.stream()
                .filter(image -> Selection.obstacle(image).isPresent())
                .flatMap(image -> Selection.labelOf(image).stream())
                .anyMatch(label -> Selection.mayFit(label, device));
    }

    private void explainDepends(List<TargetId> workingModes) {
        Set<String> needed = new LinkedHashSet<>();
        for (TargetId mode : workingModes) {
            needed.add(withoutIndifferentModes(mode, workingModes).toString());
        }
        reasons.add("It runs only on " + String.join(" or ", needed) + ".");
        reasons.add("The library holds " + labels(inventory.images()) + ".");
        reasons.add("Name the GPU with its modes, as rocminfo prints it; HSA_XNACK=0 or 1 asks for an xnack mode.");
    }

    /** Leaves a feature open if its other setting works too. */
    private static TargetId withoutIndifferentModes(TargetId mode, List<TargetId> workingModes) {
        for (TargetFeature feature : TargetFeature.values()) {
            if (mode.setting(feature) != FeatureSetting.ANY
                    && workingModes.contains(mode.with(feature, FeatureSetting.ON))
                    && workingModes.contains(mode.with(feature, FeatureSetting.OFF))) {
                return mode.with(feature, FeatureSetting.ANY);
            }
        }
        return mode;
    }

    private void explainChoice(Collection<Image> chosen) {
        Map<String, List<Image>> byTarget = new LinkedHashMap<>();
        for (Image image : chosen) {
            byTarget.computeIfAbsent(image.targetLabel(), target -> new ArrayList<>())
                    .add(image);
        }
        String unit = groups.keySet().stream().anyMatch(Origin::isLooseGroup) ? " bundles and folders" : " bundles";
        byTarget.forEach((target, images) -> {
            Image first = images.get(0);
            String where = groups.size() == 1 ? first.file() : images.size() + " of " + groups.size() + unit;
            reasons.add(device + " would load the " + target + " image from " + where
                    + (first.kind() == ImageKind.SPIR_V ? ", which the runtime compiles from SPIR-V." : "."));
        });
        if (chosen.size() > groups.size()) {
            reasons.add("Which of these it loads depends on its xnack and sramecc modes.");
        }
    }

    /** Nothing tells a variant from a file with other kernels, so the reader has to know that some were passed over. */
    private void mentionVariants() {
        List<Image> others = inventory.images().stream()
                .filter(image -> Origin.isLooseGroup(image.group()))
                .filter(image -> image.targetId()
                        .filter(id -> Selection.mayFit(id, device))
                        .isEmpty())
                .toList();
        if (!others.isEmpty()) {
            reasons.add("The code objects for " + labels(others) + ", such as "
                    + others.get(0).file() + ", are taken for variants of the same code.");
        }
    }

    /** Says what is wrong with the images that look as if they should run. */
    private void explainNearMisses(List<Image> images, TargetId mode) {
        Set<String> misses = new LinkedHashSet<>();
        for (Image image : images) {
            TargetId label = Selection.labelOf(image).orElse(null);
            if (label == null || !Selection.mayFit(TargetId.of(label.processor()), mode)) {
                continue;
            }
            Compatibility own = image.targetId().orElse(label).runsOn(mode);
            Compatibility fit = own.outcome() == Compatibility.Outcome.NO ? own : label.runsOn(mode);
            String obstacle = Selection.obstacle(image).orElse(null);
            if (obstacle != null) {
                misses.add("The " + label + " image " + obstacle + ".");
            } else if (fit.outcome() == Compatibility.Outcome.NO) {
                misses.add(fit.reason() + ".");
            }
        }
        addSome(List.copyOf(misses));
    }

    private void adviseRebuild() {
        Processor processor = device.processor();
        String generic = processor.generic().map(name -> " or " + name).orElse("");
        if (!processor.generation().isAtLeast(Generation.GFX6)) {
            reasons.add("ROCm does not support " + processor + ".");
        } else if (!inventory.splits().isEmpty()) {
            reasons.add(
                    whereItWent(inventory.splits().get(0)) + ". Install that file, or rebuild for " + processor + ".");
        } else {
            String compiler = processor.isRetired() ? ", on a compiler that still has that processor" : "";
            reasons.add("Rebuild with --offload-arch=" + processor + generic + compiler + ".");
        }
    }

    private void addSome(List<String> sentences) {
        reasons.addAll(sentences.subList(0, Math.min(sentences.size(), MAX_LISTED)));
        if (sentences.size() > MAX_LISTED) {
            reasons.add("There are " + (sentences.size() - MAX_LISTED) + " more like these.");
        }
    }

    private static String labels(List<Image> images) {
        Set<String> labels = new TreeSet<>();
        for (Image image : images) {
            labels.add(image.targetLabel() + (image.kind() == ImageKind.BITCODE ? " (bitcode)" : ""));
        }
        return String.join(", ", labels);
    }
}
