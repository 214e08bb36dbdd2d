package dev.targetry.cli;

import dev.targetry.registry.spi.TargetProvider;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Turns the values of {@code --plugins} into a class loader. */
final class Plugins {
    private static final String SERVICE_FILE = "META-INF/services/" + TargetProvider.class.getName();

    private Plugins() {}

    /** Each value is a jar, a folder of jars or of classes, or several of these joined as in a class path. */
    static ClassLoader open(List<String> values, Subcommand command) throws IOException {
        var urls = new ArrayList<URL>();
        for (String value : values) {
            boolean anyProvider = false;
            for (String element : value.split(File.pathSeparator, -1)) {
                for (Path entry : entries(element)) {
                    try {
                        anyProvider |= declaresProvider(entry);
                        urls.add(entry.toUri().toURL());
                    } catch (IOException e) {
                        // A class loader would pass over it in silence.
                        command.warn(entry + ": not a readable jar (" + Failure.reason(e) + "); it is left out");
                    }
                }
            }
            if (!anyProvider) {
                command.warn(value + ": holds no plugin; a plugin names its provider in " + SERVICE_FILE);
            }
        }
        return new URLClassLoader(urls.toArray(new URL[0]), Plugins.class.getClassLoader());
    }

    private static List<Path> entries(String element) throws IOException {
        Path path = Path.of(element);
        if (element.isEmpty()) {
            return List.of(); // not the current folder, whose jars nobody asked to run
        }
        if (!Files.exists(path)) {
            throw new NoSuchFileException(element);
        }
        if (!Files.isDirectory(path) || declaresProvider(path)) {
            return List.of(path);
        }
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }

    private static boolean declaresProvider(Path entry) throws IOException {
        if (Files.isDirectory(entry)) {
            return Files.exists(entry.resolve(SERVICE_FILE));
        }
        try (var jar = new ZipFile(entry.toFile())) {
            return jar.getEntry(SERVICE_FILE) != null;
        }
    }
}
