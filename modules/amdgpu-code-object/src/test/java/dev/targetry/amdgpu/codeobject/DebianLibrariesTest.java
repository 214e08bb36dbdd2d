package dev.targetry.amdgpu.codeobject;

import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.testsupport.Tsv;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks real libraries, which are too large to keep here. The variable names the folder that holds them. */
@EnabledIfEnvironmentVariable(named = "TARGETRY_DEBIAN_LIBRARIES", matches = ".+")
class DebianLibrariesTest {
    private record Totals(long images, long bytes, long kernels) {
        Totals plus(Totals other) {
            return new Totals(images + other.images, bytes + other.bytes, kernels + other.kernels);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"librocrand.so.1.1", "libhsa-runtime64.so.1.5.0", "librocsparse.so.0.1"})
    void holdTheRecordedTargetsAndKernels(String file) throws IOException {
        Map<String, Totals> expected = new HashMap<>();
        for (Map<String, String> row : Tsv.read(getClass(), "real-binaries.tsv")) {
            if (row.get("file").equals(file) && !row.get("entry_id").startsWith("host")) {
                expected.put(
                        row.get("target_id"),
                        new Totals(
                                Long.parseLong(row.get("entries")),
                                Long.parseLong(row.get("code_bytes")),
                                Long.parseLong(row.get("kernels"))));
            }
        }
        Map<String, Totals> found = new HashMap<>();
        GpuBinary.of(Path.of(System.getenv("TARGETRY_DEBIAN_LIBRARIES"), file)).scan(image -> {
            List<KernelInfo> kernels = image.kernels();
            kernels.forEach(KernelInfo::arguments);
            found.merge(image.gpuName().orElse("-"), new Totals(1, image.size(), kernels.size()), Totals::plus);
        });
        assertThat(found).isNotEmpty().isEqualTo(expected);
    }
}
