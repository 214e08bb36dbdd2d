package dev.targetry.amdgpu.codegen;

import static java.util.stream.Collectors.joining;

import dev.targetry.amdgpu.codegen.directive.ProgramTarget;
import dev.targetry.amdgpu.codegen.directive.RegisterSymbols;
import dev.targetry.amdgpu.codegen.directive.TargetDirectives;
import dev.targetry.amdgpu.codegen.isa.InstructionAssembler;
import dev.targetry.amdgpu.codegen.isa.InstructionSet;
import dev.targetry.amdgpu.codegen.isa.Operands;
import dev.targetry.amdgpu.codegen.isa.RegisterFile;
import dev.targetry.amdgpu.codegen.isa.RegisterUsage;
import dev.targetry.amdgpu.codegen.kernel.Gpu;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Operand;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.codegen.spi.InstructionEncoder;
import dev.targetry.codegen.spi.Name;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Leads the instructions of one program, from text or from the builder, to the same encoder. */
final class ProgramEncoder implements InstructionEncoder {
    private final Emitter out;
    private final ProgramTarget target;
    private final RegisterSymbols registerSymbols;

    /** Made for the first instruction, since a directive may name the processor before it. */
    private @Nullable Instructions instructions;

    ProgramEncoder(Gpu gpu, Emitter out) {
        this.out = out;
        this.target = new ProgramTarget(gpu, out);
        this.registerSymbols = new RegisterSymbols(target, out);
        TargetDirectives.install(target, registerSymbols, out);
        out.defineExtension(KernelProgram.class, new KernelProgram(gpu, out, this));
    }

    @Override
    public void parse(Name mnemonic, Tokens in) {
        if (instructions == null && !target.isNamed()) {
            target.requireNamed();
            while (in.kind() != TokenKind.END) {
                in.next();
            }
            return;
        }
        InstructionAssembler assembler = instructions().assembler;
        RegisterUsage usage = assembler.usage();
        usage.reset();
        assembler.parse(mnemonic, in);
        registerSymbols.record(
                usage.nextFree(RegisterFile.SGPR),
                usage.nextFree(RegisterFile.VGPR),
                usage.nextFree(RegisterFile.AGPR));
    }

    @Override
    public void encode(String mnemonic, List<Operand> operands) {
        Instructions encoder = instructions();
        Operands collected = encoder.assembler.begin(mnemonic);
        try {
            for (Operand operand : operands) {
                collected = AmdgpuOperands.add(operand, collected, encoder.set);
            }
            encoder.assembler.finish();
        } catch (AssemblyException e) {
            String text = operands.stream().map(Operand::toString).collect(joining(", "));
            throw new AssemblyException((mnemonic + " " + text).strip() + ": "
                    + e.diagnostics().get(0).message());
        }
    }

    /** The registers that the builder's instructions have named since the last call. */
    RegisterCounts takeRegisterCounts() {
        RegisterUsage usage = usage();
        RegisterCounts counts = new RegisterCounts(
                usage.nextFree(RegisterFile.SGPR),
                usage.nextFree(RegisterFile.VGPR),
                usage.nextFree(RegisterFile.AGPR),
                usage.usesFlatScratch());
        usage.reset();
        return counts;
    }

    /** The registers named since {@link #takeRegisterCounts}, as they go on changing. */
    RegisterUsage usage() {
        return instructions().assembler.usage();
    }

    private Instructions instructions() {
        if (instructions == null) {
            target.requireNamed();
            InstructionSet set = InstructionSet.of(target.current().configuration());
            instructions = new Instructions(set, new InstructionAssembler(set, out));
        }
        return instructions;
    }

    private record Instructions(InstructionSet set, InstructionAssembler assembler) {}
}
