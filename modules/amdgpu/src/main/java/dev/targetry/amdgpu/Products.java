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
    private static final Pattern NOISE = Pattern.compile("amd|ati|radeon|instinct|graphics|gpu|apu|series|accelerator"
            + "|processor|oam|vf|pcie|hbm[0-9e]*|[0-9]{1,3}gb|sapphire|asus|asrock|msi|gigabyte|xfx|powercolor");
    private static final Pattern WORD_BREAK = Pattern.compile("[ _+-]+");
    private static final Pattern NUMBER_THEN_LETTERS = Pattern.compile("(?<=[0-9]{3})[a-z]+$");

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
            // "MI300" for MI300X, and "7900 XTX" or "7840U" without the series. A bare number is taken only for an RX.
            Set<String> shorter =
                    new LinkedHashSet<>(List.of(NUMBER_THEN_LETTERS.matcher(key).replaceFirst("")));
            for (int first = 1; first < words.size(); first++) {
                String tail = String.join("", words.subList(first, words.size()));
                long digits = tail.chars().filter(Character::isDigit).count();
                if (digits >= 2 && (digits < tail.length() || key.equals("rx" + tail))) {
                    shorter.add(tail);
                }
            }
            for (String each : shorter) {
                SHORTENED.computeIfAbsent(each, absent -> new LinkedHashSet<>()).add(processor);
            }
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
