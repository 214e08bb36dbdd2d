package dev.targetry.codegen.dwarf;

import dev.targetry.codegen.Label;
import dev.targetry.codegen.program.DraftSymbol;
import dev.targetry.codegen.spi.DwarfTarget;
import dev.targetry.codegen.spi.Location;
import org.jspecify.annotations.Nullable;

/** The unwind rules of one function, from {@code .cfi_startproc} to {@code .cfi_endproc}. */
final class Frame {
    /** Stands for the target's usual column, which LLVM sorts after any that is stated. */
    static final long USUAL_RETURN_COLUMN = Long.MAX_VALUE;

    final DraftSymbol start;
    final Label end;
    final Location location;
    final Track track;

    /** Writes to the track. */
    final FrameInstructions instructions;

    /** Whether the frame does without the target's initial rules. */
    final boolean isSimple;

    boolean isSignalFrame;
    long returnColumn = USUAL_RETURN_COLUMN;

    @Nullable
    Pointer personality;

    @Nullable
    Pointer languageData;

    Frame(Output out, boolean isSimple, Location location) {
        this.isSimple = isSimple;
        this.location = location;
        start = out.program().here();
        end = out.program().newLabel();
        track = new Track(out, start);
        DwarfTarget.FrameAddress initial = out.target().initialFrameAddress().orElse(null);
        instructions =
                new FrameInstructions(track.bytes, out.target(), isSimple || initial == null ? 0 : initial.offset());
    }
}
