package dev.targetry.codegen.program;

import dev.targetry.codegen.AssemblyException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays a program out: tries sizes for its gaps until none of them changes. */
final class Relaxation {
    static final int MAX_ROUNDS = 256;

    private final List<DraftSection> sections;
    private final Evaluator evaluator;
    private final List<Gap> gaps = new ArrayList<>();

    /** A gap whose size changed in this round. */
    private @Nullable Gap unsettled;

    Relaxation(List<DraftSection> sections, Evaluator evaluator) {
        this.sections = sections;
        this.evaluator = evaluator;
        for (DraftSection section : sections) {
            for (Subsection subsection : section.subsections.values()) {
                gaps.addAll(subsection.gaps);
            }
        }
    }

    void run(Diagnostics diagnostics) {
        // The first round may read labels that it has not placed yet, so a second one always follows.
        round();
        Gap changed = round();
        for (int rounds = 2; changed != null; rounds++) {
            if (rounds == MAX_ROUNDS) {
                throw diagnostics.stop(changed.location, "the size of this depends on itself, and never settles");
            }
            changed = round();
        }
        for (Gap gap : gaps) {
            if (gap.failure != null) {
                diagnostics.refuse(gap.location, gap.failure);
            }
        }
    }

    private @Nullable Gap round() {
        unsettled = null;
        evaluator.layoutChanged();
        for (DraftSection section : sections) {
            long offset = 0;
            for (Subsection subsection : section.subsections.values()) {
                offset = place(subsection, offset);
            }
            section.size = offset;
        }
        // Fragments never shrink, so they may only see a layout that is whole.
        evaluator.layoutChanged();
        for (Gap gap : gaps) {
            if (gap instanceof Gap.Encoded encoded) {
                encode(encoded);
            }
        }
        return unsettled;
    }

    private long place(Subsection subsection, long base) {
        subsection.base = base;
        long shift = 0;
        for (Gap gap : subsection.gaps) {
            if (gap instanceof Gap.Padded padded) {
                measure(padded, subsection, base + gap.position + shift);
            }
            shift += gap.size;
            gap.shift = shift;
        }
        return base + subsection.position() + shift;
    }

    private void measure(Gap.Padded gap, Subsection subsection, long offset) {
        try {
            long size = gap.sizeAt(offset, evaluator);
            subsection.check(gap.padding, offset, size);
            resize(gap, size, null);
        } catch (AssemblyException e) {
            resize(gap, 0, e);
        }
    }

    private void encode(Gap.Encoded gap) {
        try {
            resize(gap, gap.encode(evaluator), null);
        } catch (AssemblyException e) {
            resize(gap, gap.size, e);
        }
    }

    private void resize(Gap gap, long size, @Nullable AssemblyException failure) {
        if (size != gap.size) {
            unsettled = gap;
        }
        gap.size = size;
        gap.failure = failure;
    }
}
