package dev.targetry.testkit;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.Operand;
import dev.targetry.codegen.spi.AssemblerBackend;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.codegen.spi.Fixup;
import dev.targetry.codegen.spi.FixupKind;
import dev.targetry.codegen.spi.InstructionEncoder;
import dev.targetry.codegen.spi.Name;
import dev.targetry.codegen.spi.Syntax;
import dev.targetry.codegen.spi.Tokens;
import dev.targetry.objectwriter.RelocationType;
import java.nio.ByteBuffer;
import java.util.List;

/** A backend with one instruction, whose fixup keeps only the bits of a mask. */
record JumpBackend(int mask) implements AssemblerBackend, FixupKind {
    @Override
    public Syntax syntax() {
        return new Syntax(
                '#', Syntax.AlignOperand.BYTES, Syntax.AlignOperand.BYTES, Syntax.SpecifierStyle.AT_SUFFIX, List.of());
    }

    @Override
    public InstructionEncoder open(Emitter out) {
        return new InstructionEncoder() {
            @Override
            public void parse(Name mnemonic, Tokens in) {
                encode(mnemonic.text(), List.of(in.readExpression()));
            }

            @Override
            public void encode(String mnemonic, List<Operand> operands) {
                out.fixup(0, JumpBackend.this, (Expression) operands.get(0));
                out.emit(1, 2);
            }
        };
    }

    @Override
    public void fillWithNops(ByteBuffer gap) {}

    @Override
    public RelocationType relocationType(Fixup fixup) {
        throw new AssemblyException("no relocations");
    }

    @Override
    public int size() {
        return 2;
    }

    @Override
    public boolean isPcRelative() {
        return true;
    }

    @Override
    public long encode(long value) {
        return (value & mask) << 8;
    }
}
