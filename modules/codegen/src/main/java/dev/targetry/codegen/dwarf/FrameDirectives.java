package dev.targetry.codegen.dwarf;

import dev.targetry.codegen.program.DraftSymbol;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;
import dev.targetry.objectwriter.ByteSink;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the {@code .cfi_} directives into frames. */
final class FrameDirectives {
    private static final long MAX_UNSIGNED = 0xFFFF_FFFFL;

    private final Output out;
    private final Program program;
    private final List<Frame> frames = new ArrayList<>();

    /** The frames that have not ended, latest first. Only in another section can one start inside another. */
    private final Deque<Frame> open = new ArrayDeque<>();

    private Set<FrameTable.Kind> tables = EnumSet.of(FrameTable.Kind.EH_FRAME);

    FrameDirectives(Output out) {
        this.out = out;
        this.program = out.program();
    }

    void parse(DebugDirective directive, Tokens in) {
        switch (directive) {
            case SECTIONS -> sections(in);
            case STARTPROC -> start(in);
            case ENDPROC -> end(in);
            case PERSONALITY -> {
                Frame frame = frame(in);
                frame.personality = pointer(in, frame.personality);
            }
            case LSDA -> {
                Frame frame = frame(in);
                frame.languageData = pointer(in, frame.languageData);
            }
            case RETURN_COLUMN -> frame(in).returnColumn = register(in);
            case SIGNAL_FRAME -> frame(in).isSignalFrame = true;
            case LABEL -> frameHere(in).track.bind(in.readSymbol());
            case ESCAPE -> escape(frameHere(in).track.bytes, in);
            default -> instruction(directive, frameHere(in).instructions, in);
        }
    }

    void finish(int dwarfVersion) {
        if (!open.isEmpty()) {
            throw open.getFirst().location.error("Unfinished frame! End it with .cfi_endproc");
        }
        if (!frames.isEmpty()) {
            for (FrameTable.Kind kind : tables) {
                new FrameTable(out, kind, dwarfVersion).write(frames);
            }
        }
    }

    private void instruction(DebugDirective directive, FrameInstructions code, Tokens in) {
        switch (directive) {
            case DEF_CFA -> code.defineCfa(register(in), nextNumber(in));
            case DEF_CFA_OFFSET -> code.defineCfaOffset(in.readAbsolute());
            case DEF_CFA_REGISTER -> code.defineCfaRegister(register(in));
            case ADJUST_CFA_OFFSET -> code.defineCfaOffset(code.cfaOffset() + in.readAbsolute());
            case OFFSET -> code.offset(register(in), nextNumber(in));
            case REL_OFFSET -> code.offset(register(in), nextNumber(in) - code.cfaOffset());
            case VAL_OFFSET -> code.valueOffset(register(in), nextNumber(in));
            case REGISTER -> code.register(register(in), nextRegister(in));
            case RESTORE -> code.restore(register(in));
            case SAME_VALUE -> code.sameValue(register(in));
            case UNDEFINED -> code.undefined(register(in));
            case REMEMBER_STATE -> code.rememberState();
            case RESTORE_STATE -> code.restoreState();
            case WINDOW_SAVE -> code.windowSave();
            case LLVM_DEF_ASPACE_CFA -> code.defineCfa(register(in), nextNumber(in), nextUnsigned(in));
            default -> {
                long register = register(in);
                code.expression(register, location(directive, register, in));
            }
        }
    }

    /** Reads where a register is saved, for the directives that LLVM adds for GPUs. Sizes are in bits. */
    private LocationExpression location(DebugDirective directive, long register, Tokens in) {
        LocationExpression location = new LocationExpression();
        return switch (directive) {
            case LLVM_REGISTER_PAIR ->
                location.register(nextRegister(in))
                        .piece(nextUnsigned(in))
                        .register(nextRegister(in))
                        .piece(nextUnsigned(in));
            case LLVM_VECTOR_REGISTERS -> lanes(location, in);
            case LLVM_VECTOR_OFFSET -> {
                long laneSize = nextUnsigned(in);
                long mask = nextRegister(in);
                long maskSize = nextUnsigned(in);
                // The frame address is on the stack already.
                yield location.register(register).swap().offset(nextNumber(in)).select(laneSize, mask, maskSize);
            }
            case LLVM_VECTOR_REGISTER_MASK ->
                location.register(register)
                        .register(nextRegister(in))
                        .select(nextUnsigned(in), nextRegister(in), nextUnsigned(in));
            default -> throw new IllegalStateException("not a location: " + directive);
        };
    }

