package dev.targetry.amdgpu.codegen.isa;

import dev.targetry.amdgpu.codegen.fixup.AmdgpuFixup;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Diagnostic;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.codegen.spi.Name;
import dev.targetry.codegen.spi.NameTable;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Encodes the instructions of one program, from text or from the builder. */
public final class InstructionAssembler {
    private final InstructionSet set;
    private final Emitter out;
    private final Operands operands;
    private final Matcher matcher = new Matcher();
    private final Matcher secondMatcher = new Matcher();
    private final ScalarSources scalars = new ScalarSources();
    private final RegisterUsage usage = new RegisterUsage();
    private final NameTable<Mnemonic> mnemonics;
    /** Finding the nearest mnemonics is slow, and a program tends to repeat its mistake. */
    private final NameTable<String> complaints;

    private final OperandParser parser;

    /** Makes an assembler that emits to a program. */
    public InstructionAssembler(InstructionSet set, Emitter out) {
        this.set = set;
        this.out = out;
        operands = new Operands(set);
        mnemonics = new NameTable<>(set::mnemonic);
        complaints = new NameTable<>(spelling -> Mismatch.whyUnknown(spelling, set));
        parser = new OperandParser(set);
    }

    /** The registers that the instructions so far have named. */
    public RegisterUsage usage() {
        return usage;
    }

    /** Assembles an instruction whose mnemonic has just been read. */
    public void parse(Name mnemonic, Tokens in) {
        operands.mark = in.start();
        parser.read(in, operands.begin(find(mnemonic, in, in.start())));
        if (in.accept(TokenKind.COLON)) {
            in.expect(TokenKind.COLON);
            int mark = in.mark();
            parser.read(in, operands.dual(find(in.readName(), in, mark)));
            in.expect(TokenKind.END);
        }
        try {
            encode();
        } catch (Refusal refusal) {
            throw in.error(refusal.mark == Argument.UNMARKED ? in.start() : refusal.mark, refusal.reason());
        }
    }

    /** Starts an instruction of the builder. Fill the operands, and then call {@link #finish()}. */
    public Operands begin(String mnemonic) {
        operands.mark = Argument.UNMARKED;
        return operands.begin(Mismatch.require(mnemonic, set));
    }

    /** Assembles the instruction that {@link #begin} started. */
    public void finish() {
        try {
            encode();
        } catch (Refusal refusal) {
            throw new AssemblyException(refusal.reason());
        }
    }

    private Mnemonic find(Name name, Tokens in, int mark) {
        Mnemonic mnemonic = mnemonics.get(name);
        if (mnemonic == null) {
            throw in.error(mark, Objects.requireNonNull(complaints.get(name)));
        }
        return mnemonic;
    }

    private void encode() throws Refusal {
        scalars.clear();
        Operands second = operands.second();
        if (second != null) {
            encodeDual(second);
            return;
        }
        Form form = matcher.select(operands, null);
        if (form == null) {
            throw Mismatch.of(operands, false);
        }
        Layout layout = form.layout;
        scalars.add(operands, layout);
        OperandRules.check(operands, layout);
        if (operands.modifierCount > 0 && operands.valueOf(Modifier.COMPR) != 0) {
            compressExport(matcher.bits);
        }
        if (layout.has(Layout.Trait.DUBIOUS)) {
            warn("this register is encoded as a constant that has nothing to do with it; write a number or m0");
        }
        for (int position = 0; position < operands.count; position++) {
            Argument operand = operands.at(position);
            if (operand.loss != null) {
                warn(operand.loss);
            } else if (operand.kind == Argument.Kind.EXPRESSION && operand.literalSize == 0) {
                out.fixup(0, AmdgpuFixup.BRANCH, Objects.requireNonNull(operand.expression));
            }
        }
        usage.add(operands, layout);
        emit(form.size);
    }

    /** Tries the 64-bit encoding and then the 96-bit one; only the latter has bits for neg, so neg turns that round. */
    private void encodeDual(Operands second) throws Refusal {
        boolean wide = operands.hasSourceModifiers() || second.hasSourceModifiers();
        Refusal conflict = null;
        for (int tries = 0; tries < 2 && second.second() == null; tries++, wide = !wide) {
            Form x = matcher.select(operands, wide ? Encoding.X3 : Encoding.X);
            Form y = secondMatcher.select(second, wide ? Encoding.Y3 : Encoding.Y);
            if (x != null && y != null) {
                conflict = DualRules.conflict(operands, x, second, y);
                if (conflict == null || DualRules.isOverlooked(operands, x, second, y)) {
                    emitDual(x, second, y, conflict);
                    return;
                }
            }
        }
        if (conflict != null) {
            throw conflict;
        }
        boolean firstFits =
                matcher.select(operands, Encoding.X) != null || matcher.select(operands, Encoding.X3) != null;
        throw Mismatch.of(firstFits ? second : operands, true);
    }

    private void emitDual(Form x, Operands second, Form y, @Nullable Refusal overlooked) throws Refusal {
        scalars.add(operands, x.layout);
        scalars.add(second, y.layout);
        if (overlooked != null) {
            warn(overlooked.reason());
        }
        for (int i = 0; i < Form.LONGS; i++) {
            matcher.bits[i] |= secondMatcher.bits[i];
        }
        usage.add(operands, x.layout);
        usage.add(second, y.layout);
        emit(x.size);
    }

    /** A compressed export names each of its two registers twice; they go in the first two fields. */
    private static void compressExport(long[] bits) {
        long enabled = (bits[0] & 0b0101) * 0b11;
        long sources = (bits[0] >> 32 & 0xff) | (bits[0] >> 40 & 0xff00);
        bits[0] = sources << 32 | (bits[0] & 0xfffffff0L) | enabled;
    }

    private void emit(int size) {
        Argument literal = scalars.literal();
        if (literal != null && literal.kind == Argument.Kind.EXPRESSION) {
            Expression value = Objects.requireNonNull(literal.expression);
            out.fixup(size, AmdgpuFixup.literal(value, literal.literalSize), value);
        }
        for (int at = 0; at < size; at += Long.BYTES) {
            out.emit(matcher.bits[at / Long.BYTES], Math.min(Long.BYTES, size - at));
        }
        if (literal != null) {
            out.emit(literal.literal, literal.literalSize);
        }
    }

    private void warn(String message) {
        out.report(out.location().diagnostic(Diagnostic.Severity.WARNING, message));
    }
}
