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

    /** The trie's nodes are slots of a sparse hash table, so that a child's place follows from arithmetic alone. */
    private static final int SLOTS = 1 << 14;

    private static final int ROOT = 1;

    /** For each node, its parent and the character that leads to it; 0 in a free slot. */
    private static final int[] EDGES = new int[SLOTS];

    /** For each node, the longest keyword on the way to it. */
    private static final Word[] KEYWORDS = new Word[SLOTS];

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
        int node = ROOT;
        for (int i = start; i < end; i++) {
            int child = slotOf(node, text.charAt(i));
            if (EDGES[child] == 0) {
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

    /** The slot that holds a node's child, or else the free one that would. */
    private static int slotOf(int node, char c) {
        int slot = (node * 33 + c) & (SLOTS - 1);
        while (EDGES[slot] != (node << Character.SIZE | c) && EDGES[slot] != 0) {
            slot = (slot + 1) & (SLOTS - 1);
        }
        return slot;
    }

    private static void buildTrie(List<String> keywords, Map<String, ArchName> archNames) {
        KEYWORDS[ROOT] = Word.EMPTY;
        EDGES[ROOT] = -1;
        for (String keyword : keywords) {
            int node = ROOT;
            for (int i = 0; i < keyword.length(); i++) {
                int child = slotOf(node, keyword.charAt(i));
                if (EDGES[child] == 0) {
                    KEYWORDS[child] = KEYWORDS[node];
                    EDGES[child] = node << Character.SIZE | keyword.charAt(i);
                }
                node = child;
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
