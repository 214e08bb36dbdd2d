package dev.targetry.amdgpu.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.amdgpu.abi.AmdgpuRelocation;
import dev.targetry.codegen.Assembler;
import dev.targetry.elf.ElfFile;
import dev.targetry.elf.ElfRelocation;
import dev.targetry.testsupport.Tsv;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The expected values are LLVM's, from {@code relocs.tsv}; {@link RecordedLlvmTest} compares its whole object. */
class RelocationTest {
    @Test
    void bothScratchResourceWordsGetAbs32Lo() {
        assertThat(relocations("""
                s_mov_b32 s4, SCRATCH_RSRC_DWORD0
                s_mov_b32 s5, SCRATCH_RSRC_DWORD1
                s_mov_b32 s5, SCRATCH_RSRC_DWORD1@abs32@hi
                s_mov_b32 s6, SCRATCH_RSRC_DWORD2
                """))
                .extracting(ElfRelocation::type)
                .containsExactly(
                        AmdgpuRelocation.ABS32_LO.number(),
                        AmdgpuRelocation.ABS32_LO.number(),
                        AmdgpuRelocation.ABS32_LO.number(),
                        AmdgpuRelocation.REL32.number());
    }

    @Test
    void aSpecifierForcesARelocationEvenForALocalLabelOfTheSameSection() {
        assertThat(relocations("near: s_mov_b32 s0, near\ns_mov_b32 s0, near@rel32@lo+4"))
                .singleElement()
                .satisfies(relocation -> {
                    assertThat(relocation.type()).isEqualTo(AmdgpuRelocation.REL32_LO.number());
                    assertThat(relocation.offset()).isEqualTo(12);
                    assertThat(relocation.symbol().section().name()).isEqualTo(".text");
                    assertThat(relocation.addend()).hasValue(4);
                });
    }

    static Stream<Map<String, String>> refusedByLlvm() {
        return Tsv.read(RelocationTest.class, "relocs.tsv").stream()
                .filter(row -> row.get("outcome").startsWith("error"));
    }

    @ParameterizedTest
    @MethodSource("refusedByLlvm")
    void refusesWhatLlvmRefusesOnTheSameLine(Map<String, String> row) {
        String source = row.get("define") + " = 1 " + Programs.resource("relocs.s");
        assertThat(Programs.errors(Programs.gpu("gfx942"), source))
                .isNotEmpty()
                .allMatch(error -> error.startsWith(row.get("line") + ": "));
    }

    /** LLVM crashes on these, or quietly writes an object that cannot work. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "s_branch a\\n.byte 1,2\\na:|not a whole number",
                "s_branch x\\nx = 8|must be set before",
                "a: s_branch a@rel32@lo|must be a label",
                "a: .short a|no relocation fits"
            })
    void refusesFieldsThatNoRelocationFits(String source, String cause) {
        assertThat(Programs.errors(Programs.gpu("gfx942"), source.translateEscapes()))
                .singleElement()
                .asString()
                .contains(cause);
    }

    @Test
    void paddingAfterOddDataKeepsItsNoOpsAligned() {
        assertThat(Programs.contents(Programs.read("gfx942", ".byte 1\n.p2align 3"), ".text"))
                .isEqualTo(HexFormat.of().parseHex("01000000" + "000080bf"));
    }

    @Test
    void theLinkerResolvesABranchToAnotherSection() {
        String source = "s_branch far\ns_nop 0\n.section .text.far,\"ax\"\nfar: s_endpgm";
        byte[] linked = Assembler.of(Programs.gpu("gfx942")).assemble(source).toSharedObject();
        assertThat(Programs.contents(ElfFile.of(linked), ".text"))
                .isEqualTo(HexFormat.of().parseHex("010082bf" + "000080bf" + "000081bf"));
    }

    private static List<ElfRelocation> relocations(String source) {
        ElfFile object = Programs.read("gfx942", source);
        return object.relocations(object.section(".rela.text").orElseThrow());
    }
}
