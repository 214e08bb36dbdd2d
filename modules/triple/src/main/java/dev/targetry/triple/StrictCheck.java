package dev.targetry.triple;

import dev.targetry.triple.text.Printable;
import dev.targetry.triple.text.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Finds the first component of a triple that LLVM would ignore or only partly understand. */
final class StrictCheck {
    private static final List<Component> COMPONENTS = List.of(Component.values());
    private static final List<String> ARCH_NAMES = properArchNames();
    private static final List<String> FORMAT_NAMES =
            Lexicon.FORMATS.stream().map(ObjectFormat::toString).toList();
    private static final int MAX_QUOTED = 100;

    private final Triple triple;
    private final List<String> words;

    private StrictCheck(Triple triple) {
        this.triple = triple;
        this.words = List.of(triple.toString().split("-", COMPONENTS.size()));
    }

    static void check(Triple triple) {
        StrictCheck check = new StrictCheck(triple);
        int wrong = check.firstWrong();
        if (wrong >= 0) {
            throw check.refusal(wrong);
        }
    }

    private int firstWrong() {
        for (int place = 0; place < words.size(); place++) {
            if (!isProper(place, words.get(place))) {
                return place;
            }
        }
        return -1;
    }

    private boolean isProper(int place, String word) {
        Component component = COMPONENTS.get(place);
        boolean unspecified = word.isEmpty() || word.equals("none");
        return switch (component) {
            case ARCH, OBJECT_FORMAT -> names(component).contains(word);
            case VENDOR -> unspecified || names(component).contains(word);
            case OS -> unspecified || isVersioned(word, names(component)) || word.equals("shadermodel6.x");
            case ENVIRONMENT ->
                unspecified
                        || isVersioned(word, names(component))
                        || (place == words.size() - 1 && FORMAT_NAMES.contains(word));
        };
    }

    private static boolean isVersioned(String word, Collection<String> names) {
        return names.contains(word)
                || names.stream()
                        .anyMatch(name -> word.startsWith(name) && Version.isWellFormed(word.substring(name.length())));
    }

    private InvalidTripleException refusal(int place) {
        Component component = COMPONENTS.get(place);
        List<String> suggestions = suggestions(place);
        String remedy;
        if (!suggestions.isEmpty()) {
            remedy = "did you mean "
                    + String.join(
                            " or ", suggestions.stream().map(StrictCheck::quote).toList()) + "?";
        } else {
            remedy = switch (component) {
                case ARCH -> "start with a name such as 'x86_64', 'aarch64' or 'amdgpu'";
                case OBJECT_FORMAT -> "remove it or use one of " + String.join(", ", FORMAT_NAMES);
                default -> "write 'unknown' to leave it open";
            };
        }
        return new InvalidTripleException(
                "triple " + quote(triple.toString()) + ": unknown " + component + " " + quote(words.get(place)) + "; "
                        + remedy,
                component,
                suggestions);
    }

    /** The normal form if the words are only misplaced, and otherwise the nearest spellings. */
    private List<String> suggestions(int place) {
        Triple normal = Triple.normalize(triple.toString().replace("x86-64", "x86_64"));
        if (new StrictCheck(normal).firstWrong() < 0) {
            return List.of(normal.toString());
        }
        String word = words.get(place).strip();
        Collection<String> names = names(COMPONENTS.get(place));
        List<String> nearest = Spelling.nearest(word, names);
        int stem = word.length();
        while (stem > 0 && ".0123456789".indexOf(word.charAt(stem - 1)) >= 0) {
            stem--;
        }
        String version = word.substring(stem);
        if (Version.isWellFormed(version)) {
            List<String> versioned = Spelling.nearest(word.substring(0, stem), names).stream()
                    .map(name -> name + version)
                    .filter(name -> place > Word.VENDOR && isProper(place, name))
                    .toList();
            nearest = versioned.isEmpty() ? nearest : versioned;
        }
        return nearest.stream().map(name -> replacing(place, name)).toList();
    }

    private String replacing(int place, String word) {
        List<String> corrected = new ArrayList<>(words);
        corrected.set(place, word);
        return String.join("-", corrected);
    }

    private static Collection<String> names(Component component) {
        return switch (component) {
            case ARCH -> ARCH_NAMES;
            case VENDOR -> Lexicon.VENDORS.keySet();
            case OS -> Lexicon.SYSTEMS.keySet();
            case ENVIRONMENT -> Lexicon.ENVIRONMENTS.keySet();
            case OBJECT_FORMAT -> FORMAT_NAMES;
        };
    }

    private static List<String> properArchNames() {
        return ArchName.properNames().stream()
                .filter(name -> Triple.parse(name).arch() != Arch.UNKNOWN)
                .toList();
    }

    private static String quote(String text) {
        return "'" + Printable.escape(text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text) + "'";
    }
}
