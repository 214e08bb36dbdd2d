package dev.targetry.cli;

import static dev.targetry.cli.Invocation.feed;
import static dev.targetry.cli.Invocation.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.registry.spi.TargetProvider;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What all subcommands share, seen through {@code triple}. */
class CliTest {
    @ParameterizedTest
    @MethodSource("dev.targetry.cli.Cli#subcommands")
    void everySubcommandHasHelpWithAnExampleAndAVersion(String name) {
        assertThat(run(name, "--help").orFail()).contains("Usage: targetry " + name, "Example:", "--plugins");
        assertThat(run(name, "--version").orFail()).startsWith("targetry ");
        assertThat(run("--help").orFail()).contains("  " + name + " ");
    }

    @Test
    void wrongUsageExitsWithTwo() {
        assertThat(run().status()).isEqualTo(2);
        assertThat(run("lsit").err()).contains("did you mean 'list'?");
        assertThat(run("list", "--jsno").status()).isEqualTo(2);
        assertThat(run("triple").err()).contains("TRIPLE", "--help");
    }

    @Test
    void jsonHasNumbersAndBooleans() {
        assertThat(run("triple", "--json", "amd-amdhsa-amdgpu9.0a").orFail())
                .hasLineCount(1)
                .contains("\"normalized\":\"amdgpu9.0a-amd-amdhsa\"", "\"pointerWidth\":64", "\"littleEndian\":true");
    }

    @Test
    void linesAsPeopleSaveThemGiveTheCleanAnswers() {
        assertThat(feed("\uFEFF r600\t\r\n\r\n\u00a0\nx86_64-linux", "triple", "--json", "-"))
                .isEqualTo(run("triple", "--json", "r600", "x86_64-linux"));
    }

    @Test
    void aBadLineGetsItsOwnErrorAndTheRestGoOn() {
        String input = "amdgcn-amd-amdhas\n" + "x".repeat(100_000) + "\nr\0" + "6\0\nr600\n";
        var result = feed(input, "triple", "--strict", "--json", "-");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("\"error\":\"line 1: ", "amdhsa"),
                        line -> assertThat(line).contains("line 2: longer than"),
                        line -> assertThat(line).contains("line 3: ", "UTF-8"),
                        line -> assertThat(line).contains("\"arch\":\"r600\""));
    }

    @Test
    void eachAnswerIsFlushedBeforeTheNextQueryIsAwaited() {
        var out = new ByteArrayOutputStream();
        var seenWhileWaiting = new ArrayList<String>();
        InputStream waiting = new ByteArrayInputStream(new byte[0]) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                seenWhileWaiting.add(out.toString(UTF_8));
                return -1;
            }
        };
        var in = new SequenceInputStream(new ByteArrayInputStream("r600\n".getBytes(UTF_8)), waiting);
        new Cli(new Terminal(in, out, new ByteArrayOutputStream())).run("triple", "-");
        assertThat(seenWhileWaiting).first().asString().contains("r600");
    }

    @Test
    void twoPluginsWithOneProviderClassAreBothLeftOut(@TempDir Path folder) throws IOException {
        for (String version : List.of("one", "two")) {
            Path services = Files.createDirectories(folder.resolve(version + "/META-INF/services"));
            Files.writeString(services.resolve(TargetProvider.class.getName()), "toy.Provider # " + version);
        }
        var result = run("list", "--plugins", folder.resolve("one"), "--plugins", folder.resolve("two"));
        assertThat(result.out()).contains("amdgpu");
        assertThat(result.err()).hasLineCount(1).contains("toy.Provider is in each of", "one", "two");
    }

    @Test
    void usersTextStaysText() {
        String hostile = "a\u001b[2J\"\u202e";
        assertThat(run("triple", hostile).orFail()).doesNotContain("\u001b", "\u202e");
        assertThat(run("triple", "--json", hostile).orFail()).contains("a\\u001B[2J\\\"\\u202E");
        assertThat(run("triple", "@pom.xml").orFail()).contains("@pom.xml");
    }
}
