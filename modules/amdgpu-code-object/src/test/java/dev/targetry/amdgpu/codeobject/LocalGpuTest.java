package dev.targetry.amdgpu.codeobject;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.registry.TargetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalGpuTest {
    @TempDir
    Path topology;

    @BeforeEach
    void makeACpuTwoGpusAndAHiddenNode() throws IOException {
        node(0, "cpu_cores_count 16\ngfx_target_version 0\n");
        node(
                2,
                "unique_id 18446744073709551615\ngfx_target_version 90010\ncapability " + (1 << 26)
                        + "\ncapability2 0\n");
        node(10, "gfx_target_version 100302\r\ncapability 671588992\r\n");
        Files.createDirectory(topology.resolve("nodes/3"));
    }

    @Test
    void readsProcessorsAndSrameccAndLeavesXnackOpen() throws IOException {
        assertThat(targets(Map.of())).containsExactly("gfx90a:sramecc+", "gfx1032");
    }

    @Test
    void honoursTheModesOfTheEnvironment() throws IOException {
        assertThat(targets(Map.of("HSA_XNACK", "1", "HSA_ENABLE_SRAMECC", "0")))
                .containsExactly("gfx90a:sramecc-:xnack+", "gfx1032");
    }

    @Test
    void anOverrideForANodeWinsOverOneForAll() throws IOException {
        Map<String, String> environment =
                Map.of("HSA_OVERRIDE_GFX_VERSION", "10.3.0", "HSA_OVERRIDE_GFX_VERSION_2", "9.0.8");
        assertThat(targets(environment)).containsExactly("gfx908:sramecc+", "gfx1030");
        assertThat(LocalGpu.find(topology, environment).get(1).description())
                .contains("is a gfx1032", "take for a gfx1030");
    }

    @Test
    void keepsAGpuThatItDoesNotKnow() throws IOException {
        assertThat(targets(Map.of("HSA_OVERRIDE_GFX_VERSION_10", "42.0.0"))).endsWith("unknown");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gfx1030", "10.3", "10.3.0.1", "9.0.a", "64.0.0", ""})
    void refusesAnOverrideThatTheRuntimeRefuses(String value) {
        assertThatThrownBy(() -> targets(Map.of("HSA_OVERRIDE_GFX_VERSION", value)))
                .isInstanceOf(TargetException.class)
                .hasMessageContaining("10.3.0 for gfx1030");
    }

    @Test
    void findsNothingWithoutADriver() throws IOException {
        assertThat(LocalGpu.find(topology.resolve("absent"), Map.of())).isEmpty();
    }

    private List<String> targets(Map<String, String> environment) throws IOException {
        return LocalGpu.find(topology, environment).stream()
                .map(gpu -> gpu.targetId().map(Object::toString).orElse("unknown"))
                .toList();
    }

    private void node(int number, String properties) throws IOException {
        Files.writeString(
                Files.createDirectories(topology.resolve("nodes/" + number)).resolve("properties"), properties);
    }
}
