package dev.targetry.amdgpu.codegen;

import static dev.targetry.amdgpu.codegen.Programs.assemble;
import static dev.targetry.amdgpu.codegen.Programs.errors;
import static dev.targetry.amdgpu.codegen.Programs.gpu;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where the directives differ from LLVM's on purpose, and what their errors say. */
class DirectiveTest {
    private static final String HEAD = ".amdgpu_metadata\namdhsa.version: [1, 2]\namdhsa.kernels: []\n";
    private static final String TAIL = "\n.end_amdgpu_metadata\n";

    @ParameterizedTest
    @ValueSource(strings = {"amdgcn-amd-amdhsa--gfx90a:xnack+", "amdgcn-amd-amdhsa-unknown-gfx90a:xnack+"})
    void theTargetDirectiveMaySupplyTheProcessor(String name) {
        String program = "v_accvgpr_write_b32 a0, v1\n.long .amdgcn.gfx_generation_stepping, totalnumvgprs(1, 1)";
        assertThat(assemble(gpu(""), ".amdgcn_target \"" + name + "\"\n" + program))
                .isEqualTo(assemble(gpu("gfx90a:xnack+"), program));
    }

    @ParameterizedTest
    @ValueSource(strings = {"s_nop 0\ns_nop 1", ".long 1", ".amdgpu_lds a, 4"})
    void refusesOnceToGuessTheProcessor(String source) {
        assertThat(errors(gpu(""), source)).singleElement().asString().contains("nothing names the processor");
    }

    @Test
    void refusesAVersionThatAGenericProcessorLacks() {
        assertThat(errors(gpu("gfx9-generic"), ".amdhsa_code_object_version 5"))
                .singleElement()
                .asString()
                .contains("gfx9-generic");
    }

    @Test
    void reportsEachFaultySettingOnItsLineAndNothingMore() {
        assertThat(errors(gpu("gfx900"), """
                .amdhsa_kernel k
                  .amdhsa_next_free_vgrp 1
                  .amdhsa_tg_split 1
                  .amdhsa_ieee_mode 2
                .end_amdhsa_kernel
                """))
                .satisfiesExactly(
                        error -> assertThat(error).startsWith("2: ").contains("did you mean .amdhsa_next_free_vgpr"),
                        error -> assertThat(error).startsWith("3: ").contains("requires gfx90a"),
                        error -> assertThat(error).startsWith("4: ").contains("must be from 0 to 1"));
    }

    /** LLVM lets such a value spill into the neighbouring fields. */
    @ParameterizedTest
    @CsvSource({
        "8, .amdhsa_ieee_mode later, .amdhsa_ieee_mode is 2000",
        "later, '', .amdhsa_next_free_vgpr is 2000",
        "8, .amdhsa_group_segment_fixed_size -later, is -2000"
    })
    void refusesALateValueThatDoesNotFit(String vgprs, String setting, String cause) {
        String source = """
                .amdhsa_kernel k
                .amdhsa_next_free_sgpr 1
                .amdhsa_next_free_vgpr %s
                %s
                .end_amdhsa_kernel
                later = 2000
                """;
        assertThat(errors(gpu("gfx900"), source.formatted(vgprs, setting)))
                .singleElement()
                .asString()
                .contains(cause);
    }

    @Test
    void refusesAHeaderFieldThatDoesNotFit() {
        String source = ".amd_kernel_code_t\nuser_sgpr_count = 32\n.end_amd_kernel_code_t";
        assertThat(errors(Programs.subtarget("amdgcn-mesa-mesa3d", "gfx900", ""), source))
                .containsExactly("2: value out of range: user_sgpr_count is 32, and must be from 0 to 31");
    }

    @Test
    void refusesToDropPalMetadata() {
        String block = ".amdgpu_pal_metadata\na: 1\n.end_amdgpu_pal_metadata\n";
        assertThat(errors(Programs.subtarget("amdgcn-amd-amdpal", "gfx900", ""), block + block))
                .singleElement()
                .asString()
                .contains("one PAL metadata document");
    }

    @Test
    void alignsToZeroWithAnError() {
        assertThat(errors(gpu("gfx900"), ".long alignto(5, 0)")).containsExactly("1: division by zero in alignto");
    }

    @Test
    void pointsAtTheFaultyLineOfMetadata() {
        assertThat(errors(gpu("gfx900"), HEAD + "amdhsa.printf: 1" + TAIL))
                .containsExactly("4: invalid HSA metadata: amdhsa.printf needs a list");
        assertThat(errors(gpu("gfx900"), HEAD + "a: 1\nb: c: d" + TAIL))
                .singleElement()
                .asString()
                .startsWith("5: invalid YAML");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a: \"\\UFFFFFFFF\"", "a: \"\\U7FFFFFFF\"", "a: \u0001", "a: caf\uFFFD"})
    void locatesCharactersThatYamlCannotHold(String line) {
        assertThat(errors(gpu("gfx900"), HEAD + line + TAIL))
                .singleElement()
                .asString()
                .startsWith("4: invalid YAML");
    }

    @Test
    void readsCharactersThatStraddleTheParsersBuffer() {
        for (String start : List.of("a: ", "a: x")) {
            assertThat(errors(gpu("gfx900"), HEAD + start + "\uD83D\uDE00".repeat(2000) + TAIL))
                    .isEmpty();
        }
    }

    @Test
    void refusesToDropASecondDocument() {
        assertThat(errors(gpu("gfx900"), HEAD + "---\nlost: 1" + TAIL))
                .singleElement()
                .asString()
                .contains("one document");
    }

    @Test
    void stopsAnAliasBomb() {
        StringBuilder bomb = new StringBuilder("a0: &a0 [lol]\n");
        for (int i = 1; i < 40; i++) {
            bomb.append("a%d: &a%d [%s]\n".formatted(i, i, ("*a" + (i - 1) + ",").repeat(9)));
        }
        assertThat(errors(gpu("gfx900"), HEAD + bomb + TAIL))
                .singleElement()
                .asString()
                .contains("aliases expand");
    }

    @Test
    void stopsDeepNestingWhetherWrittenOutOrAliased() {
        StringBuilder chain = new StringBuilder("a0: &a0 []\n");
        for (int i = 1; i < 200; i++) {
            chain.append("a%d: &a%d [*a%d]\n".formatted(i, i, i - 1));
        }
        for (String deep : List.of("a: " + "[".repeat(50_000), "a:\n" + "- ".repeat(50_000), chain.toString())) {
            assertThat(errors(gpu("gfx900"), HEAD + deep + TAIL))
                    .singleElement()
                    .asString()
                    .contains("nest more than");
        }
    }
}
