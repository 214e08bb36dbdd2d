package dev.targetry.triple;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** A trie that finds the longest keyword at a place in a text, reading each character once and copying none. */
final class Keywords<T> {
    /** Keywords consist of the characters from '.' to 'z', so the '-' between components ends a search. */
    private static final char FIRST = '.';

    private static final int ALPHABET = 'z' - FIRST + 1;

    /** A keyword's meaning and length. */
    record Match<T>(T value, int length) {}

    /** One row for each node, giving the child for each character, or 0. Node 0 is the root. */
    private final char[] children;

    /** For each node, the longest keyword on the way to it. */
    private final Match<T>[] matches;

    private final List<String> words;

    /** Where no keyword matches, the answer is {@code otherwise}, with length 0. */
    @SuppressWarnings("unchecked") // The array holds only Match<T>.
    Keywords(Map<String, T> keywords, T otherwise) {
        words = List.copyOf(keywords.keySet());
        String[] sorted = words.toArray(new String[0]);
        Arrays.sort(sorted); // A word comes before the longer ones that inherit its match.
        char[] rows = new char[64 * ALPHABET];
        List<Match<T>> nodes = new ArrayList<>();
        nodes.add(new Match<>(otherwise, 0));
        for (String word : sorted) {
            int node = 0;
            for (char c : word.toCharArray()) {
                int cell = node * ALPHABET + c - FIRST;
                if (rows[cell] == 0) {
                    rows[cell] = (char) nodes.size();
                    nodes.add(nodes.get(node));
                    if (nodes.size() * ALPHABET > rows.length) {
                        rows = Arrays.copyOf(rows, 2 * rows.length);
                    }
                }
                node = rows[cell];
            }
            nodes.set(node, new Match<>(keywords.getOrDefault(word, otherwise), word.length()));
        }
        children = rows;
        matches = (Match<T>[]) nodes.toArray(new Match<?>[0]);
    }

    /** The longest keyword that starts at {@code start}. */
    Match<T> longestAt(String text, int start) {
        int node = 0;
        for (int i = start; i < text.length(); i++) {
            char column = (char) (text.charAt(i) - FIRST);
            int child = column < ALPHABET ? children[node * ALPHABET + column] : 0;
            if (child == 0) {
                break;
            }
            node = child;
        }
        return matches[node];
    }

    /** The meaning of the text from {@code start} to {@code end}, where no keyword can go on, if it is one keyword. */
    T exactly(String text, int start, int end) {
        Match<T> match = longestAt(text, start);
        return (start + match.length() == end ? match : matches[0]).value();
    }

    /** Every keyword, in the order given. */
    List<String> words() {
        return words;
    }
}
