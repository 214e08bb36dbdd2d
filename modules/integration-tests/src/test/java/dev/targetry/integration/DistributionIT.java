package dev.targetry.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.elf.ElfFile;
import dev.targetry.testsupport.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The unpacked archive and the image made from it, as whole processes outside the checkout. */
@DisabledOnOs(OS.WINDOWS)
class DistributionIT {
    @TempDir
    static Path scratch;

    private static Path home;

    @BeforeAll
    static void unpack() throws IOException {
        Path folder = Files.createDirectory(scratch.resolve("un packed"));
        Path archive = Build.output("examples/cli").resolve("targetry-" + Build.VERSION + ".tar.gz");
        Processes.run("tar", "-xf", archive, "-C", folder).orFail();
        home = folder.resolve("targetry-" + Build.VERSION);
        Files.writeString(scratch.resolve("gpu.s"), "s_endpgm\n");
        Files.writeString(scratch.resolve("riscv.s"), "ret\n");
    }

    private static Processes.Result run(Object... words) {
        ProcessBuilder command = Processes.command(words).directory(scratch.toFile());
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        command.environment().put("TARGETRY_OPTS", "-Xmx256m");
        return Processes.feed("", command);
    }

    private static Processes.Result shell(String script) {
        return run("sh", "-c", script, home.resolve("bin/targetry"));
    }

    private static String quietly(Object... words) {
        Processes.Result result = run(words);
        assertThat(result.err()).isEmpty();
        return result.orFail();
    }

    private static byte[] code(String file) throws IOException {
        ElfFile object = ElfFile.of(Files.readAllBytes(scratch.resolve(file)));
        return object.contents(object.section(".text").orElseThrow()).toByteArray();
    }

    private static void assertWorks(Path command) throws IOException {
        assertThat(quietly(command, "list")).contains("amdgpu - AMDGPU gfx6+");
        assertThat(quietly(command, "--version")).contains(Build.VERSION);
        quietly(command, "as", "-mcpu=gfx906", "gpu.s", "-o", "out.o");
        assertThat(code("out.o")).containsExactly(0x00, 0x00, 0x81, 0xbf);

        List<String> riscv = List.of("as", "-mtriple=riscv32-unknown-elf", "riscv.s", "-o", "out.o");
        assertThat(run(command, riscv).err()).contains("no backend for riscv32 is installed");
        quietly(command, riscv, "--plugins", Build.jar("examples/riscv-backend"));
        assertThat(code("out.o")).containsExactly(0x67, 0x80, 0x00, 0x00);

        var verbose = run(command, "list", "--verbose");
        assertThat(verbose.err()).contains("DEBUG", "registered amdgpu");
        assertThat(verbose.out()).doesNotContain("DEBUG");
    }

    @Test
    void theArchiveRuns() throws IOException {
        assertWorks(home.resolve("bin/targetry"));
        assertThat(home.resolve("completion/targetry.bash")).content().contains("resolve", "-mcpu");
        assertThat(home.resolve("bin/targetry.cmd")).content().contains("\r\n");
    }

    @Test
    void theImageRuns() throws IOException {
        run(home.resolve("bin/targetry-image"), "an image").orFail();
        assertThat(scratch.resolve("an image/lib/targetry.jsa")).isNotEmptyFile();
        assertWorks(scratch.resolve("an image/bin/targetry"));
    }

    @Test
    void aClosedPipeEndsQuietly() {
        var result = shell("yes amdgcn 2>/dev/null | \"$0\" triple - | head -n 1");
        assertThat(result.out()).contains("amdgcn");
        assertThat(result.err()).isEmpty();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsAnError() throws IOException {
        for (String script : List.of("\"$0\" list >/dev/full", "\"$0\" as -mcpu=gfx906 gpu.s -o /dev/full")) {
            assertThat(shell(script).status()).isEqualTo(2);
            assertThat(shell(script).err()).contains("No space left").hasLineCount(1);
        }
        Files.writeString(scratch.resolve("earlier.o"), "earlier");
        var cut = shell("ulimit -f 64; echo .zero 1000000 | \"$0\" as -mcpu=gfx906 - -o earlier.o");
        assertThat(cut.status()).isEqualTo(2);
        assertThat(cut.err()).contains("earlier.o: cannot write");
        assertThat(scratch.resolve("earlier.o")).hasContent("earlier");
        assertThat(Build.files(scratch, "\\.targetry-.*")).isEmpty();
    }

    @Test
    void savedFormsAndLocalesGiveTheSameBytes() throws IOException {
        Files.writeString(scratch.resolve("clean.s"), "v_min_i32 v0, v1, v2\ns_waitcnt vmcnt(0)\n");
        Files.writeString(
                scratch.resolve("saved.s"), "\uFEFF\tV_MIN_I32\tv0, v1, v2 ; küçük\r\n\r\nS_WAITCNT vmcnt(0)");
        shell("\"$0\" as -mcpu=gfx906 clean.s -o clean.o").orFail();
        for (String locale : List.of("LC_ALL=C", "TARGETRY_OPTS='-Duser.language=tr -Duser.country=TR'")) {
            shell("d=$(printf 'a b\\303\\274'); mkdir \"$d\"; cp saved.s \"$d\"; " + locale
                            + " \"$0\" as -mcpu=gfx906 \"$d/saved.s\" -o saved.o && rm -r \"$d\"")
                    .orFail();
            assertThat(scratch.resolve("saved.o")).hasSameBinaryContentAs(scratch.resolve("clean.o"));
            assertThat(shell("printf '\\357\\273\\277\\ti686-pc-win32\\r\\n\\r\\nriscv32' | " + locale
                                    + " \"$0\" triple -")
                            .orFail())
                    .isEqualTo(shell("\"$0\" triple i686-pc-win32 riscv32").orFail());
        }
    }
}
