package dev.targetry.amdgpu;

import static dev.targetry.amdgpu.Fixtures.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.triple.Triple;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProcessorTest {
    @Test
    void agreesWithLlvm() {
        for (Map<String, String> row : rows("llvm-processors.tsv.gz")) {
            Processor processor = Processor.of(row.get("name"));
            assertThat(row).containsAllEntriesOf(columnsOf(processor));
            assertThat(processor.isRetired()).isEqualTo(row.get("kind").equals("retired"));
            assertThat(processor.aliases().contains(row.get("name")))
                    .isEqualTo(row.get("kind").equals("alias"));
            assertThat(processor.supports(TargetFeature.XNACK))
                    .isEqualTo(row.get("xnack").equals("yes"));
            assertThat(processor.supports(TargetFeature.SRAMECC))
                    .isEqualTo(row.get("sramecc").equals("yes"));
            assertThat(Processor.fromMach(Integer.decode(row.get("mach")))).containsSame(processor);
        }
    }

    private static Map<String, String> columnsOf(Processor processor) {
        return Map.of(
                "canonical", processor.name(),
                "arch", processor.targetName(),
                "family", processor.generation().toString(),
                "isa_version", processor.isGcn() ? processor.isaVersion().toString() : "-",
                "subarch", processor.subarch().orElse("-"),
                "default_wave", Integer.toString(processor.defaultWavefrontSize()),
                "waves", Advice.list(",", processor.wavefrontSizes()),
                "generic", processor.generic().map(Processor::name).orElse("-"),
                "generic_version", Integer.toString(processor.genericVersion()),
                "default_features", processor.isGcn() ? String.join(",", processor.defaultFeatures()) : "-");
    }

    @Test
    void hasNoProcessorThatLlvmLacks() {
        assertThat(Processor.all())
                .extracting(Processor::name)
                .isSubsetOf(rows("llvm-processors.tsv.gz").stream()
                        .map(row -> row.get("name"))
                        .toList())
                .doesNotHaveDuplicates();
    }

    @Test
    void familiesAreThoseOfTheTriple() {
        for (Processor processor : Processor.all()) {
            processor
                    .subarch()
                    .ifPresent(subarch -> assertThat(
                                    Triple.parse(subarch).isCompatibleWith(Triple.parse(processor.family())))
                            .as(subarch)
                            .isTrue());
        }
    }

    @Test
    void genericsCoverTheirFamilies() {
        assertThat(Processor.of("gfx9-4-generic").covers()).hasToString("[gfx942, gfx950]");
        assertThat(Processor.of("gfx90a").covers()).isEmpty();
        assertThat(Processor.of("cayman").covers()).isEmpty();
    }

    @Test
    void versionsFindOnlyRealProcessors() {
        assertThat(Processor.fromIsaVersion(IsaVersion.fromGfxTargetVersion(90010)))
                .contains(Processor.of("gfx90a"));
        assertThat(Processor.fromIsaVersion(new IsaVersion(11, 0, 3))).contains(Processor.of("gfx1103"));
        assertThat(Processor.fromIsaVersion(new IsaVersion(1, 1, 0x30))).isEmpty();
        assertThat(Processor.fromIsaVersion(new IsaVersion(1, 0, 0x30))).isEmpty();
    }

    @Test
    void knowsBackendFeaturesAndProducts() {
        assertThat(Processor.of("gfx942").hasFeature("architected-flat-scratch"))
                .isTrue();
        assertThat(Processor.of("gfx90a").hasFeature("architected-flat-scratch"))
                .isFalse();
        assertThat(Processor.of("gfx90a").products()).containsExactly("MI210", "MI250", "MI250X");
    }
}
