package dev.targetry.codegen.dwarf;

import dev.targetry.codegen.Expression;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.program.DraftSymbol;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.spi.DwarfTarget;
import dev.targetry.codegen.spi.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The unwind rules of one function, from {@code .cfi_startproc} to {@code .cfi_endproc}. Encoded as they come. */
final class Frame {
    /** Stands for the target's usual column, which LLVM sorts after any that is stated. */
    static final long USUAL_RETURN_COLUMN = Long.MAX_VALUE;

    /** What goes between the encoded instructions once their place is known: a label, or an advance. */
    private record Insertion(int position, Expression value, Location location) {}

    final DraftSymbol start;
    final Label end;
    final Location location;
    final FrameInstructions instructions;

    /** Whether the frame does without the target's initial rules. */
    final boolean isSimple;

    boolean isSignalFrame;
    long returnColumn = USUAL_RETURN_COLUMN;

    @Nullable
    Pointer personality;

    @Nullable
    Pointer languageData;

    private final Output out;
    private final Program program;
    private final List<Insertion> insertions = new ArrayList<>();

    /** The address that the instructions have reached. */
    private DraftSymbol address;

    Frame(Output out, boolean isSimple, Location location) {
        this.out = out;
        this.program = out.program();
        this.isSimple = isSimple;
        this.location = location;
        DwarfTarget.FrameAddress initial = out.target().initialFrameAddress().orElse(null);
        instructions = new FrameInstructions(out.target(), isSimple || initial == null ? 0 : initial.offset());
        start = program.here();
        end = program.newLabel();
        address = start;
    }

    void advanceToHere() {
        if (program.isHere(address)) {
            return;
        }
        DraftSymbol here = program.here();
        Expression distance = here.minus(address);
        address = here;
        OptionalLong known = program.evaluate(distance);
        if (known.isPresent()) {
            instructions.advance(instructions.bytes, known.getAsLong());
        } else {
            insertions.add(new Insertion(instructions.bytes.size(), distance, program.location()));
        }
    }

    void label(Label label) {
        insertions.add(new Insertion(instructions.bytes.size(), label, program.location()));
    }

    /** Copies the instructions to the current section. */
    void writeInstructions() {
        int copied = 0;
        for (Insertion insertion : insertions) {
            program.output().put(instructions.bytes, copied, insertion.position - copied);
            copied = insertion.position;
            out.blame(insertion.location);
            if (insertion.value instanceof Label label) {
                program.bind(label);
            } else {
                program.fragment(new Advance(insertion.value, instructions));
            }
        }
        program.output().put(instructions.bytes, copied, instructions.bytes.size() - copied);
    }
}
