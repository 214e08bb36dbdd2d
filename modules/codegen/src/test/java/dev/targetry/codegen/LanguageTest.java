package dev.targetry.codegen;

import static dev.targetry.codegen.TinyBackend.ASSEMBLER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.testsupport.ElfDiff;
import dev.targetry.testsupport.Llvm;
import dev.targetry.testsupport.Processes;
import dev.targetry.testsupport.Tsv;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each case of language.txt gives the object that clang 23 gives, or is refused by both. */
class LanguageTest {
    private static final Map<String, String> RECORDED = Tsv.read(LanguageTest.class, "language.tsv.gz").stream()
            .collect(Collectors.toMap(row -> row.get("case"), row -> row.get("object")));

    record Case(String name, String source) {
        @Override
        public String toString() {
            return name;
        }
    }

    static List<Case> cases() throws IOException {
        try (InputStream in = LanguageTest.class.getResourceAsStream("language.txt")) {
            return Arrays.stream(new String(in.readAllBytes(), UTF_8).split("(?m)^== "))
                    .skip(1)
                    .map(part -> part.split("\n", 2))
                    .map(parts -> new Case(parts[0], parts[1]))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void agreesWithRecordedLlvm(Case each) {
        assertAgrees(each.source(), recorded(each));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void readsTextAsWindowsSavesIt(Case each) {
        String source = each.source().stripTrailing().replace("\n", "\r\n");
        assertAgrees("\uFEFF\t// Größe: 寸法\r\n" + source, recorded(each));
    }

    @Tag("llvm")
    @ParameterizedTest
    @MethodSource("cases")
    void agreesWithLiveLlvm(Case each, @TempDir Path folder) throws IOException {
        Path object = folder.resolve("case.o");
        List<String> options = List.of("-cc1as -triple i386-unknown-elf -target-cpu i386 -filetype obj -".split(" "));
        int status = Processes.feed(each.source(), Processes.command(Llvm.clang(), options, "-o", object))
                .status();
        assertAgrees(each.source(), status == 0 ? Optional.of(Files.readAllBytes(object)) : Optional.empty());
    }

    private static Optional<byte[]> recorded(Case each) {
        String answer = RECORDED.get(each.name());
        return answer.equals("error")
                ? Optional.empty()
                : Optional.of(Base64.getDecoder().decode(answer));
    }

    private static void assertAgrees(String source, Optional<byte[]> expected) {
        if (expected.isPresent()) {
            assertThat(ElfDiff.between(
                            expected.get(), ASSEMBLER.assemble(source).toRelocatable()))
                    .isEmpty();
        } else {
            assertThatThrownBy(() -> ASSEMBLER.assemble(source))
                    .isInstanceOf(AssemblyException.class)
                    .hasMessageMatching("(?s)<input>:\\d+:\\d+: error: .*");
        }
    }
}
