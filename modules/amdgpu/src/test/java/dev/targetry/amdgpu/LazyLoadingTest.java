package dev.targetry.amdgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.registry.TargetRegistry;
import dev.targetry.testsupport.Processes;
import dev.targetry.triple.Triple;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Watches a fresh JVM, since this one has loaded every table. */
class LazyLoadingTest {
    static final class Child {
        private Child() {}

        public static void main(String[] cpus) {
            TargetRegistry registry = TargetRegistry.load();
            for (String cpu : cpus) {
                registry.lookupTarget(Triple.parse("amdgcn-amd-amdhsa"))
                        .orElseThrow()
                        .configure(cpu);
            }
        }
    }

    @Test
    void listingLoadsNoTable() {
        assertThat(classesLoadedFor()).contains("amdgpu.AmdgpuProvider").doesNotContain("amdgpu.Table");
    }

    @Test
    void configuringLoadsOnlyTheProcessors() {
        assertThat(classesLoadedFor("gfx90a:xnack+"))
                .contains("amdgpu.Table", "amdgpu.ProcessorTable")
                .doesNotContain("amdgpu.FeatureSet ", "amdgpu.Products", "amdgpu.GpuNames");
    }

    private static String classesLoadedFor(String... cpus) {
        return Processes.run(
                        Processes.jdkTool("java"),
                        "-verbose:class",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName(),
                        List.of(cpus))
                .orFail();
    }
}
