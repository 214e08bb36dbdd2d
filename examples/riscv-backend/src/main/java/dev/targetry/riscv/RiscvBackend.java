package dev.targetry.riscv;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.spi.AssemblerBackend;
import dev.targetry.codegen.spi.DataFixup;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.codegen.spi.Fixup;
import dev.targetry.codegen.spi.InstructionEncoder;
import dev.targetry.codegen.spi.Syntax;
import dev.targetry.objectwriter.RelocationType;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.OptionalLong;

/** The syntax, the padding and the choice of relocations. */
final class RiscvBackend implements AssemblerBackend {
    private static final int NOP = 0x13;
    private static final short COMPRESSED_NOP = 1;

    @Override
    public Syntax syntax() {
        return new Syntax(
                '#',
                Syntax.AlignOperand.POWER_OF_TWO,
                Syntax.AlignOperand.BYTES,
                Syntax.SpecifierStyle.PERCENT_PREFIX,
                List.of(Part.values()));
    }

    @Override
    public InstructionEncoder open(Emitter out) {
        out.aliasDirective(".half", ".short");
        out.aliasDirective(".word", ".long");
        out.aliasDirective(".dword", ".quad");
        return new Encoder(out);
    }

    @Override
    public void fillWithNops(ByteBuffer gap) {
        gap.position(gap.position() + gap.remaining() % 2);
        if (gap.remaining() % 4 != 0) {
            gap.putShort(COMPRESSED_NOP);
        }
        while (gap.hasRemaining()) {
            gap.putInt(NOP);
        }
    }

    @Override
    public OptionalLong resolve(Fixup fixup) {
        if (!has(fixup, Part.PCREL_LO)) {
            return fixup.value();
        }
        return fixup.fixupAtSymbol()
                .filter(high -> has(high, Part.PCREL_HI))
                .orElseThrow(() -> new AssemblyException("%pcrel_lo needs the label of an auipc with %pcrel_hi"))
                .value();
    }

    @Override
    public RelocationType relocationType(Fixup fixup) {
        if (fixup.kind() instanceof Field field && field.isPcRelative() == fixup.isPcRelative()) {
            return switch (field) {
                case LOW_I -> has(fixup, Part.LO) ? Relocations.LO12_I : Relocations.PCREL_LO12_I;
                case LOW_S -> has(fixup, Part.LO) ? Relocations.LO12_S : Relocations.PCREL_LO12_S;
                case HIGH -> Relocations.HI20;
                case PCREL_HIGH -> Relocations.PCREL_HI20;
                case BRANCH, JUMP -> Relocations.JAL; // a branch that needs a relocation was widened to a jump
                case CALL -> Relocations.CALL_PLT;
            };
        }
        if (fixup.isPcRelative()
                || fixup.specifier().isPresent()
                || fixup.kind().size() < 4) {
            throw new AssemblyException("this backend has no relocation for it; use a plain symbol in .word or .dword");
        }
        return fixup.kind() == DataFixup.LONG ? Relocations.WORD : Relocations.DOUBLE_WORD;
    }

    /** RISC-V linkers move code within a section, so a section and an offset would go stale. */
    @Override
    public boolean keepsLocalSymbol(RelocationType type) {
        return true;
    }

    private static boolean has(Fixup fixup, Part part) {
        return fixup.specifier().filter(part::equals).isPresent();
    }
}
