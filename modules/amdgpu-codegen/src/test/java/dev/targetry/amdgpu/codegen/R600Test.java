package dev.targetry.amdgpu.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.targetry.codegen.Assembler;
import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfFile;
import dev.targetry.elf.ElfRelocation;
import dev.targetry.elf.ElfSymbol;
import dev.targetry.objectwriter.ElfTarget;
import dev.targetry.objectwriter.ObjectFile;
import dev.targetry.objectwriter.Relocation;
import dev.targetry.objectwriter.Section;
import dev.targetry.objectwriter.Symbol;
import dev.targetry.registry.TargetException;
import dev.targetry.testsupport.ElfDiff;
import dev.targetry.testsupport.Tsv;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class R600Test {
    static List<Map<String, String>> compiledByLlc() {
        return Tsv.read(R600Test.class, "r600.tsv.gz");
    }

    /** Only the machine code, the register values and the places come from llc's object of {@code r600.ll}. */
    @ParameterizedTest(name = "{index}")
    @MethodSource("compiledByLlc")
    void anObjectAroundLlcsMachineCodeEqualsLlcs(Map<String, String> row) {
        byte[] expected = Base64.getDecoder().decode(row.get("object"));
        ElfFile llc = ElfFile.of(expected);
        ElfRelocation use =
                llc.relocations(llc.section(".rel.text").orElseThrow()).get(0);
        ElfSymbol table = llc.symbols().stream()
                .filter(symbol -> symbol.name().equals("t"))
                .findAny()
                .orElseThrow();
        byte[] code = Programs.contents(llc, ".text");
        Arrays.fill(code, (int) use.offset(), (int) use.offset() + Integer.BYTES, (byte) 0);

        ElfTarget target = Programs.subtarget("r600--", row.get("cpu"), "").require(ElfTarget.class);
        Section text = Section.code(".text").alignment(256).contents(code).build();
        ObjectFile ours = ObjectFile.builder(target)
                .add(text)
                .add(Section.builder(".AMDGPU.config", Elf.SHT_PROGBITS, 0)
                        .contents(Programs.contents(llc, ".AMDGPU.config"))
                        .build())
                .add(Section.builder(".note.GNU-stack", Elf.SHT_PROGBITS, 0).build())
                .add(Symbol.builder("k")
                        .binding(Symbol.Binding.GLOBAL)
                        .type(Symbol.Type.FUNCTION)
                        .definedIn(text, 0)
                        .size(table.value())
                        .build())
                .add(Symbol.builder("t")
                        .binding(Symbol.Binding.LOCAL)
                        .type(Symbol.Type.OBJECT)
                        .definedIn(text, table.value())
                        .size(table.size())
                        .build())
                .add(new Relocation(
                        text,
                        use.offset(),
                        target.relocationType("R_AMDGPU_ABS32").orElseThrow(),
                        text.symbol(),
                        table.value()))
                .build();
        assertThat(ElfDiff.between(expected, ours.toRelocatable())).isEmpty();
    }

    @Test
    void askingForAnAssemblerSaysThatLlvmHasNoneEither() {
        assertThatExceptionOfType(TargetException.class)
                .isThrownBy(() -> Assembler.of(Programs.subtarget("r600--", "cypress", "")))
                .withMessageContaining("LLVM has no r600 assembler");
    }
}
