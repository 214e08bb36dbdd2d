package dev.targetry.codegen.dwarf;

import dev.targetry.codegen.Expression;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.program.DraftSymbol;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.spi.Fragment;
import dev.targetry.codegen.spi.Location;
import dev.targetry.objectwriter.ByteSink;
import java.util.ArrayList;
import java.util.List;

/**
 * Opcodes that follow a stretch of code, as a frame's rules and a line table's rows do. They are encoded as the
 * directives come, so that each costs only its bytes, and are copied to their section when the program ends.
 */
final class Track {
    /** Writes a step over a distance in bytes. */
    interface Step {
        void advance(ByteSink out, long distance);
    }

    /** What cannot be encoded yet, and where among the bytes it goes. */
    private record Insertion(int position, Runnable emit, Location location) {}

    /** A step that waits for layout. It may shrink, since no code address depends on the size of a debug section. */
    private record LateStep(Expression distance, Step step) implements Fragment {
        @Override
        public byte[] encode(Layout layout, int previousSize) {
            ByteSink out = new ByteSink(Long.BYTES);
            step.advance(out, layout.evaluate(distance));
            return out.toByteArray();
        }
    }

    final ByteSink bytes = new ByteSink();

    private final Output out;
    private final Program program;
    private final List<Insertion> insertions = new ArrayList<>(0);

    // The code address that the opcodes have reached is so many bytes after this label.
    private DraftSymbol anchor;
    private long reached;

    /** Starts at a label that is bound. */
    Track(Output out, DraftSymbol start) {
        this.out = out;
        this.program = out.program();
        this.anchor = start;
    }

    /** Steps to the place of the program's next byte. */
    void advance(Step step) {
        long distance = program.bytesSince(anchor);
        if (distance >= 0) {
            step.advance(bytes, distance - reached);
            reached = distance;
        } else {
            Expression from = anchor.plus(reached);
            Fragment late = new LateStep(moveHere().minus(from), step);
            insert(() -> program.fragment(late));
        }
    }

    /** Adds the address of the program's next byte, and goes on from there. */
    void putAddress() {
        Label address = moveHere();
        insert(() -> program.value(address, out.addressSize()));
    }

    /** Has a label bound at this place among the opcodes. */
    void bind(Label label) {
        insert(() -> program.bind(label));
    }

    /** Copies the opcodes to the current section. */
    void write() {
        int copied = 0;
        for (Insertion insertion : insertions) {
            out.bytes().put(bytes, copied, insertion.position - copied);
            copied = insertion.position;
            out.blame(insertion.location);
            insertion.emit.run();
        }
        out.bytes().put(bytes, copied, bytes.size() - copied);
    }

    private Label moveHere() {
        anchor = program.here();
        reached = 0;
        return anchor;
    }

    private void insert(Runnable emit) {
        insertions.add(new Insertion(bytes.size(), emit, program.location()));
    }
}
