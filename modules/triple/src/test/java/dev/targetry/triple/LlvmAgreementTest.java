package dev.targetry.triple;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.testsupport.Processes;
import dev.targetry.testsupport.Tsv;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LlvmAgreementTest {
    @ParameterizedTest
    @EnumSource
    void givesTheRecordedAnswers(AnswerTable table) {
        assertAgreement(table, Tsv.read(getClass(), table.fileName()));
    }

    @Test
    @Tag("llvm")
    void givesLlvmsAnswersAboutFreshTriples(@TempDir Path folder) throws IOException {
        Processes.run("python3", "src/tools/record.py", folder, Long.getLong("seed", 2027), 20_000)
                .orFail();
        for (AnswerTable table : AnswerTable.values()) {
            try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve(table.fileName())))) {
                assertAgreement(table, Tsv.parse(new String(in.readAllBytes(), UTF_8)));
            }
        }
    }

    private static void assertAgreement(AnswerTable table, List<Map<String, String>> rows) {
        assertThat(rows).hasSizeGreaterThan(100);
        assertThat(table.differences(rows)).as(table.fileName()).isEmpty();
    }
}
