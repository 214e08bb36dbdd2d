package dev.targetry.codegen.dwarf;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.spi.DwarfTarget;
import dev.targetry.objectwriter.ByteSink;
import java.util.ArrayDeque;
import java.util.Deque;

/** Encodes call frame instructions (DWARF 5, sections 6.4.2 and 7.24). */
final class FrameInstructions implements Track.Step {
    private static final int ADVANCE_LOC1 = 0x02;
    private static final int ADVANCE_LOC2 = 0x03;
    private static final int ADVANCE_LOC4 = 0x04;
    private static final int OFFSET_EXTENDED = 0x05;
    private static final int RESTORE_EXTENDED = 0x06;
    private static final int UNDEFINED = 0x07;
    private static final int SAME_VALUE = 0x08;
    private static final int REGISTER = 0x09;
    private static final int REMEMBER_STATE = 0x0A;
    private static final int RESTORE_STATE = 0x0B;
    private static final int DEF_CFA = 0x0C;
    private static final int DEF_CFA_REGISTER = 0x0D;
    private static final int DEF_CFA_OFFSET = 0x0E;
    private static final int EXPRESSION = 0x10;
    private static final int OFFSET_EXTENDED_SF = 0x11;
    private static final int VAL_OFFSET = 0x14;
    private static final int VAL_OFFSET_SF = 0x15;
    private static final int GNU_WINDOW_SAVE = 0x2D;
    private static final int LLVM_DEF_ASPACE_CFA = 0x30;

    // These three hold a small operand in their low six bits.
    private static final int ADVANCE_LOC = 0x40;
    private static final int OFFSET = 0x80;
    private static final int RESTORE = 0xC0;
    private static final int MAX_INLINE = 0x3F;

    private final ByteSink bytes;
    private final DwarfTarget target;
    private final Deque<Long> rememberedOffsets = new ArrayDeque<>(0);
    private long cfaOffset;

    FrameInstructions(ByteSink bytes, DwarfTarget target, long cfaOffset) {
        this.bytes = bytes;
        this.target = target;
        this.cfaOffset = cfaOffset;
    }

    /** The offset in the rule for the canonical frame address, as it stands. */
    long cfaOffset() {
        return cfaOffset;
    }

    @Override
    public void advance(ByteSink out, long distance) {
        if (distance == 0) {
            return;
        }
        if (distance < 0) {
            throw new AssemblyException("this rule is at a lower address than the one before; keep to one subsection");
        }
        long steps = factored(distance, target.codeAlignment(), "the distance from the rule before");
        if (steps > 0xFFFF) {
            out.put8(ADVANCE_LOC4).put32((int) steps);
        } else if (steps > 0xFF) {
            out.put8(ADVANCE_LOC2).put16((int) steps);
        } else if (steps > MAX_INLINE) {
            out.put8(ADVANCE_LOC1).put8((int) steps);
        } else {
            out.put8(ADVANCE_LOC | (int) steps);
        }
    }

    void defineCfa(long register, long offset) {
        cfaOffset = offset;
        put(DEF_CFA, register).putUleb128(offset);
    }

    void defineCfa(long register, long offset, long addressSpace) {
        cfaOffset = offset;
        put(LLVM_DEF_ASPACE_CFA, register).putUleb128(offset).putUleb128(addressSpace);
    }

    void defineCfaOffset(long offset) {
        cfaOffset = offset;
        put(DEF_CFA_OFFSET, offset);
    }

    void defineCfaRegister(long register) {
        put(DEF_CFA_REGISTER, register);
    }

    void offset(long register, long offset) {
        long steps = factored(offset, target.dataAlignment(), "the offset");
        if (steps < 0) {
            put(OFFSET_EXTENDED_SF, register).putSleb128(steps);
        } else {
            putInline(OFFSET, OFFSET_EXTENDED, register).putUleb128(steps);
        }
    }

    void valueOffset(long register, long offset) {
        long steps = factored(offset, target.dataAlignment(), "the offset");
        if (steps < 0) {
            put(VAL_OFFSET_SF, register).putSleb128(steps);
        } else {
            put(VAL_OFFSET, register).putUleb128(steps);
        }
    }

    void register(long register, long savedIn) {
        put(REGISTER, register).putUleb128(savedIn);
    }

    void expression(long register, LocationExpression location) {
        put(EXPRESSION, register).putUleb128(location.bytes.size()).put(location.bytes);
    }

    void restore(long register) {
        putInline(RESTORE, RESTORE_EXTENDED, register);
    }

    void sameValue(long register) {
        put(SAME_VALUE, register);
    }

    void undefined(long register) {
        put(UNDEFINED, register);
    }

    void rememberState() {
        rememberedOffsets.push(cfaOffset);
        bytes.put8(REMEMBER_STATE);
    }

    /** With nothing remembered, the offset stays: the state may have been saved by {@code .cfi_escape}. */
    void restoreState() {
        if (!rememberedOffsets.isEmpty()) {
            cfaOffset = rememberedOffsets.pop();
        }
        bytes.put8(RESTORE_STATE);
    }

    void windowSave() {
        bytes.put8(GNU_WINDOW_SAVE);
    }

    private ByteSink put(int opcode, long operand) {
        return bytes.put8(opcode).putUleb128(operand);
    }

    private ByteSink putInline(int opcode, int extendedOpcode, long register) {
        return register <= MAX_INLINE ? bytes.put8(opcode | (int) register) : put(extendedOpcode, register);
    }

    private static long factored(long value, int factor, String what) {
        if (value % factor != 0) {
            throw new AssemblyException(what + " is " + value + ", but must be a multiple of " + Math.abs(factor));
        }
        return value / factor;
    }
}
