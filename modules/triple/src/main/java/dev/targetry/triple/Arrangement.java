package dev.targetry.triple;

import static dev.targetry.triple.Word.ARCH;
import static dev.targetry.triple.Word.ENVIRONMENT;
import static dev.targetry.triple.Word.FORMAT;
import static dev.targetry.triple.Word.OS;
import static dev.targetry.triple.Word.VENDOR;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The words of any triple, sorted into the places of architecture, vendor, OS and environment.
 *
 * <p>A word that is understood where it stands is settled there. Each other place, from left to right, takes the first
 * unsettled word that suits it. Unsettled words keep their order and make room by moving right into the next gap.
 */
final class Arrangement {
    private static final Part GAP = Part.of("");

    private Part[] parts = new Part[FORMAT + 1];
    private int size;

    /** A bit for each place that is settled. */
    private int settled;

    private @Nullable ObjectFormat format;

    Arrangement(String text) {
        for (int start = 0; start <= text.length(); start = parts[size - 1].end() + 1) {
            set(size, Part.at(text, start));
        }
        for (int place = ARCH; place < FORMAT; place++) {
            settled |= get(place).word().isUnderstoodAs(place) ? 1 << place : 0;
        }
        format = get(FORMAT).word().format();
        for (int place = ARCH; place < FORMAT; place++) {
            fill(place);
        }
        // In "arm-none-eabi", it is the OS that is "none".
        if (isSettled(ARCH) && isSettled(ENVIRONMENT) && get(VENDOR).is("none") && get(OS).isEmpty()) {
            set(OS, set(VENDOR, GAP));
        }
    }

    Part get(int place) {
        return place < size ? parts[place] : GAP;
    }

    /** Replaces a part or adds one at the end, and returns the one that was there. */
    Part set(int place, Part part) {
        Part old = get(place);
        if (place == parts.length) {
            parts = Arrays.copyOf(parts, 2 * place);
        }
        parts[place] = part;
        size = Math.max(size, place + 1);
        return old;
    }

    void dropFrom(int place) {
        size = Math.min(size, place);
    }

    /** The format of the last word that the search for an environment did not take for one, or else of the fifth. */
    @Nullable
    ObjectFormat format() {
        return format;
    }

    /** Joins the parts, with "unknown" in the gaps. */
    Triple toTriple() {
        StringBuilder text = new StringBuilder(48);
        for (int place = 0; place < size; place++) {
            Part part = parts[place];
            if (place > 0) {
                text.append('-');
            }
            if (part.isEmpty()) {
                text.append("unknown");
            } else {
                text.append(part.source(), part.start(), part.end());
            }
        }
        return new Triple(
                text.toString(),
                get(ARCH).word(),
                get(VENDOR).word().vendor(),
                get(OS).word().os(),
                get(ENVIRONMENT).word().environment(),
                get(Math.max(ENVIRONMENT, size - 1)).word().format());
    }

    private void fill(int place) {
        for (int at = unsettledFrom(0); !isSettled(place) && at < size; at = unsettledFrom(at + 1)) {
            boolean suits = parts[at].word().isUnderstoodAs(place);
            if (!suits && place == OS) {
                suits = Respelling.windowsFlavor(parts[at]) != null;
            } else if (!suits && place == ENVIRONMENT) {
                format = parts[at].word().format();
                suits = format != null;
            }
            if (suits) {
                move(at, place);
                settled |= 1 << place;
            }
        }
    }

    private void move(int from, int to) {
        if (to < from) {
            insert(set(from, GAP), to);
        }
        for (int at = from; at < to; at = unsettledFrom(at + 1)) {
            insert(GAP, at);
        }
    }

    private void insert(Part part, int place) {
        int at = place;
        for (Part carried = set(at, part); !carried.isEmpty(); carried = set(at, carried)) {
            at = unsettledFrom(at + 1);
        }
    }

    private boolean isSettled(int place) {
        return place < FORMAT && (settled & (1 << place)) != 0;
    }

    private int unsettledFrom(int start) {
        int at = start;
        while (isSettled(at)) {
            at++;
        }
        return at;
    }
}
