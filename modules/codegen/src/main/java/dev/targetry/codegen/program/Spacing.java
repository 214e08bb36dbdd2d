package dev.targetry.codegen.program;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.elf.Elf;
import org.jspecify.annotations.Nullable;

/** Pads the current section of a program: on the spot where the size is known, and otherwise with a gap. */
public final class Spacing {
    private static final long MAX_ALIGNMENT = 1L << 31;

    private final Program program;

    Spacing(Program program) {
        this.program = program;
    }

    /** Emits {@code count} copies of a padding's value. */
    public void repeat(Expression count, Padding padding) {
        program.symbols().use(count);
        pad(
                new Gap.Repetition(count, padding, program.location()),
                program.evaluate(count).isPresent());
    }

    /** Pads up to an offset of the current section. */
    public void advanceTo(Expression offset, Padding padding) {
        program.symbols().use(offset);
        Value value = program.evaluator().reduce(offset);
        DraftSymbol anchor = value.anchor();
        boolean isKnown = value.isNumber() || (anchor != null && anchor.subsection == program.current());
        pad(
                new Gap.Origin(offset, program.sections().current(), padding, program.location()),
                isKnown && program.current().isSettled());
    }

    /**
     * Aligns the section, and pads to the alignment if that takes at most {@code limit} bytes.
     *
     * @param padding null for no-ops in code and zeros elsewhere
     */
    public void align(long bytes, long limit, @Nullable Padding padding) {
        checkAlignment(bytes);
        DraftSection section = program.sections().current();
        section.alignment = Math.max(section.alignment, bytes);
        boolean isCode = section.has(Elf.SHF_EXECINSTR) && !section.isVirtual();
        Padding usual = isCode ? Padding.nops(program.backend()) : Padding.ZEROS;
        pad(
                new Gap.Alignment(bytes, limit, padding == null ? usual : padding, program.location()),
                program.current().isSettled());
    }

    /** Most padding has a size that is known on the spot, which leaves layout with nothing to do. */
    private void pad(Gap.Padded gap, boolean isSizeKnown) {
        Subsection subsection = program.current();
        if (isSizeKnown) {
            subsection.fill(gap.padding, gap.sizeAt(subsection.position(), program.evaluator()));
        } else {
            subsection.add(gap);
        }
    }

    static void checkAlignment(long bytes) {
        if (Long.bitCount(bytes) != 1 || bytes < 0 || bytes > MAX_ALIGNMENT) {
            throw new AssemblyException("alignment must be a power of 2 below 2**32, not " + bytes);
        }
    }
}
