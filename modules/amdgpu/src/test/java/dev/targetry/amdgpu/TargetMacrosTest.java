package dev.targetry.amdgpu;

import static dev.targetry.amdgpu.Fixtures.configure;
import static dev.targetry.amdgpu.Fixtures.errorOr;
import static dev.targetry.amdgpu.Fixtures.orError;
import static dev.targetry.amdgpu.Fixtures.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.registry.SubtargetRequest;
import dev.targetry.registry.TargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TargetMacrosTest {
    @ParameterizedTest
    @ValueSource(strings = {"llvm-macros.tsv.gz", "llvm-macros-versions.tsv.gz"})
    void agreesWithClang(String table) {
        for (Map<String, String> row : rows(table)) {
            List<String> flags = new ArrayList<>(List.of("--target=" + row.get("triple"), "-mcpu=" + row.get("cpu")));
            flags.addAll(List.of(row.get("flags").split(" ", -1)));
            flags.removeAll(List.of("-", "-mcpu=-"));
            ClangRelease release = ClangRelease.of(
                    Integer.parseInt(row.getOrDefault("clang", "23").substring(0, 2)));
            assertThat(orError(() -> line(
                            TargetMacros.forFlags(flags).withRelease(release).definitions())))
                    .as("%s %s", release, flags)
                    .isEqualTo(errorOr(row.get("result")));
        }
    }

    private static String line(Map<String, String> macros) {
        return macros.entrySet().stream().map(Object::toString).sorted().collect(Collectors.joining(" "));
    }

    @Test
    void theCapabilityStartsFromTheSubtarget() {
        TargetMacros macros = configure(
                        "amdgpu10.10-amd-amdhsa",
                        SubtargetRequest.of("").withFeatures("+xnack,+cumode,+wavefrontsize64"))
                .require(TargetMacros.class);
        assertThat(macros.withRelease(ClangRelease.V19).definitions())
                .containsEntry("__amdgcn_target_id__", "\"gfx1010:xnack+\"")
                .containsEntry("__AMDGCN_CUMODE__", "1")
                .containsEntry("__AMDGCN_WAVEFRONT_SIZE", "64");
        assertThat(macros.withFlags("-mno-cumode").definitions()).containsEntry("__AMDGCN_CUMODE__", "0");
        assertThat(configure("r600", SubtargetRequest.of("aruba"))
                        .require(TargetMacros.class)
                        .definitions())
                .containsKeys("__R600__", "__cayman__");
    }

    @ParameterizedTest
    @CsvSource({
        "-x hip --offload-arch=gfx90a -O3 -D X=1, gfx90a",
        "-x hip, gfx906",
        "-march=gfx1030, gfx1030",
        "-target amdgcn -mcpu=gfx900 -mcpu=fiji, gfx803",
        "-mtriple=amdgcn -mcpu=gfx90a -mattr=-xnack, gfx90a:xnack-"
    })
    void readsOtherSpellings(String flags, String targetId) {
        assertThat(TargetMacros.forFlags(List.of(flags.split(" ", -1))).definitions())
                .containsEntry("__amdgcn_target_id__", '"' + targetId + '"');
    }

    @ParameterizedTest
    @CsvSource({
        "-munsafe-fp-atomic, -munsafe-fp-atomics",
        "-x, lacks its value",
        "--target=x86_64-linux, not an AMD GPU",
        "--offload-arch=gfx90a --offload-arch=gfx942, one at a time",
        "-mcode-object-version=3, '4, 5 or 6'"
    })
    void refusesWhatItCannotAnswer(String flags, String hint) {
        assertThatThrownBy(() ->
                        TargetMacros.forFlags(List.of(flags.split(" ", -1))).definitions())
                .isInstanceOf(TargetException.class)
                .hasMessageContaining(hint);
    }
}
