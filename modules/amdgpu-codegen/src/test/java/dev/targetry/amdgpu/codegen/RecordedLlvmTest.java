package dev.targetry.amdgpu.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.registry.Subtarget;
import dev.targetry.testsupport.ElfDiff;
import dev.targetry.testsupport.Tsv;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the assembler to what clang 23 made of the same sources; {@code src/tools/record_objects.py} asked it. */
class RecordedLlvmTest {
    private static final List<Map<String, String>> ROWS = Tsv.read(RecordedLlvmTest.class, "objects.tsv.gz");

    @ParameterizedTest
    @ValueSource(
            strings = {"descriptors", "metadata", "other_systems", "symbols", "targets", "relocations", "compiled"})
    void acceptsAndRefusesAsLlvmDoesAndWritesEqualObjects(String group) {
        List<String> wrong = new ArrayList<>();
        for (Map<String, String> row : rows(group)) {
            List<String> differences = differences(row, source(row));
            if (!differences.isEmpty()) {
                wrong.add("%n%s %s %.300s: %.400s"
                        .formatted(row.get("triple"), row.get("cpu"), row.get("source"), differences));
            }
        }
        assertThat(wrong).isEmpty();
    }

    @Test
    void theWayAFileIsSavedChangesNothing() {
        for (Map<String, String> row : rows("compiled")) {
            String saved = "\uFEFF; \u00e9\u4e2d\n"
                    + source(row).replace("---\n", "--- # \u00e9\n\n").strip();
            assertThat(differences(row, saved.replace("\n", " \t\r\n"))).isEmpty();
        }
    }

    @Test
    void manyThreadsSharingOneSubtargetGetTheBytesOfOne() throws Exception {
        Map<String, String> row = rows("compiled").get(0);
        String source = source(row);
        Subtarget shared = subtarget(row);
        Callable<byte[]> job = () -> Programs.assemble(shared, source);
        ExecutorService threads = Executors.newFixedThreadPool(16);
        try {
            List<Future<byte[]>> results = threads.invokeAll(Collections.nCopies(64, job));
            byte[] alone = Programs.assemble(subtarget(row), source);
            for (Future<byte[]> result : results) {
                assertThat(result.get()).isEqualTo(alone);
            }
        } finally {
            threads.shutdown();
        }
    }

    private static List<Map<String, String>> rows(String group) {
        List<Map<String, String>> rows =
                ROWS.stream().filter(row -> row.get("group").equals(group)).toList();
        assertThat(rows).isNotEmpty();
        return rows;
    }

    private static String source(Map<String, String> row) {
        return row.get("source").translateEscapes();
    }

    private static Subtarget subtarget(Map<String, String> row) {
        return Programs.subtarget(row.get("triple"), row.get("cpu"), row.get("features"));
    }

    private static List<String> differences(Map<String, String> row, String source) {
        boolean refused = row.get("object").equals("error");
        try {
            byte[] ours = Programs.assemble(subtarget(row), source);
            return refused
                    ? List.of("accepted")
                    : ElfDiff.between(Base64.getDecoder().decode(row.get("object")), ours);
        } catch (AssemblyException e) {
            boolean located =
                    e.diagnostics().stream().allMatch(error -> error.position().isPresent());
            return refused && located ? List.of() : List.of(e.getMessage());
        }
    }
}
