package dev.targetry.codegen.program;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.spi.Location;
import dev.targetry.objectwriter.ByteSink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a section: one run of the bytes that are known, and the gaps in it whose sizes wait for layout. A
 * <em>position</em> counts only the known bytes; an <em>offset</em> is from the section's start, gaps included.
 */
final class Subsection {
    private static final long MAX_VIRTUAL_SIZE = 1L << 48;

    final DraftSection section;
    final int number;
    final boolean isVirtual;
    final ByteSink bytes = new ByteSink();
    final List<Gap> gaps = new ArrayList<>();

    /** The offset of the subsection in the present layout. */
    long base;

    /** In a virtual section, the zeros that were counted rather than stored. */
    private long skipped;

    /** In a virtual section, where the bytes were written that have not been checked yet. */
    private @Nullable Location lastWrite;

    Subsection(DraftSection section, int number) {
        this.section = section;
        this.number = number;
        this.isVirtual = section.isVirtual();
    }

    long position() {
        return bytes.size() + skipped;
    }

    /** Whether the next byte's offset is its position, whatever follows in the program. */
    boolean isSettled() {
        return number == 0 && gaps.isEmpty();
    }

    long offsetOf(long position, int gapsBefore) {
        return base + position + (gapsBefore == 0 ? 0 : gaps.get(gapsBefore - 1).shift);
    }

    /** Closes a gap on the spot, for one whose size is known already. */
    void fill(Padding padding, long size) {
        check(padding, position(), size);
        if (isVirtual) {
            skipped += size;
        } else {
            padding.write(bytes, size);
        }
    }

    /** Refuses padding that is too large for the section, or that it cannot hold. */
    void check(Padding padding, long offset, long size) {
        long limit = isVirtual ? MAX_VIRTUAL_SIZE : ByteSink.MAX_SIZE;
        if (size > limit - offset) {
            throw new AssemblyException(size + " more bytes would take section '" + section + "' past its limit of "
                    + (isVirtual ? "256 TiB" : "1 GiB"));
        }
        if (isVirtual && size > 0 && !padding.isZero()) {
            throw new AssemblyException(onlyZeros());
        }
        padding.check(size);
    }

    /** Refuses what a virtual section cannot hold. */
    void requireBytes() {
        if (isVirtual) {
            throw new AssemblyException(onlyZeros());
        }
    }

    /** Prepares a virtual section for bytes, which have to turn out to be zeros. */
    void beginWrite(Diagnostics diagnostics) {
        endWrite(diagnostics);
        lastWrite = diagnostics.location();
    }

    /** Checks the bytes that were last written to a virtual section, and keeps only their number. */
    void endWrite(Diagnostics diagnostics) {
        if (lastWrite == null) {
            return;
        }
        byte[] written = bytes.toByteArray();
        skipped += written.length;
        bytes.truncate(0);
        if (!Arrays.equals(written, new byte[written.length])) {
            diagnostics.error(lastWrite, onlyZeros());
        }
    }

    private String onlyZeros() {
        return "section '" + section + "' has no bytes in the file, so it can hold only zeros";
    }

    void add(Gap gap) {
        gap.position = position();
        gaps.add(gap);
    }

    void writeTo(ByteSink out) {
        int copied = 0;
        for (Gap gap : gaps) {
            out.put(bytes, copied, (int) gap.position - copied);
            copied = (int) gap.position;
            gap.write(out);
        }
        out.put(bytes, copied, bytes.size() - copied);
    }
}
