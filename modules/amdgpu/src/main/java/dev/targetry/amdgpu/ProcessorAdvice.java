package dev.targetry.amdgpu;

import dev.targetry.triple.text.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Suggests the processors that a wrong name was meant to be. */
final class ProcessorAdvice {
    private ProcessorAdvice() {}

    /** Takes a name in lower case. */
    static String forName(String name) {
        if (name.matches("[0-9]+\\.[0-9a-f.]+")) {
            return "a version is three decimal numbers, such as 9.0.10 for gfx90a";
        }
        String family = name.replace("-generic", "") + "-";
        List<Collection<String>> likeliestFirst = List.of(
                // gfx11, gfx10-generic
                names(each -> each.startsWith(family)),
                // gfx110
                names(each -> each.startsWith(name) && each.length() <= name.length() + 2),
                // gfx9010, as some releases of rocm-smi print gfx90a
                names(each -> name.equals(withDecimalStepping(Processor.of(each).isaVersion())) && isPlainGfx(each)),
                // gfxgfx906
                names(each -> name.contains(each) && name.length() > each.length() + 1),
                similar(name));
        for (Collection<String> candidates : likeliestFirst) {
            if (!candidates.isEmpty()) {
                return Advice.didYouMean(candidates);
            }
        }
        return "name a processor such as gfx90a ('targetry gpus' lists them)";
    }

    /** Returns the names that are a slip of the finger away, with all the siblings of an unknown stepping. */
    static Set<String> similar(String name) {
        Set<String> similar = new TreeSet<>(Spelling.nearest(name, names(each -> true)));
        similar.addAll(names(each -> isPlainGfx(each)
                && each.length() == name.length()
                && name.regionMatches(0, each, 0, each.length() - 1)));
        return similar;
    }

    private static boolean isPlainGfx(String name) {
        return name.startsWith("gfx") && !name.endsWith("-generic");
    }

    private static String withDecimalStepping(IsaVersion version) {
        return "gfx" + (version.major() * 1000 + version.minor() * 100 + version.stepping());
    }

    private static List<String> names(Predicate<String> wanted) {
        return ProcessorTable.listedNames().stream().filter(wanted).toList();
    }
}
