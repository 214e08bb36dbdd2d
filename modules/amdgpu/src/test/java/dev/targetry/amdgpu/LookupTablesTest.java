package dev.targetry.amdgpu;

import static dev.targetry.amdgpu.Fixtures.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.registry.Lookup;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.registry.spi.TargetDefinition;
import dev.targetry.registry.spi.TargetProvider;
import dev.targetry.triple.Arch;
import dev.targetry.triple.Triple;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What LLVM's two lookups answered, with the AMD GPU targets, with none, and with a rival. */
class LookupTablesTest {
    @Test
    void withTheAmdTargets() {
        assertAnswersAsLlvm(TargetRegistry.load(), "llvm-lookup.tsv.gz");
    }

    @Test
    void withNoTargets() {
        assertAnswersAsLlvm(TargetRegistry.of(), "llvm-lookup-no-targets.tsv");
    }

    @Test
    void withARival() {
        TargetProvider rival = all -> all.target(TargetDefinition.of("rival", "", "", t -> t.arch() == Arch.AMDGPU));
        assertAnswersAsLlvm(
                TargetRegistry.of(new AmdgpuProvider(), new R600Provider(), rival), "llvm-lookup-ambiguous.tsv");
    }

    private static void assertAnswersAsLlvm(TargetRegistry registry, String table) {
        assertThat(rows(table)).isNotEmpty().allSatisfy(row -> {
            Lookup lookup = registry.lookupTarget(row.get("march"), Triple.parse(row.get("triple")));
            if (row.get("target").isEmpty()) {
                assertThat(((Lookup.Failure) lookup).message()).startsWith(message(row));
            } else {
                assertThat(lookup.orElseThrow().target()).hasToString(row.get("target"));
                assertThat(lookup.orElseThrow().triple()).hasToString(resultTriple(row));
            }
        });
    }

    /** We give the real cause even without a name, and sort the rivals so that jar order cannot show. */
    private static String message(Map<String, String> row) {
        return row.get(row.get("march").isEmpty() ? "tripleOnlyError" : "error")
                .replace("\"rival\" and \"amdgpu\"", "\"amdgpu\" and \"rival\"");
    }

    /** We keep the subarchitecture that LLVM drops. */
    private static String resultTriple(Map<String, String> row) {
        boolean keeps = row.get("march").startsWith("amdg") && row.get("triple").matches("amdgpu\\d.*");
        return row.get(keeps ? "triple" : "resultTriple");
    }
}
