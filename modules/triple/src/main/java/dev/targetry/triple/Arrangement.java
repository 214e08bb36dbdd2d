package dev.targetry.triple;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the words of a triple into the places of architecture, vendor, OS and environment.
 *
 * <p>A word that is understood where it stands is settled there. Each other place, from left to right, takes the first
 * unsettled word that suits it. Unsettled words keep their order and make room by moving right into the next gap.
 */
final class Arrangement {
    static final int ARCH = 0;
    static final int VENDOR = 1;
    static final int OS = 2;
    static final int ENVIRONMENT = 3;
    static final int FORMAT = 4;

    private static final String GAP = "";

    private final List<String> words;
    private final boolean[] settled = new boolean[FORMAT];
    private @Nullable ObjectFormat format;

    Arrangement(Triple triple) {
        words = new ArrayList<>(List.of(triple.toString().split("-", -1)));
        settled[ARCH] = triple.arch() != Arch.UNKNOWN;
        settled[VENDOR] = triple.vendor() != Vendor.UNKNOWN;
        settled[OS] = triple.os() != Os.UNKNOWN;
        settled[ENVIRONMENT] = words.size() > ENVIRONMENT && triple.environment() != Environment.UNKNOWN;
        format = words.size() > FORMAT ? Vocabulary.formatEnding(words.get(FORMAT)) : null;
        for (int place = ARCH; place < FORMAT; place++) {
            for (int at = unsettledFrom(0); !settled[place] && at < words.size(); at = unsettledFrom(at + 1)) {
                if (suits(words.get(at), place)) {
                    move(at, place);
                    settled[place] = true;
                }
            }
        }
        // In "arm-none-eabi", it is the OS that is "none".
        if (settled[ARCH] && settled[ENVIRONMENT] && words.get(VENDOR).equals("none") && words.get(OS).isEmpty()) {
            words.set(OS, words.set(VENDOR, GAP));
        }
    }

    /** The words in their new order, where a gap is an empty string. */
    List<String> words() {
        return words;
    }

    /** The object format, unless the search for an environment passed over a word that names none. */
    @Nullable
    ObjectFormat format() {
        return format;
    }

    /** The environment that an OS name like "mingw32" stands for, or UNKNOWN for any other word. */
    static Environment windowsFlavor(String word) {
        if (word.startsWith("mingw")) {
            return Environment.GNU;
        }
        return word.startsWith("cygwin") || word.startsWith("msys") ? Environment.CYGNUS : Environment.UNKNOWN;
    }

    private boolean suits(String word, int place) {
        return switch (place) {
            case ARCH -> ArchName.of(word, 0, word.length()).arch() != Arch.UNKNOWN;
            case VENDOR -> Vocabulary.VENDORS.exactly(word, 0, word.length()) != Vendor.UNKNOWN;
            case OS ->
                Vocabulary.SYSTEMS.longestAt(word, 0).value() != Os.UNKNOWN
                        || windowsFlavor(word) != Environment.UNKNOWN;
            default -> {
                if (Vocabulary.ENVIRONMENTS.longestAt(word, 0).value() != Environment.UNKNOWN) {
                    yield true;
                }
                format = Vocabulary.formatEnding(word);
                yield format != null;
            }
        };
    }

    private void move(int from, int to) {
        if (to < from) {
            insert(words.set(from, GAP), to);
        }
        for (int at = from; at < to; at = unsettledFrom(at + 1)) {
            insert(GAP, at);
        }
    }

    private void insert(String word, int place) {
        String carried = word;
        for (int at = place; at < words.size(); at = unsettledFrom(at + 1)) {
            carried = words.set(at, carried);
            if (carried.isEmpty()) {
                return;
            }
        }
        words.add(carried);
    }

    private int unsettledFrom(int start) {
        int at = start;
        while (at < FORMAT && settled[at]) {
            at++;
        }
        return at;
    }
}
