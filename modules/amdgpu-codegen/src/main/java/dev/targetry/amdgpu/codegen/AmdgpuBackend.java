package dev.targetry.amdgpu.codegen;

import dev.targetry.amdgpu.codegen.fixup.AmdgpuSpecifier;
import dev.targetry.amdgpu.codegen.fixup.ElfDescription;
import dev.targetry.amdgpu.codegen.fixup.Relocations;
import dev.targetry.amdgpu.codegen.kernel.Gpu;
import dev.targetry.codegen.spi.AssemblerBackend;
import dev.targetry.codegen.spi.DwarfTarget;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.codegen.spi.Fixup;
import dev.targetry.codegen.spi.InstructionEncoder;
import dev.targetry.codegen.spi.Syntax;
import dev.targetry.objectwriter.RelocationType;
import dev.targetry.registry.Subtarget;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** The assembler's backend for one subtarget. A specifier always gets its relocation, as the SPI has it by default. */
final class AmdgpuBackend implements AssemblerBackend {
    /** {@code s_nop 0}, which is the same in every generation. */
    static final int NOP = 0xbf80_0000;

    private static final Syntax SYNTAX = new Syntax(
            ';',
            Syntax.AlignOperand.BYTES,
            Syntax.AlignOperand.POWER_OF_TWO,
            Syntax.SpecifierStyle.AT_SUFFIX,
            List.of(AmdgpuSpecifier.values()));

    private final Gpu gpu;

    AmdgpuBackend(Subtarget subtarget) {
        this.gpu = new Gpu(subtarget);
    }

    @Override
    public Syntax syntax() {
        return SYNTAX;
    }

    @Override
    public InstructionEncoder open(Emitter out) {
        return new ProgramEncoder(gpu, out);
    }

    @Override
    public Optional<DwarfTarget> dwarf() {
        return Optional.of(new AmdgpuDwarf());
    }

    @Override
    public void fillWithNops(ByteBuffer gap) {
        // Odd bytes follow data, not code. They stay zero and come first, so that the instructions are aligned.
        gap.position(gap.position() + gap.remaining() % Integer.BYTES);
        while (gap.hasRemaining()) {
            gap.putInt(NOP);
        }
    }

    @Override
    public RelocationType relocationType(Fixup fixup) {
        return ElfDescription.describe(Relocations.choose(fixup));
    }
}
