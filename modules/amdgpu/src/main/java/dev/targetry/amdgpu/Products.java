package dev.targetry.amdgpu;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds processors by the names of products and chips. A name is looked up by its key: its words run together, without
 * those that people and drivers add or drop at will, so that "AMD Radeon RX 7900 XTX" and "rx7900xtx" are one.
 */
final class Products {
    private static final Pattern NOISE = Pattern.compile(
            "amd|ati|radeon|instinct|graphics|gpu|apu|series|accelerator"
                    + "|processor|oam|oem|vf|mxgpu|pcie|hbm[0-9e]*|[0-9]{1,3}gb|sapphire|asus|asrock|msi|gigabyte|xfx|powercolor");
    private static final Pattern WORD_BREAK = Pattern.compile("[ _+-]+");
    private static final Pattern NUMBER_THEN_LETTERS = Pattern.compile("(?<=[0-9]{3})[a-z]+$");

    /** There is both a Ryzen AI 9 PRO 465 and a Radeon Pro 465, so a number needs its series unless that is RX. */
    private static final Pattern SHARED_BY_SERIES = Pattern.compile("(?:pro)?[0-9]+");

    private static final List<String[]> LISTED = Table.rows("products.tsv");

    /** Built apart from {@link #LISTED}, which is all that printing a processor needs. */
    private static final class Index {
        static final Map<String, String> NAMES = new LinkedHashMap<>();
        static final Map<String, Set<Processor>> EXACT = new HashMap<>();
        static final Map<String, Set<Processor>> SHORTENED = new HashMap<>();

        static {
            List<String[]> rows = new ArrayList<>(LISTED);
            rows.addAll(Table.rows("nicknames.tsv"));
            for (String[] row : rows) {
                for (String processor : Table.items(row[1])) {
                    add(row[0], Processor.of(processor));
                }
            }
        }

        private static void add(String name, Processor processor) {
            List<String> words = significantWords(name.toLowerCase(Locale.ROOT));
            String key = String.join("", words);
            NAMES.putIfAbsent(key, name);
            EXACT.computeIfAbsent(key, absent -> new LinkedHashSet<>()).add(processor);
            for (String shorter : shortenings(words)) {
                SHORTENED
                        .computeIfAbsent(shorter, absent -> new LinkedHashSet<>())
                        .add(processor);
            }
        }

        /** Returns "mi300" for MI300X, and "7900xtx" or "7840u" for a name without its series. */
        private static List<String> shortenings(List<String> words) {
            String key = String.join("", words);
            List<String> keys =
                    new ArrayList<>(List.of(NUMBER_THEN_LETTERS.matcher(key).replaceFirst("")));
            for (int first = 1; first < words.size(); first++) {
                String tail = String.join("", words.subList(first, words.size()));
                boolean hasModel = tail.chars().filter(Character::isDigit).count() >= 2;
                if (hasModel
                        && (key.equals("rx" + tail)
                                || !SHARED_BY_SERIES.matcher(tail).matches())) {
                    keys.add(tail);
                }
            }
            return keys;
        }
    }

    private Products() {}

    static List<String> of(Processor processor) {
        List<String> names = new ArrayList<>();
        for (String[] row : LISTED) {
            if (row[1].equals(processor.name())) {
                names.add(row[0]);
            }
        }
        return List.copyOf(names);
    }

    /** Returns the key of a name in lower case; it is empty if the name says nothing, as "amd radeon graphics". */
    static String key(String name) {
        return String.join("", significantWords(name));
    }

    /** Returns the processors that a key may mean. */
    static Set<Processor> find(String key) {
        return Index.EXACT.getOrDefault(key, Index.SHORTENED.getOrDefault(key, Set.of()));
    }

    /** Returns the proper name for each key. */
    static Map<String, String> names() {
        return Index.NAMES;
    }

    private static List<String> significantWords(String name) {
        List<String> words = new ArrayList<>();
        for (String word : WORD_BREAK.split(name, -1)) {
            if (!word.isEmpty() && !NOISE.matcher(word).matches()) {
                words.add(word);
            }
        }
        return words;
    }
}
