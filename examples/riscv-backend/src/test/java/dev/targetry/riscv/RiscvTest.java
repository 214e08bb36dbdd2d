package dev.targetry.riscv;

import static dev.targetry.riscv.Register.A0;
import static dev.targetry.riscv.Register.A1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.codegen.Assembler;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Label;
import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfFile;
import dev.targetry.elf.ElfRelocation;
import dev.targetry.elf.ElfSection;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.testsupport.Llvm;
import dev.targetry.testsupport.Processes;
import dev.targetry.triple.Triple;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RiscvTest {
    private final Assembler assembler = Assembler.of(TargetRegistry.load()
            .lookupTarget(Triple.normalize("riscv32-unknown-elf"))
            .orElseThrow()
            .configure());

    /** Returns the header, the bytes and the relocations. LLVM's mapping symbols, such as $x, are not compared. */
    private static List<Object> meaning(byte[] object) {
        ElfFile elf = ElfFile.of(object);
        List<Object> facts = new ArrayList<>(List.of(
                elf.header().elfClass(), elf.header().machine(), elf.header().flags()));
        for (ElfSection section : elf.sections()) {
            if (section.type() == Elf.SHT_PROGBITS) {
                facts.add(section.name() + " "
                        + HexFormat.of().formatHex(elf.contents(section).toByteArray()));
            } else if (section.type() == Elf.SHT_RELA) {
                for (ElfRelocation each : elf.relocations(section)) {
                    String symbol = each.symbol().name();
                    facts.add(List.of(section.name(), each.offset(), each.type(), symbol, each.addend()));
                }
            }
        }
        return facts;
    }

    private void assertSameAs(byte[] expected, String text) {
        assertThat(meaning(assembler.assemble(text).toRelocatable()))
                .containsExactlyInAnyOrderElementsOf(meaning(expected));
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = RiscvTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"instructions", "fixups"})
    void givesWhatLlvmGave(String name) throws IOException {
        assertSameAs(resource(name + ".o"), new String(resource(name + ".s"), UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "addi a0, a0, 2048",
                "slli a0, a0, 32",
                "lui a0, 0x100000",
                "lw a0, -2049(sp)",
                "beq a0, a1, 3",
                "beq a0, a1, 4096",
                "add a0, a1",
                "add a0, a1, x32",
                "mul a0, a1, a2",
                "fence wr, r",
                "lui a0, %lo(x)",
                "addi a0, a0, x",
                "j far; .zero 0x100000; far:",
                "x: addi a0, a0, %pcrel_lo(x)",
                ".half x"
            })
    void refusesWithAPlace(String line) {
        assertThatThrownBy(() -> assembler.assemble(line))
                .isInstanceOf(AssemblyException.class)
                .hasMessageStartingWith("<input>:1:");
    }

    @Test
    void theBuilderGivesWhatTheTextGives() {
        var built = assembler.build(code -> {
            Label table = code.label("table");
            Label done = code.newLabel();
            code.instruction("lui", A0, table.with(Part.HI))
                    .instruction("beqz", A1, done)
                    .instruction("lw", A1, A0.at(table.with(Part.LO)))
                    .bind(done)
                    .instruction("ret");
        });
        assertSameAs(built.toRelocatable(), "lui a0, %hi(table)\nbeqz a1, 1f\nlw a1, %lo(table)(a0)\n1: ret");
    }

    @Tag("llvm")
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void randomProgramsEqualLlvmMcs(int seed, @TempDir Path scratch) throws IOException {
        String text = RandomProgram.of(new Random(seed), 5000);
        Path source = Files.writeString(scratch.resolve("random.s"), text);
        Path object = scratch.resolve("random.o");
        Processes.run(Llvm.tool("llvm-mc"), "-triple=riscv32-unknown-elf", "-filetype=obj", source, "-o", object)
                .orFail();
        assertSameAs(Files.readAllBytes(object), text);
    }
}
