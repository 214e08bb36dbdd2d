package dev.targetry.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.targetry.testsupport.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Under a small heap, the packaged command names what is wrong with input that would take all memory, time or stack.
 * {@link DistributionIT} has the full disk, the closed pipe and the locales.
 */
@DisabledOnOs(OS.WINDOWS)
class BadInputIT {
    private static final Path SAMPLES = Build.CHECKOUT.resolve(
            "modules/amdgpu-code-object/src/test/resources/dev/targetry/amdgpu/codeobject/samples");

    @TempDir
    Path scratch;

    static Stream<Arguments> programs() {
        String deepErrors = ".macro m n\n.if \\n\nm (\\n-1)\n.else\n.rept 1000000\n.err\n.endr\n.endif\n.endm\nm 30";
        return Stream.of(
                argumentSet("recursive macro", ".macro m\nm\n.endm\nm", "256 levels"),
                argumentSet("doubling macro", ".macro m a\nm \\a+\\a\n.endm\nm 1", "1 MiB"),
                argumentSet("recursive include", ".include \"bad.s\"", "256 levels"),
                argumentSet("nested loops", ".rept 100000\n.rept 100000\ns_nop 0\n.endr\n.endr", "1 GiB of text"),
                argumentSet("terabyte", ".zero 1 << 40", "limit of 1 GiB"),
                argumentSet("cycle", ".set a, b\n.set b, a\n.long a", "cyclic dependency"),
                argumentSet("parentheses", "s_nop " + "(".repeat(50_000) + 1 + ")".repeat(50_000), "256 deep"),
                argumentSet("alias bomb", aliasBomb(), "aliases"),
                argumentSet("a million errors deep in macros", deepErrors, "too many errors"));
    }

    private static String aliasBomb() {
        var text = new StringBuilder(".amdgpu_metadata\namdhsa.version: [1, 2]\namdhsa.kernels: []\na0: &a0 [x]\n");
        for (int level = 1; level <= 40; level++) {
            text.append("a%1$s: &a%1$s [*a%2$s, *a%2$s]\n".formatted(level, level - 1));
        }
        return text + ".end_amdgpu_metadata\n";
    }

    @ParameterizedTest
    @MethodSource("programs")
    void aRefusedProgramLeavesEarlierOutputIntact(String source, String cause) throws IOException {
        Files.writeString(scratch.resolve("bad.s"), source);
        Path output = Files.writeString(scratch.resolve("out.o"), "earlier");
        assertThat(errorsOf("as", "-mcpu=gfx90a", "bad.s", "-o", "out.o"))
                .last()
                .asString()
                .matches("bad\\.s:\\d+:\\d+: error: .*")
                .contains(cause);
        assertThat(output).hasContent("earlier");
    }

    @Test
    void aDecompressionBombIsRefused() throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(scratch.resolve("bomb.zip")))) {
            zip.putNextEntry(new ZipEntry("bundle"));
            zip.write(Files.readAllBytes(SAMPLES.resolve("bundle.hipfb")));
            byte[] mebibyte = new byte[1 << 20];
            for (int i = 0; i < 300; i++) {
                zip.write(mebibyte);
            }
        }
        assertThat(errorsOf("extract", "bomb.zip", "-o", "images"))
                .singleElement()
                .asString()
                .contains("bomb.zip", "decompression bomb");
        assertThat(Build.files(scratch, ".*")).containsExactly(scratch.resolve("bomb.zip"));
    }

    @Test
    void everyTruncatedContainerGetsItsOwnError() throws IOException {
        List<Path> samples = Build.files(SAMPLES, ".*");
        for (Path sample : samples) {
            byte[] whole = Files.readAllBytes(sample);
            Files.write(scratch.resolve(sample.getFileName()), Arrays.copyOf(whole, whole.length / 2 | 1));
        }
        assertThat(errorsOf("inspect", samples.stream().map(Path::getFileName).toList()))
                .isNotEmpty()
                .zipSatisfy(
                        samples, (error, sample) -> assertThat(error).contains(sample.getFileName() + "", "offset 0x"));
    }

    private List<String> errorsOf(Object... words) {
        ProcessBuilder command = Processes.command(
                        Build.command(), Processes.command(words).command())
                .directory(scratch.toFile());
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        command.environment().put("TARGETRY_OPTS", "-Xmx256m");
        Processes.Result result = Processes.feed("", command);
        assertThat(result.err().lines()).noneMatch(line -> line.matches(".*(out of memory|internal error|\tat ).*"));
        assertThat(result.status()).isIn(1, 2);
        return result.err().lines().filter(line -> line.contains("error: ")).toList();
    }
}
