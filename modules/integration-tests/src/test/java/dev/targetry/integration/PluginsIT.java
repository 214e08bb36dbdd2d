package dev.targetry.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.testsupport.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The command's {@code --plugins}. */
@DisabledOnOs(OS.WINDOWS)
class PluginsIT {
    private static final int MAJOR_VERSION_LOW_BYTE = 7;

    @TempDir
    Path scratch;

    @Test
    void brokenPluginsAreNamedWhileTheRestWork() throws IOException {
        Path folder = scratch.resolve("my plugins");
        Plugin.registering(scratch, "good", "toy16").jarIn(folder);
        Plugin.registering(scratch, "clashing", "r600").jarIn(folder);
        Plugin.compile(scratch, "throwing", "throw new IllegalStateException(\"no licence\");")
                .jarIn(folder);

        Plugin incomplete = Plugin.registering(scratch, "incomplete", "lost");
        Files.delete(incomplete.classFile("Base"));
        incomplete.jarIn(folder);

        Plugin future = Plugin.registering(scratch, "future", "later");
        byte[] provider = Files.readAllBytes(future.classFile("Provider"));
        provider[MAJOR_VERSION_LOW_BYTE] = 120;
        Files.write(future.classFile("Provider"), provider);
        future.jarIn(folder);

        Files.writeString(folder.resolve("damaged.jar"), "not a zip file");

        var result = Processes.run(Build.command(), "resolve", "--plugins", folder, "toy16-acme-none", "--json");
        assertThat(result.orFail()).contains("\"target\":\"toy16\"");
        assertThat(result.err().lines())
                .hasSize(5)
                .anyMatch(line -> line.contains("clashing.Provider and dev.targetry.amdgpu"))
                .anyMatch(line -> line.contains("throwing.Provider") && line.contains("no licence"))
                .anyMatch(line -> line.contains("incomplete.Provider"))
                .anyMatch(line -> line.contains("future.Provider") && line.contains("more recent version"))
                .anyMatch(line -> line.contains("damaged.jar"));
    }

    @Test
    void aMissingPluginIsAnErrorAndAnEmptyFolderAWarning() {
        var missing = Processes.run(Build.command(), "--plugins", scratch.resolve("absent.jar"), "list");
        assertThat(missing.status()).isEqualTo(2);
        assertThat(missing.err()).contains("absent.jar: no such file");
        assertThat(Processes.run(Build.command(), "list", "--plugins", scratch).err())
                .contains("holds no plugin");
    }
}
