package dev.targetry.testkit;

import dev.targetry.registry.spi.TargetProvider;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads the declarations in a provider's own jar or folder, whichever way the tests happen to load it. */
record Packaging(Class<?> provider) {
    private static final String SERVICE = TargetProvider.class.getName();

    List<String> serviceFileEntries() throws IOException {
        return read("META-INF/services/" + SERVICE).stream()
                .flatMap(bytes -> new String(bytes, StandardCharsets.UTF_8).lines())
                .map(line -> line.replaceFirst("#.*", "").strip())
                .toList();
    }

    List<String> providesClauseEntries() throws IOException {
        return read("module-info.class").stream()
                .flatMap(bytes -> ModuleDescriptor.read(ByteBuffer.wrap(bytes)).provides().stream())
                .filter(provides -> provides.service().equals(SERVICE))
                .flatMap(provides -> provides.providers().stream())
                .toList();
    }

    private Optional<byte[]> read(String name) throws IOException {
        Path root = Path.of(URI.create(
                provider.getProtectionDomain().getCodeSource().getLocation().toString()));
        try (FileSystem jar = Files.isDirectory(root) ? null : FileSystems.newFileSystem(root)) {
            Path file = jar == null ? root.resolve(name) : jar.getPath(name);
            return Files.exists(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
        }
    }
}
