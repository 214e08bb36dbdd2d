package dev.targetry.codegen.dwarf;

import dev.targetry.codegen.Label;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.spi.DwarfTarget;
import dev.targetry.codegen.spi.Location;
import dev.targetry.objectwriter.ByteSink;

/** The program that debug information describes and is added to, and its target. */
record Output(Program program, DwarfTarget target) {
    /** The size of a length or of an offset into a section, in the 32-bit DWARF format. */
    static final int OFFSET_SIZE = 4;

    /** The end of the current section. */
    ByteSink bytes() {
        return program.output();
    }

    /** Has the errors in what is written next reported at the directive that asked for it. */
    void blame(Location directive) {
        program.diagnostics().follow(() -> directive);
    }

    int addressSize() {
        return program.elfTarget().elfClass().wordSize();
    }

    /** Emits the length of what follows, up to the returned label, which the caller has to bind. */
    Label openLength() {
        Label start = program.newLabel();
        Label end = program.newLabel();
        program.value(end.minus(start), OFFSET_SIZE).bind(start);
        return end;
    }
}
