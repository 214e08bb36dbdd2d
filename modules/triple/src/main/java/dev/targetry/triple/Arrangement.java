package dev.targetry.triple;

import static dev.targetry.triple.Word.ARCH;
import static dev.targetry.triple.Word.ENVIRONMENT;
import static dev.targetry.triple.Word.FORMAT;
import static dev.targetry.triple.Word.OS;
import static dev.targetry.triple.Word.VENDOR;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the words of any triple into the places of architecture, vendor, OS and environment.
 *
 * <p>A word that is understood where it stands is settled there. Each other place, from left to right, takes the first
 * unsettled word that suits it. Unsettled words keep their order and make room by moving right into the next gap.
 */
final class Arrangement {
    private record Item(String spelling, Word word) {}

    private static final Item GAP = new Item("unknown", Word.EMPTY);

    private final List<Item> items = new ArrayList<>(FORMAT + 1);
    private final boolean[] settled = new boolean[FORMAT];
    private @Nullable ObjectFormat format;

    Arrangement(String text) {
        for (int start = 0; start <= text.length(); ) {
            Word word = Lexicon.read(text, start, Lexicon.end(text, start));
            items.add(word.length() == 0 ? GAP : new Item(text.substring(start, start + word.length()), word));
            start += word.length() + 1;
        }
        for (int place = ARCH; place < FORMAT; place++) {
            settled[place] = isUnderstood(wordAt(place), place);
        }
        format = wordAt(FORMAT).format();
        for (int place = ARCH; place < FORMAT; place++) {
            fill(place);
        }
        // In "arm-none-eabi", it is the OS that is "none".
        if (settled[ARCH] && settled[ENVIRONMENT] && items.get(VENDOR).spelling.equals("none") && isGap(items.get(OS))) {
            items.set(OS, items.set(VENDOR, GAP));
        }
    }

    /** A new list of the words in their order, with "unknown" in the gaps. */
    List<String> spellings() {
        List<String> spellings = new ArrayList<>(FORMAT + 1);
        for (Item item : items) {
            spellings.add(item.spelling);
        }
        return spellings;
    }

    Word wordAt(int place) {
        return place < items.size() ? items.get(place).word : Word.EMPTY;
    }

    /** The format of the last word that the search for an environment did not take for one, or else of the fifth. */
    @Nullable
    ObjectFormat format() {
        return format;
    }

    private static boolean isUnderstood(Word word, int place) {
        return switch (place) {
            case ARCH -> word.archName().arch() != Arch.UNKNOWN;
            case VENDOR -> word.vendor() != Vendor.UNKNOWN;
            case OS -> word.os() != Os.UNKNOWN;
            default -> word.environment() != Environment.UNKNOWN;
        };
    }

    private static boolean isGap(Item item) {
        return item.word.length() == 0;
    }

    private void fill(int place) {
        for (int at = unsettledFrom(0); !settled[place] && at < items.size(); at = unsettledFrom(at + 1)) {
            Item item = items.get(at);
            boolean suits = isUnderstood(item.word, place);
            if (!suits && place == OS) {
                suits = Respelling.windowsFlavor(item.spelling) != Environment.UNKNOWN;
            } else if (!suits && place == ENVIRONMENT) {
                format = item.word.format();
                suits = format != null;
            }
            if (suits) {
                move(at, place);
                settled[place] = true;
            }
        }
    }

    private void move(int from, int to) {
        if (to < from) {
            insert(items.set(from, GAP), to);
        }
        for (int at = from; at < to; at = unsettledFrom(at + 1)) {
            insert(GAP, at);
        }
    }

    private void insert(Item item, int place) {
        Item carried = item;
        for (int at = place; at < items.size(); at = unsettledFrom(at + 1)) {
            carried = items.set(at, carried);
            if (isGap(carried)) {
                return;
            }
        }
        items.add(carried);
    }

    private int unsettledFrom(int start) {
        int at = start;
        while (at < FORMAT && settled[at]) {
            at++;
        }
        return at;
    }
}
