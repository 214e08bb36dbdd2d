package dev.targetry.amdgpu.codegen.isa;

import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.amdgpu.Generation;
import dev.targetry.amdgpu.Processor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TableTest {
    static List<String> tables() {
        return Table.NAMES;
    }

    static Stream<String> processors() {
        return Processor.all().stream()
                .filter(gpu -> gpu.generation().isAtLeast(Generation.GFX6) && !gpu.isRetired())
                .map(Processor::name);
    }

    @ParameterizedTest
    @MethodSource("tables")
    void searchFindsEveryLine(String name) throws IOException {
        try (InputStream in = Table.class.getResourceAsStream(name + ".tsv")) {
            List<String> lines = new String(in.readAllBytes(), StandardCharsets.US_ASCII)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
            Table table = Table.named(name);
            assertThat(lines.stream()
                            .map(line -> line.split("\t", -1)[0])
                            .distinct()
                            .flatMap(key -> table.lines(key).stream())
                            .map(columns -> String.join("\t", columns))
                            .toList())
                    .isEqualTo(lines);
        }
    }

    @Test
    void searchFindsNothingForOtherKeys() {
        for (String key : List.of("", "!", "v_add_f3", "v_add_f32_", "v_add_f32\te32", "zzz", "é")) {
            assertThat(Table.named("gfx10").lines(key)).as(key).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("processors")
    void everyRowOfEveryProcessorDecodes(String processor) {
        InstructionSet set = new Machine(processor).instructions();
        assertThat(set.table().keys("").stream()
                        .mapToInt(name -> set.forms(name).size())
                        .sum())
                .isGreaterThan(1000);
    }
}
