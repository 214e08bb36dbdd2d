package dev.targetry.codegen.text;

import dev.targetry.codegen.program.Diagnostics;
import org.jspecify.annotations.Nullable;

/** The stack of files, macros and loops that statements come from. It holds them to the limits on depth and size. */
final class Input {
    static final int MAX_DEPTH = 256;
    static final long MAX_EXPANDED_BYTES = 1L << 30;

    /** Text that doubles at each level would fill a small heap long before it reached the limit on all text. */
    private static final long MAX_GROWTH_BYTES = 1 << 20;

    /** Each macro or file counts as this much more than its text, so that floods of empty ones end too. */
    private static final int ENTRY_COST = 64;

    /** A loop that has expanded to this much is judged by what its remaining passes would add. */
    private static final long FORECAST_AFTER_BYTES = 4 << 20;

    private static final class Frame {
        final @Nullable Frame outer;
        final @Nullable Expansion loop;
        final int depth;
        final long expandedAtStart;
        final int conditionalsAtStart;
        Source source;
        long pass;

        /** Where to go on, while an inner frame is being read. */
        int resumeAt;

        Frame(@Nullable Frame outer, Source source, @Nullable Expansion loop, long expanded, int conditionals) {
            this.outer = outer;
            this.source = source;
            this.loop = loop;
            this.depth = outer == null ? 0 : outer.depth + 1;
            this.expandedAtStart = expanded;
            this.conditionalsAtStart = conditionals;
        }
    }

    private final Diagnostics diagnostics;
    private Frame frame;
    private long expanded;

    /** The source being read, and the offset of its next statement. */
    Source source;

    int position;

    Input(Source main, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        frame = new Frame(null, main, null, 0, 0);
        source = main;
        position = main.start;
    }

    /** Moves on to wherever the next statement is, and says whether there is one. */
    boolean hasStatement() {
        while (position >= source.end) {
            if (frame.loop != null && ++frame.pass < frame.loop.passes()) {
                repeat(frame.loop);
            } else if (frame.outer != null) {
                resume(frame.outer);
            } else {
                return false;
            }
        }
        return true;
    }

    /**
     * Reads a file, a macro's text or the first pass of a loop before going on.
     *
     * @param conditionals how many conditionals are open
     */
    void enter(Source inner, @Nullable Expansion loop, int conditionals) {
        if (frame.depth == MAX_DEPTH) {
            throw stop("macros, loops and includes cannot be nested more than " + MAX_DEPTH
                    + " levels deep; check for one that calls itself without end");
        }
        frame.resumeAt = position;
        frame = new Frame(frame, inner, loop, expanded, conditionals);
        start(inner, ENTRY_COST);
    }

    /** Leaves the innermost macro or loop, and gives how many conditionals were open at its start; -1 if outside any. */
    int exitExpansion() {
        for (Frame each = frame; each.outer != null; each = each.outer) {
            if (each.source.body != null) {
                resume(each.outer);
                return each.conditionalsAtStart;
            }
        }
        return -1;
    }

    /** Ignores whatever is left. */
    void close() {
        while (frame.outer != null) {
            resume(frame.outer);
        }
        position = source.end;
    }

    /** Refuses text of this size before it is made, if there is no room for it. */
    void checkRoom(long size) {
        if (size > MAX_EXPANDED_BYTES - expanded) {
            throw stop(tooLarge());
        }
    }

    /** Refuses an expansion that its arguments would make longer than its body by this much. */
    void checkGrowth(long bytes) {
        if (bytes > MAX_GROWTH_BYTES) {
            throw stop("arguments would add more than 1 MiB to one expansion; check for a macro that calls itself with"
                    + " ever longer ones");
        }
    }

    private void repeat(Expansion loop) {
        long spent = expanded - frame.expandedAtStart;
        boolean isDoomed = spent > FORECAST_AFTER_BYTES
                && frame.pass > 1
                && loop.passes() > MAX_EXPANDED_BYTES / (spent / frame.pass);
        if (isDoomed && source.cause != null) {
            throw diagnostics.stop(source.cause, tooLarge());
        }
        frame.source = loop.pass(frame.pass);
        start(frame.source, 1);
    }

    private void start(Source inner, int overhead) {
        long size = inner.end - inner.start + (long) overhead;
        checkRoom(size);
        expanded += size;
        source = inner;
        position = inner.start;
    }

    private void resume(Frame outer) {
        frame = outer;
        source = outer.source;
        position = outer.resumeAt;
    }

    private Diagnostics.Stop stop(String message) {
        return diagnostics.stop(diagnostics.location(), message);
    }

    private static String tooLarge() {
        return "macros, loops and includes would expand to more than 1 GiB of text; for repeated data use .fill";
    }
}
