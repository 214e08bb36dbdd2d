package dev.targetry.amdgpu.codegen.isa;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.targetry.testsupport.Tsv;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Lines with the answers that clang 23 gave. */
class RecordedLinesTest {
    /** Written by {@link MutationTest}. */
    @TestFactory
    Stream<DynamicTest> randomLines() {
        return byMachine("random-lines.tsv");
    }

    /** One or two lines for each rule and spelling. */
    @TestFactory
    Stream<DynamicTest> chosenLines() {
        return byMachine("chosen-lines.tsv");
    }

    private static Stream<DynamicTest> byMachine(String resource) {
        return Tsv.read(RecordedLinesTest.class, resource).stream()
                .collect(groupingBy(row -> row.get("machine"), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(rows -> DynamicTest.dynamicTest(
                        rows.getKey(), () -> check(new Machine(rows.getKey()), rows.getValue())));
    }

    private static void check(Machine machine, List<Map<String, String>> rows) {
        assertSoftly(softly -> {
            for (Map<String, String> row : rows) {
                String ours = machine.ours(row.get("line"));
                softly.assertThat(ours.startsWith(Machine.ERROR) ? "refused" : ours)
                        .as("%s -> %s", row.get("line"), ours)
                        .isEqualTo(row.get("llvm"));
            }
        });
    }
}
