package dev.targetry.cli;

import static dev.targetry.cli.Invocation.feed;
import static dev.targetry.cli.Invocation.run;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.testsupport.Processes.Result;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BinaryCommandsTest {
    private static final Path SAMPLES =
            Path.of("../../modules/amdgpu-code-object/src/test/resources/dev/targetry/amdgpu/codeobject/samples");
    private static final Path LIBRARY = SAMPLES.resolve("libtwo.so");

    @TempDir
    Path folder;

    @Test
    void inspectSumsUpEachTarget() {
        assertThat(run("inspect", "--kernels", LIBRARY).orFail())
                .contains("libtwo.so: 3 images in 2 bundles")
                .containsPattern("gfx90a:xnack\\+ +elf +5 +2 +[0-9]+ +3\n")
                .containsPattern(" 256 +0 +32 +mirror\n");
    }

    @Test
    void checkExitsWithZeroOnlyForAYes() {
        assertThat(feed("\n", "check", "--gpu=gfx1100", "-").status()).isEqualTo(2);
        var closed = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        var terminal = new Terminal(InputStream.nullInputStream(), closed, OutputStream.nullOutputStream());
        assertThat(new Cli(terminal).run("check", "--gpu=gfx1032", LIBRARY.toString()))
                .isEqualTo(1);
    }

    @Test
    void inspectPrintsOneObjectPerImage() {
        assertThat(run("inspect", "--json", "--arguments", LIBRARY).orFail().lines())
                .hasSize(3)
                .last()
                .asString()
                .contains("\"entryId\":\"hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+\",\"targetId\":\"gfx90a:xnack+\"")
                .contains("\"target\":\"amdgpu\"", "\"name\":\"fill\"", "\"valueKind\":\"global_buffer\"");
    }

    @Test
    void inspectTellsSplitCodeFromNone() throws IOException {
        assertThat(run("inspect", SAMPLES.resolve("libsplit.so")).orFail()).contains("sample_@GFXARCH@.kpack");
        Result none = run("inspect", Files.writeString(folder.resolve("text"), "no code"));
        assertThat(none.status()).isEqualTo(1);
        assertThat(none.err()).contains("holds no AMD GPU code");
        assertThat(run("inspect", folder.resolve("missing")).status()).isEqualTo(2);
        assertThat(run("inspect", "").status()).isEqualTo(2);
    }

    @Test
    void namesFromFilesCannotDriveTheTerminal() throws IOException {
        String image = Files.readString(SAMPLES.resolve("co-v5-gfx1100.hsaco"), ISO_8859_1);
        Path file = Files.writeString(folder.resolve("image"), image.replace("mirror", "\033[2J\r\n"), ISO_8859_1);
        assertThat(run("inspect", "--kernels", file).orFail()).contains("[2J").doesNotContain("\033", "\r");
    }

    @Test
    void aTruncatedFileFailsAndExtractsNothing() throws IOException {
        Path cut = Files.write(
                folder.resolve("cut"), Arrays.copyOf(Files.readAllBytes(SAMPLES.resolve("bundle.hipfb")), 15_000));
        Result result = run("extract", cut, "-o", folder.resolve("out"));
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains(cut + ": offset 0x", "truncated");
        assertThat(folder.resolve("out")).doesNotExist();
        assertThat(run("inspect", "--json", cut).status()).isEqualTo(1);
    }

    @Test
    void checkAnswersForEachGpuAndOnlyYesSucceeds() {
        Result both = run("check", "--json", "--gpu", "gfx90a:xnack+,gfx1100", LIBRARY);
        assertThat(both.status()).isEqualTo(1);
        assertThat(both.out().lines())
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("{\"gpu\":\"gfx90a:xnack+\",\"verdict\":\"yes\""),
                        second -> assertThat(second).startsWith("{\"gpu\":\"gfx1100\",\"verdict\":\"partial\""));
        assertThat(feed(LIBRARY + "\r\n", "check", "--gpu", "gfx90a:xnack+", "-")
                        .orFail())
                .startsWith(LIBRARY + " on gfx90a:xnack+: yes\n");
    }

    @Test
    void checkReadsTheTopologyOrSuggestsTheOption() throws IOException {
        Result none = run("check", "--topology", folder, LIBRARY);
        assertThat(none.status()).isEqualTo(2);
        assertThat(none.err()).contains("no AMD GPU", "--gpu");
        Files.writeString(
                Files.createDirectories(folder.resolve("nodes/1")).resolve("properties"),
                "gfx_target_version 110000\n");
        assertThat(run("check", "--topology", folder, LIBRARY).out()).contains("Node 1 is a gfx1100");
    }

    @Test
    void extractOverwritesOnlyWhenAsked() {
        Path image = folder.resolve("libtwo.so.1.gfx1100.hsaco");
        assertThat(run("extract", "--gpu", "gfx1100", LIBRARY, "-o", folder).orFail())
                .isEqualTo(image + "\n");
        assertThat(run("extract", LIBRARY, "-o", folder).err()).contains(image + ": it exists already", "--force");
        assertThat(run("extract", "--force", LIBRARY, "-o", folder).orFail()).hasLineCount(3);
        assertThat(run("extract", "--gpu", "gfx900", LIBRARY, "-o", folder).err())
                .contains("only for gfx1100, gfx90a");
    }
}
