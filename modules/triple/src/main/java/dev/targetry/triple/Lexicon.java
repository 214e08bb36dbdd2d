package dev.targetry.triple;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the words of a triple with one trie of all keywords, copying nothing. An
 * architecture or vendor must match the whole word, an OS or environment its beginning, and an object format its end.
 */
final class Lexicon {
    /** The formats that a triple can name. "xcoff" comes before "coff", which ends it. */
    static final List<ObjectFormat> FORMATS = List.of(
            ObjectFormat.XCOFF,
            ObjectFormat.COFF,
            ObjectFormat.ELF,
            ObjectFormat.GOFF,
            ObjectFormat.MACHO,
            ObjectFormat.SPIRV,
            ObjectFormat.WASM);

    static final Map<String, Vendor> VENDORS = new HashMap<>();
    static final Map<String, Os> SYSTEMS = new HashMap<>();
    static final Map<String, Environment> ENVIRONMENTS = new HashMap<>();
    private static final Map<String, Word.Stem> STEMS = new HashMap<>();

    /** Keywords consist of the characters from '.' to 'z', so a dash ends a search. */
    private static final char FIRST = '.';

    private static final int ALPHABET = 'z' - FIRST + 1;
    private static final int MAX_NODES = 1400;

    /** For each character and node, the child, or 0, which is the root. By character first: that offset need not wait. */
    private static final char[] CHILDREN = new char[MAX_NODES * ALPHABET];

    /** For each node, the longest keyword on the way to it. */
    private static final Word[] KEYWORDS = new Word[MAX_NODES];

    static {
        for (Vendor vendor : Vendor.values()) {
            putAll(VENDORS, vendor.spellings(), vendor);
        }
        for (Os os : Os.values()) {
            putAll(SYSTEMS, os.spellings(), os);
        }
        for (Environment environment : Environment.values()) {
            ENVIRONMENTS.put(environment.toString(), environment);
        }
        for (Word.Stem stem : Word.Stem.values()) {
            putAll(STEMS, stem.spellings, stem);
        }

        List<String> keywords = new ArrayList<>(SYSTEMS.keySet());
        keywords.addAll(ENVIRONMENTS.keySet());
        keywords.addAll(STEMS.keySet());
        keywords.sort(null); // Longer words inherit from these, so the shorter ones must be there first.
        for (ObjectFormat format : FORMATS) {
            keywords.add(format.toString());
        }
        keywords.addAll(VENDORS.keySet());
        Map<String, ArchName> archNames = ArchName.keywords();
        keywords.addAll(archNames.keySet());
        buildTrie(keywords, archNames);
    }

    private Lexicon() {}

    /** Where the word that starts at {@code start} ends. Past the end of the text, words are empty. */
    static int end(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) != '-') {
            end++;
        }
        return end;
    }

    /** The meanings of the word from {@code start} to {@code end}. */
    static Word read(String text, int start, int end) {
        int node = 0;
        for (int i = start; i < end; i++) {
            char column = (char) (text.charAt(i) - FIRST);
            int child = column < ALPHABET ? CHILDREN[column * MAX_NODES + node] : 0;
            if (child == 0) {
                break;
            }
            node = child;
        }
        Word keyword = KEYWORDS[node];
        return keyword.length() == end - start ? keyword : longerThan(keyword, text, start, end);
    }

    /** The object format whose name ends at {@code end}, if any. */
    static @Nullable ObjectFormat formatBefore(String text, int end) {
        char last = text.charAt(end - 1);
        if (last == 'f' || last == 'm' || last == 'o' || last == 'v') { // Rules out most words at once.
            for (int i = 0; i < FORMATS.size(); i++) {
                String name = FORMATS.get(i).toString();
                if (text.startsWith(name, end - name.length())) {
                    return FORMATS.get(i);
                }
            }
        }
        return null;
    }

    private static Word longerThan(Word keyword, String text, int start, int end) {
        boolean mayBeArch = keyword.stem() != Word.Stem.PLAIN || text.charAt(end - 1) == 'b'; // As in "v7eb".
        return Word.of(
                end - start,
                mayBeArch ? ArchName.of(text.substring(start, end)) : ArchName.UNKNOWN,
                Vendor.UNKNOWN,
                keyword.os(),
                keyword.environment(),
                formatBefore(text, end),
                keyword.stem());
    }

    private static void buildTrie(List<String> keywords, Map<String, ArchName> archNames) {
        KEYWORDS[0] = Word.EMPTY;
        char nodes = 1;
        for (String keyword : keywords) {
            int node = 0;
            for (int i = 0; i < keyword.length(); i++) {
                int cell = (keyword.charAt(i) - FIRST) * MAX_NODES + node;
                if (CHILDREN[cell] == 0) {
                    KEYWORDS[nodes] = KEYWORDS[node];
                    CHILDREN[cell] = nodes++;
                }
                node = CHILDREN[cell];
            }
            Word prefix = KEYWORDS[node];
            KEYWORDS[node] = Word.of(
                    keyword.length(),
                    archNames.getOrDefault(keyword, ArchName.UNKNOWN),
                    VENDORS.getOrDefault(keyword, Vendor.UNKNOWN),
                    SYSTEMS.getOrDefault(keyword, prefix.os()),
                    ENVIRONMENTS.getOrDefault(keyword, prefix.environment()),
                    formatBefore(keyword, keyword.length()),
                    STEMS.getOrDefault(keyword, prefix.stem()));
        }
    }

    private static <T> void putAll(Map<String, T> meanings, List<String> spellings, T meaning) {
        for (String spelling : spellings) {
            meanings.put(spelling, meaning);
        }
    }
}
