package dev.targetry.triple.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;

/** Suggests what a misspelled name was meant to be. */
public final class Spelling {
    private static final int MAX_SUGGESTIONS = 3;
    private static final int MAX_EDITS = 3;

    private Spelling() {}

    /**
     * Returns the candidates that are fewest edits away from {@code typed}: at most three, in alphabetical order, and
     * none if even the best is far off. An edit adds, drops or changes a character, or swaps two neighbours. Case is
     * ignored.
     */
    public static List<String> nearest(String typed, Collection<String> candidates) {
        String wanted = typed.toLowerCase(Locale.ROOT);
        int best = Math.min(MAX_EDITS, (wanted.length() + 1) / 3);
        SortedSet<String> nearest = new TreeSet<>();
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - wanted.length()) > best) {
                continue;
            }
            int edits = edits(wanted, 0, candidate.toLowerCase(Locale.ROOT), 0, best);
            if (edits < best) {
                best = edits;
                nearest.clear();
            }
            if (edits == best) {
                nearest.add(candidate);
            }
        }
        return List.copyOf(new ArrayList<>(nearest).subList(0, Math.min(MAX_SUGGESTIONS, nearest.size())));
    }

    /** The edits between the tails of two strings, or any number above {@code budget} if it takes more. */
    private static int edits(String a, int startA, String b, int startB, int budget) {
        int i = startA;
        int j = startB;
        while (i < a.length() && j < b.length() && a.charAt(i) == b.charAt(j)) {
            i++;
            j++;
        }
        if (i == a.length() || j == b.length()) {
            return a.length() - i + b.length() - j;
        }
        if (budget == 0) {
            return 1;
        }
        int rest = edits(a, i + 1, b, j + 1, budget - 1);
        rest = Math.min(rest, edits(a, i + 1, b, j, budget - 1));
        rest = Math.min(rest, edits(a, i, b, j + 1, budget - 1));
        if (a.regionMatches(i + 1, b, j, 1) && a.regionMatches(i, b, j + 1, 1)) {
            rest = Math.min(rest, edits(a, i + 2, b, j + 2, budget - 1));
        }
        return 1 + rest;
    }
}
