package dev.targetry.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfFile;
import dev.targetry.testsupport.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Installs a copy of the sources, in a path with a space, into an empty repository, and uses it as strangers would. */
@DisabledOnOs(OS.WINDOWS)
class InstallIT {
    /** Third-party jars come from this build's own repository where it has them, which saves their download. */
    private static final String SETTINGS = """
            <settings>
              <profiles><profile>
                <activation><activeByDefault>true</activeByDefault></activation>
                <repositories><repository>%1$s</repository></repositories>
                <pluginRepositories><pluginRepository>%1$s</pluginRepository></pluginRepositories>
              </profile></profiles>
            </settings>
            """;

    @TempDir
    static Path scratch;

    private static Path checkout;

    @BeforeAll
    static void install() throws IOException {
        checkout = scratch.resolve("my checkout");
        for (String part : List.of("pom.xml", "targetry", ".mvn", "modules", "examples")) {
            copy(Build.CHECKOUT.resolve(part), checkout.resolve(part));
        }
        String cache = "<id>cache</id><url>"
                + Path.of(System.getProperty("maven.repository")).toUri()
                + "</url><releases><checksumPolicy>ignore</checksumPolicy></releases>";
        // As global settings, so that the user's own, with any mirror or proxy, still apply.
        Path settings = Files.writeString(scratch.resolve("settings.xml"), SETTINGS.formatted(cache));
        Path bin = Files.createDirectory(scratch.resolve("bin"));
        Files.createSymbolicLink(bin.resolve("targetry"), checkout.resolve("targetry"));
        Files.writeString(
                        bin.resolve("mvn"),
                        "#!/bin/sh\nexec '%s/bin/mvn' -B -gs '%s' '-Dmaven.repo.local=%s' \"$@\"\n"
                                .formatted(System.getProperty("maven.home"), settings, scratch.resolve("repository")))
                .toFile()
                .setExecutable(true);
        // The build that runs this test has done the checks.
        shell(checkout, "mvn -q install -Dquick -Dmaven.test.skip").orFail();
    }

    private static void copy(Path from, Path to) throws IOException {
        for (Path file : Build.files(from, ".*")) {
            Path relative = from.relativize(file);
            if (!relative.toString().matches("([^/]+/)?target/.*")) {
                Files.createDirectories(to.resolve(relative).getParent());
                Files.copy(file, to.resolve(relative), StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
    }

    private static Processes.Result shell(Path folder, String script) {
        ProcessBuilder shell = Processes.command("sh", "-ec", script).directory(folder.toFile());
        String javaHome = System.getProperty("java.home");
        shell.environment().put("JAVA_HOME", javaHome);
        shell.environment()
                .merge("PATH", scratch.resolve("bin") + ":" + javaHome + "/bin", (old, ours) -> ours + ":" + old);
        return Processes.feed("", shell);
    }

    @Test
    void aSeparateProjectWritesACodeObjectOnEitherPath() throws IOException {
        Path project = scratch.resolve("their project");
        copy(Build.CHECKOUT.resolve("modules/integration-tests/src/consumer"), project);
        shell(project, "mvn -q package -Dtargetry.version=" + Build.VERSION).orFail();
        shell(project, "java -p target/classes:target/lib -m consumer/consumer.Main modular.hsaco")
                .orFail();
        shell(project, "java -cp 'target/classes:target/lib/*' consumer.Main plain.hsaco")
                .orFail();

        ElfFile written = ElfFile.of(Files.readAllBytes(project.resolve("modular.hsaco")));
        assertThat(written.header().type()).isEqualTo(Elf.ET_DYN);
        assertThat(written.symbols()).anyMatch(symbol -> symbol.name().equals("idle.kd"));
        assertThat(project.resolve("plain.hsaco")).hasSameBinaryContentAs(project.resolve("modular.hsaco"));
    }

    @Test
    void theBackendGuideWorksWordForWord() throws IOException {
        Path folder = Files.createDirectory(scratch.resolve("toy"));
        List<MatchResult> files = Pattern.compile("(?ms)^`([^`\n]+)`\n\n```\\w+\n(.*?)^```")
                .matcher(Files.readString(Manual.BACKEND_GUIDE))
                .results()
                .toList();
        assertThat(files).hasSize(6);
        for (MatchResult file : files) {
            Files.createDirectories(folder.resolve(file.group(1)).getParent());
            Files.writeString(folder.resolve(file.group(1)), file.group(2));
        }
        String printed =
                shell(folder, Manual.blocks(Manual.BACKEND_GUIDE, "sh").get(0)).orFail();

        assertThat(printed).contains("toy16  - A toy machine");
        assertThat(folder.resolve("target/surefire-reports/org.example.toy.ToyTest.txt"))
                .content()
                .contains("Tests run: 7, Failures: 0");
        ElfFile object = ElfFile.of(Files.readAllBytes(folder.resolve("loop.o")));
        assertThat(object.contents(object.section(".text").orElseThrow()).toByteArray())
                .containsExactly(1, 0);
    }

    @Test
    void theLauncherBuildsQuietlyAndAgainAfterAChange() throws IOException {
        assertThat(shell(scratch, "targetry list").orFail()).contains("Registered Targets");
        Path source = checkout.resolve("examples/cli/src/main/java/dev/targetry/cli/ListCommand.java");
        Files.writeString(source, Files.readString(source).replace("Registered Targets", "Changed Targets"));
        var rebuilt = shell(scratch, "targetry list");
        assertThat(rebuilt.orFail()).startsWith("  Changed Targets");
        assertThat(rebuilt.err()).isEmpty();
    }

    @Test
    void jarsAreReproducible() {
        for (String library : ModuleRulesIT.LIBRARIES) {
            Path jar = Build.jar("modules/" + library);
            assertThat(checkout.resolve("modules/" + library + "/target/quick").resolve(jar.getFileName()))
                    .hasSameBinaryContentAs(jar);
        }
    }
}