    /** Reads any number of "register, lane, size". A whole number of bytes on its own needs no piece. */
    private LocationExpression lanes(LocationExpression location, Tokens in) {
        boolean isFirst = true;
        do {
            location.register(nextRegister(in));
            long lane = nextUnsigned(in);
            long size = nextUnsigned(in);
            if (isFirst && in.kind() == TokenKind.END && size % Byte.SIZE == 0) {
                return location.offset(lane * (size / Byte.SIZE));
            }
            location.bitPiece(size, lane * size);
            isFirst = false;
        } while (in.kind() == TokenKind.COMMA);
        return location;
    }

    private void sections(Tokens in) {
        Set<FrameTable.Kind> named = EnumSet.noneOf(FrameTable.Kind.class);
        if (in.kind() != TokenKind.END) {
            do {
                if (in.accept(FrameTable.Kind.EH_FRAME.section)) {
                    named.add(FrameTable.Kind.EH_FRAME);
                } else if (in.accept(FrameTable.Kind.DEBUG_FRAME.section)) {
                    named.add(FrameTable.Kind.DEBUG_FRAME);
                } else {
                    throw in.error("expected .eh_frame or .debug_frame");
                }
            } while (in.accept(TokenKind.COMMA));
        }
        tables = named;
    }

    private void start(Tokens in) {
        Frame outer = open.peek();
        if (outer != null && isInCurrentSection(outer.start)) {
            throw in.error(in.start(), "starting new .cfi frame before finishing the previous one");
        }
        Frame frame = new Frame(out, in.accept("simple"), in.location(in.start()));
        frames.add(frame);
        open.push(frame);
    }

    private void end(Tokens in) {
        Frame frame = frame(in);
        open.pop();
        checkSection(frame, in);
        program.bind(frame.end);
    }

    private Frame frame(Tokens in) {
        Frame frame = open.peek();
        if (frame == null) {
            throw in.error(in.start(), "this directive must appear between .cfi_startproc and .cfi_endproc directives");
        }
        return frame;
    }

    /** The open frame, with its rules brought up to the current address. */
    private Frame frameHere(Tokens in) {
        Frame frame = frame(in);
        checkSection(frame, in);
        frame.track.advance(frame.instructions);
        return frame;
    }

    private void checkSection(Frame frame, Tokens in) {
        if (!isInCurrentSection(frame.start)) {
            throw in.error(in.start(), "the frame started in section '" + frame.start.section() + "'; go back to it");
        }
    }

    private boolean isInCurrentSection(DraftSymbol label) {
        return label.section() == program.sections().current();
    }

    private static void escape(ByteSink bytes, Tokens in) {
        do {
            int mark = in.mark();
            long value = in.readAbsolute();
            if (value < Byte.MIN_VALUE || value > 0xFF) {
                throw in.error(mark, value + " does not fit in a byte");
            }
            bytes.put8((int) value);
        } while (in.accept(TokenKind.COMMA));
    }

    /** Reads an encoding and a symbol. The encoding for "omitted" stands alone, and changes nothing. */
    private static @Nullable Pointer pointer(Tokens in, @Nullable Pointer present) {
        int mark = in.mark();
        long encoding = in.readAbsolute();
        if (encoding == Pointer.OMITTED) {
            return present;
        }
        if (!Pointer.isSupported(encoding)) {
            throw in.error(mark, "unsupported encoding; use an absolute or pc-relative one of a fixed size");
        }
        in.expect(TokenKind.COMMA);
        return new Pointer((int) encoding, in.readSymbol());
    }

    private long register(Tokens in) {
        return in.kind() == TokenKind.INTEGER ? unsigned(in) : out.target().readRegister(in);
    }

    private long nextRegister(Tokens in) {
        in.expect(TokenKind.COMMA);
        return register(in);
    }

    private static long nextNumber(Tokens in) {
        in.expect(TokenKind.COMMA);
        return in.readAbsolute();
    }

    private static long nextUnsigned(Tokens in) {
        in.expect(TokenKind.COMMA);
        return unsigned(in);
    }

    /** Reads a number that DWARF's readers hold in 32 bits. */
    static long unsigned(Tokens in) {
        int mark = in.mark();
        long value = in.readAbsolute();
        if (value < 0 || value > MAX_UNSIGNED) {
            throw in.error(mark, value + " is out of range; it must be from 0 to " + MAX_UNSIGNED);
        }
        return value;
    }
}
