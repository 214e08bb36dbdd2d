package dev.targetry.amdgpu;

import static dev.targetry.amdgpu.Fixtures.HSA;
import static dev.targetry.amdgpu.Fixtures.configure;
import static dev.targetry.amdgpu.Fixtures.errorOr;
import static dev.targetry.amdgpu.Fixtures.gpu;
import static dev.targetry.amdgpu.Fixtures.orError;
import static dev.targetry.amdgpu.Fixtures.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.registry.Subtarget;
import dev.targetry.registry.SubtargetRequest;
import dev.targetry.registry.TargetException;
import dev.targetry.registry.TargetRegistry;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigurationTest {
    @Test
    void registersThreeTargetsThatAllHaveMacros() {
        assertThat(TargetRegistry.load().targets())
                .allMatch(target -> target.backendName().equals("AMDGPU") && !target.hasJit())
                .allMatch(target -> target.capabilities().contains(TargetMacros.class))
                .map(target -> target + ": " + target.description())
                .containsExactly(
                        "amdgcn: legacy name for amdgpu", "amdgpu: AMDGPU gfx6+", "r600: AMD GPUs HD2XXX-HD6XXX");
    }

    @Test
    void choosesTheProcessorThatLlvmDoes() {
        for (Map<String, String> row : rows("llvm-resolve.tsv.gz")) {
            String expected = row.get(row.get("object").contains("due to signal") ? "backend" : "object");
            String cpu = row.get("mcpu").equals("-") ? "" : row.get("mcpu");
            assertThat(orError(() -> gpu(row.get("triple"), cpu, "").processor()))
                    .as("%s %s", row.get("triple"), cpu)
                    .isEqualTo(errorOr(expected));
        }
    }

    @ParameterizedTest
    @CsvSource({"amdgcn-amd-amdhsa,true", "amdgpu8,true", "r600,true", "amdgpu9,false", "amdgpu7.00,false"})
    void saysWhetherTheProcessorIsOnlyADefault(String triple, boolean isDefault) {
        assertThat(gpu(triple, "", "").isDefaultProcessor()).isEqualTo(isDefault);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        gfx1030       | +wavefrontsize64                  | gfx1030                | 64
        gfx1030       | -wavefrontsize32,+wavefrontsize64 | gfx1030                | 64
        gfx1030       | +wavefrontsize64,-wavefrontsize64 | gfx1030                | 32
        gfx1100       | +real-true16,+cumode,-xnack       | gfx1100                | 32
        gfx90a        | +tgsplit,+xnack,-sramecc,-xnack   | gfx90a:sramecc-:xnack- | 64
        gfx90a:xnack+ | +xnack,+wavefrontsize64           | gfx90a:xnack+          | 64
        """)
    void appliesFeatures(String cpu, String features, String targetId, int wavefrontSize) {
        AmdgpuConfiguration gpu = gpu(HSA, cpu, features);
        assertThat(gpu.targetId()).hasToString(targetId);
        assertThat(gpu.wavefrontSize()).isEqualTo(wavefrontSize);
        assertThat(gpu.hasFeature("wavefrontsize" + wavefrontSize)).isTrue();
    }

    @Test
    void followsImplicationsBothWays() {
        assertThat(gpu(HSA, "gfx1100", "+wavefrontsize64,+cumode").changedFeatures())
                .containsExactly("cumode");
        assertThat(gpu(HSA, "gfx1100", "-dpp8").changedFeatures()).containsExactly("dpp8", "gfx11");
        assertThat(gpu(HSA, "gfx1030", "+gfx11").hasFeature("vopd")).isTrue();
        assertThat(gpu("r600", "cedar", "+fp64").features()).containsExactly("+fp64");
        assertThat(gpu(HSA, "gfx90a:xnack+", "+cumode,-cumode").features()).containsExactly("+xnack", "-cumode");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        amdgpu9    | gfx90a        | ''                                | amdgpu9.0a
        amdgpu9.0A | ''            | ''                                | amdgpu9.0a
        amdgcn     | cayman        | ''                                | start the triple with r600
        amdgcn     | gfx940        | ''                                | gfx942
        amdgcn     | gfx941:xnack+ | ''                                | gfx942
        amdgcn     | GFX90A        | ''                                | did you mean gfx90a?
        amdgcn     | gfx90a-xnack+ | ''                                | did you mean gfx90a:xnack+?
        amdgcn     | MI300X        | ''                                | did you mean gfx942?
        amdgcn     | gfx1250       | +wavefrontsize64                  | only wavefront size 32
        amdgcn     | gfx900        | +wavefrontsize32                  | only wavefront size 64
        amdgcn     | gfx900        | -wavefrontsize64                  | only wavefront size 64
        amdgcn     | gfx1030       | +wavefrontsize32,+wavefrontsize64 | not two
        amdgcn     | gfx1030       | +xnack                            | no xnack mode
        amdgcn     | gfx90a:xnack+ | -xnack                            | contradicts
        amdgcn     | gfx90a        | -xnack-support                    | cannot be changed
        amdgcn     | gfx1100       | +real-true61                      | did you mean real-true16?
        amdgcn     | gfx1100       | cumode                            | no sign
        r600       | cayman        | +cumode                           | unknown
        """)
    void refusesWithACause(String triple, String cpu, String features, String hint) {
        assertThatThrownBy(() -> gpu(triple, cpu, features))
                .isInstanceOf(TargetException.class)
                .hasMessageContaining(hint);
    }

    @ParameterizedTest
    @CsvSource({"code-object-version,3", "code-object-version,7", "code-object-version,five", "abi,5"})
    void refusesBadOptions(String name, String value) {
        assertThatThrownBy(() -> configure(HSA, SubtargetRequest.of("gfx90a").withOption(name, value)))
                .isInstanceOf(TargetException.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        amdgcn-amd-amdhsa  | ''            | amdgcn-amd-amdhsa--gfx90a:xnack+        | gfx90a:xnack+
        amdgpu7-amd-amdhsa | ''            | amdgcn-amd-amdhsa--hawaii               | gfx701
        amdgcn-amd-amdhsa  | gfx90a        | amdgpu9.0a-amd-amdhsa-unknown-:sramecc- | gfx90a:sramecc-
        amdgcn-amd-amdhsa  | gfx90a:xnack+ | amdgcn-amd-amdhsa--gfx90a               | gfx90a
        amdgcn--           | gfx90a        | amdgcn----gfx90a                        | gfx90a
        amdgcn-amd-amdhsa  | gfx90a:xnack+ | amdgcn-amd-amdhsa--gfx90a:xnack-        | error
        amdgcn-amd-amdhsa  | gfx900        | amdgcn-amd-amdhsa--gfx9-generic:xnack-  | gfx900:xnack-
        amdgcn-amd-amdhsa  | gfx906        | amdgcn-amd-amdhsa--gfx9-generic         | error
        amdgcn-amd-amdhsa  | gfx90a        | amdgcn-amd-amdpal--gfx90a               | error
        amdgcn-amd-amdhsa  | gfx90a        | amdgcn-amd-amdhsa-llvm-gfx90a           | error
        amdgpu7-amd-amdhsa | ''            | amdgcn-amd-amdhsa--gfx90a               | error
        """)
    void configuresAgainForAStatedTarget(String triple, String cpu, String stated, String expected) {
        Subtarget first = configure(triple, SubtargetRequest.of(cpu));
        Supplier<TargetId> again =
                () -> first.reconfigure(first.require(AmdgpuConfiguration.class).requestFor(IsaName.parse(stated)))
                        .require(AmdgpuConfiguration.class)
                        .targetId();
        assertThat(orError(again)).isEqualTo(expected);
    }

    @Test
    void configuresAgainForAVersionAndKeepsTheRest() {
        AmdgpuConfiguration again = configure(
                        HSA, gpu(HSA, "gfx1030", "+wavefrontsize64").requestFor(CodeObjectVersion.V4))
                .require(AmdgpuConfiguration.class);
        assertThat(again.elfIdentity()).isEqualTo(new ElfIdentity(64, 2, 0x36));
        assertThat(again.wavefrontSize()).isEqualTo(64);
    }
}
