package dev.targetry.codegen.dwarf;

import dev.targetry.codegen.Label;
import dev.targetry.objectwriter.ByteSink;
import org.jspecify.annotations.Nullable;

/** Encodes the rows of one section as a line number program (DWARF 5, sections 6.2 and 7.22), choosing the opcodes that LLVM chooses. */
final class LineProgram {
    private static final int EXTENDED = 0;
    private static final int COPY = 1;
    private static final int ADVANCE_PC = 2;
    private static final int ADVANCE_LINE = 3;
    private static final int SET_FILE = 4;
    private static final int SET_COLUMN = 5;
    private static final int NEGATE_STMT = 6;
    private static final int SET_BASIC_BLOCK = 7;
    private static final int CONST_ADD_PC = 8;
    private static final int FIXED_ADVANCE_PC = 9;
    private static final int SET_PROLOGUE_END = 10;
    private static final int SET_EPILOGUE_BEGIN = 11;
    private static final int SET_ISA = 12;

    /** How many LEB128 operands each of the standard opcodes has. */
    private static final byte[] OPERAND_COUNTS = {0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1};

    // Extended opcodes.
    private static final int END_SEQUENCE = 1;
    private static final int SET_ADDRESS = 2;
    private static final int SET_DISCRIMINATOR = 4;

    // A special opcode adds a row after advancing both the line and the address.
    private static final int FIRST_SPECIAL = 13;
    private static final int LAST_SPECIAL = 255;
    private static final int LINE_BASE = -5;
    private static final int LINE_RANGE = 14;
    private static final int CONST_ADD_STEPS = (LAST_SPECIAL - FIRST_SPECIAL) / LINE_RANGE;

    final Track track;

    private final Output out;
    private final FileTable files;
    private final int stepSize;

    /** The last row of the open sequence. */
    private @Nullable SourcePosition last;

    /** Starts the rows of the current section. */
    LineProgram(Output out, FileTable files) {
        this.out = out;
        this.files = files;
        this.stepSize = out.target().codeAlignment();
        this.track = new Track(out, out.program().here());
    }

    static void writeHeader(Output out, FileTable files) {
        int version = files.version();
        ByteSink bytes = out.bytes();
        bytes.put16(version);
        if (version >= 5) {
            bytes.put8(out.addressSize()).put8(0); // No segment selectors.
        }
        Label end = out.openLength();
        bytes.put8(out.target().codeAlignment());
        if (version >= 4) {
            bytes.put8(1); // Operations in an instruction.
        }
        bytes.put8(1); // Rows are statements by default.
        bytes.put8(LINE_BASE).put8(LINE_RANGE).put8(FIRST_SPECIAL).put(OPERAND_COUNTS);
        files.write(out);
        out.program().bind(end);
    }

    /** Adds a row for the program's next byte. */
    void addRow(SourcePosition position) {
        SourcePosition before = last == null ? SourcePosition.INITIAL : last;
        writeChanges(before, position, track.bytes);
        long lines = position.line() - before.line();
        if (last == null) {
            extended(track.bytes, SET_ADDRESS, out.addressSize());
            track.putAddress();
            writeRow(track.bytes, lines, 0);
        } else {
            track.advance((bytes, distance) -> writeRow(bytes, lines, distance));
        }
        last = position;
    }

    /** Ends the open sequence, if there is one, at the program's next byte. */
    void endSequence() {
        if (last != null) {
            track.advance(this::writeEnd);
            last = null;
        }
    }

    private void writeChanges(SourcePosition before, SourcePosition now, ByteSink bytes) {
        if (now.file() != before.file()) {
            bytes.put8(SET_FILE).putUleb128(now.file());
        }
        if (now.column() != before.column()) {
            bytes.put8(SET_COLUMN).putUleb128(now.column());
        }
        if (now.discriminator() != 0 && files.version() >= 4) {
            ByteSink operand = new ByteSink(Long.BYTES).putUleb128(now.discriminator());
            extended(bytes, SET_DISCRIMINATOR, operand.size()).put(operand);
        }
        if (now.isa() != before.isa()) {
            bytes.put8(SET_ISA).putUleb128(now.isa());
        }
        if (now.has(SourcePosition.STATEMENT) != before.has(SourcePosition.STATEMENT)) {
            bytes.put8(NEGATE_STMT);
        }
        if (now.has(SourcePosition.BASIC_BLOCK)) {
            bytes.put8(SET_BASIC_BLOCK);
        }
        if (now.has(SourcePosition.PROLOGUE_END)) {
            bytes.put8(SET_PROLOGUE_END);
        }
        if (now.has(SourcePosition.EPILOGUE_BEGIN)) {
            bytes.put8(SET_EPILOGUE_BEGIN);
        }
    }

    /** Advances the line and the address, and adds a row, in as few bytes as will do. */
    private void writeRow(ByteSink bytes, long lines, long distance) {
        long steps = wholeSteps(bytes, distance);
        boolean isNear = lines >= LINE_BASE && lines < LINE_BASE + LINE_RANGE;
        if (!isNear) {
            bytes.put8(ADVANCE_LINE).putSleb128(lines);
        }
        int special = FIRST_SPECIAL + (isNear ? (int) lines : 0) - LINE_BASE;
        int reach = (LAST_SPECIAL - special) / LINE_RANGE;
        if (steps == 0 && (lines == 0 || !isNear)) {
            bytes.put8(COPY);
        } else if (Long.compareUnsigned(steps, reach) <= 0) {
            bytes.put8(special + (int) steps * LINE_RANGE);
        } else if (Long.compareUnsigned(steps - CONST_ADD_STEPS, reach) <= 0) {
            bytes.put8(CONST_ADD_PC).put8(special + (int) (steps - CONST_ADD_STEPS) * LINE_RANGE);
        } else {
            bytes.put8(ADVANCE_PC).putUleb128(steps).put8(isNear ? special : COPY);
        }
    }

    private void writeEnd(ByteSink bytes, long distance) {
        long steps = wholeSteps(bytes, distance);
        if (steps == CONST_ADD_STEPS) {
            bytes.put8(CONST_ADD_PC);
        } else if (steps != 0) {
            bytes.put8(ADVANCE_PC).putUleb128(steps);
        }
        extended(bytes, END_SEQUENCE, 0);
    }

    /** Gives the distance in instructions, after advancing over any odd bytes, which data can cause. */
    private long wholeSteps(ByteSink bytes, long distance) {
        int odd = (int) Long.remainderUnsigned(distance, stepSize);
        if (odd != 0) {
            bytes.put8(FIXED_ADVANCE_PC).put16(odd);
        }
        return Long.divideUnsigned(distance, stepSize);
    }

    private static ByteSink extended(ByteSink bytes, int opcode, int operandSize) {
        return bytes.put8(EXTENDED).putUleb128(1 + operandSize).put8(opcode);
    }
}
