package dev.targetry.codegen.text;

import static dev.targetry.codegen.text.Characters.continuesParameter;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Map;

/**
 * The body of a macro or loop, cut once into literal runs and the slots between them, so that an expansion is nothing
 * but copying. The slots are the parameters, in order, followed by the two counters {@code \@} and {@code \+}.
 */
final class Template {
    /** How a body refers to parameters. */
    enum Style {
        /** After a backslash. */
        PLAIN,
        /** Also by their bare names, as after {@code .altmacro}. */
        ALTERNATE
    }

    static final int COUNTERS = 2;
    private static final int NO_SLOT = -1;

    private final String name;
    private final Place body;
    private final int end;
    private final int firstCounter;

    /** Three numbers a piece: the start and the end of a literal run, and the slot after it. */
    private int[] pieces = new int[24];

    private int used;
    private int literalStart;
    private boolean usesCounters;

    /**
     * Cuts a body.
     *
     * @param parameters the slot of each parameter
     */
    Template(String name, Place body, int end, Map<String, Integer> parameters, Style style) {
        this.name = name;
        this.body = body;
        this.end = end;
        this.firstCounter = parameters.size();
        byte[] text = body.source().bytes;
        literalStart = body.offset();
        for (int at = literalStart; at < end; ) {
            if (text[at] == '\\') {
                at = cutAtBackslash(text, at, parameters, style);
            } else if (style == Style.ALTERNATE && continuesParameter(text[at])) {
                at = cutAtWord(text, at, at, parameters, style);
            } else {
                at++;
            }
        }
        cut(end, NO_SLOT, end);
    }

    /**
     * The text with its slots filled.
     *
     * @param slots the arguments, with room after them for the counters
     * @param macroCount how many macros the program has expanded, for {@code \@}
     * @param ownCount how often this body has been expanded, for {@code \+}
     */
    Source expand(byte[][] slots, long macroCount, long ownCount, Place cause, Input input) {
        byte[] text = body.source().bytes;
        if (used == 3) {
            return Source.expansion(name, text, body.offset(), end, body, cause);
        }
        if (usesCounters) {
            slots[firstCounter] = Arguments.decimal(macroCount);
            slots[firstCounter + 1] = Arguments.decimal(ownCount);
        }
        long size = size(slots);
        input.checkRoom(size);
        input.checkGrowth(size - (end - body.offset()));
        byte[] out = new byte[(int) size + 1];
        int at = 0;
        for (int i = 0; i < used; i += 3) {
            at = copy(text, pieces[i], pieces[i + 1], out, at);
            if (pieces[i + 2] != NO_SLOT) {
                byte[] argument = slots[pieces[i + 2]];
                at = copy(argument, 0, argument.length, out, at);
            }
        }
        out[at] = '\n';
        return Source.expansion(name, out, 0, at, body, cause);
    }

    private long size(byte[][] slots) {
        long size = 0;
        for (int i = 0; i < used; i += 3) {
            size += pieces[i + 1] - pieces[i] + (pieces[i + 2] == NO_SLOT ? 0 : slots[pieces[i + 2]].length);
        }
        return size;
    }

    private static int copy(byte[] from, int start, int end, byte[] to, int at) {
        System.arraycopy(from, start, to, at, end - start);
        return at + end - start;
    }

    private int cutAtBackslash(byte[] text, int at, Map<String, Integer> parameters, Style style) {
        int next = text[at + 1];
        // .rept leaves \@ alone, for the sake of a macro that is defined in it.
        if (next == '+' || (next == '@' && !name.equals(Builtin.REPT.spelling))) {
            usesCounters = true;
            return cut(at, next == '@' ? firstCounter : firstCounter + 1, at + 2);
        } else if (next == '(' && text[at + 2] == ')') {
            return cut(at, NO_SLOT, at + 3);
        }
        return cutAtWord(text, at, at + 1, parameters, style);
    }

    private int cutAtWord(byte[] text, int at, int word, Map<String, Integer> parameters, Style style) {
        int after = word;
        while (continuesParameter(text[after])) {
            after++;
        }
        Integer slot = parameters.get(new String(text, word, after - word, UTF_8));
        if (slot == null) {
            return after;
        }
        return cut(at, slot, style == Style.ALTERNATE && text[after] == '&' ? after + 1 : after);
    }

    private int cut(int literalEnd, int slot, int resume) {
        if (used == pieces.length) {
            pieces = Arrays.copyOf(pieces, used * 2);
        }
        pieces[used++] = literalStart;
        pieces[used++] = literalEnd;
        pieces[used++] = slot;
        literalStart = resume;
        return resume;
    }
}
