package dev.targetry.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.targetry.registry.spi.TargetProvider;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Turns the values of {@code --plugins} into a class loader. */
final class Plugins {
    private static final String SERVICE_FILE = "META-INF/services/" + TargetProvider.class.getName();

    private Plugins() {}

    /** Each value is a jar, a folder of jars or of classes, or several of these joined as in a class path. */
    static ClassLoader open(List<String> values, Subcommand command) throws IOException {
        var usable = new LinkedHashSet<Path>();
        var homes = new TreeMap<String, Set<Path>>();
        for (String value : values) {
            boolean anyProvider = false;
            for (String element : value.split(File.pathSeparator, -1)) {
                for (Path entry : entries(element)) {
                    try {
                        for (String provider : providersIn(entry)) {
                            anyProvider = true;
                            homes.computeIfAbsent(provider, name -> new TreeSet<>())
                                    .add(entry.toRealPath());
                        }
                        usable.add(entry.toRealPath());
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
        homes.forEach((provider, entries) -> {
            // A class loader would take the first, so that the order of the jars chose the answer.
            if (entries.size() > 1) {
                command.warn("Provider " + provider + " is in each of " + entries + "; they are left out, so keep one");
                usable.removeAll(entries);
            }
        });
        var urls = new ArrayList<URL>();
        for (Path entry : usable) {
            urls.add(entry.toUri().toURL());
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
        if (!Files.isDirectory(path) || Files.exists(path.resolve(SERVICE_FILE))) {
            return List.of(path);
        }
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }

    private static List<String> providersIn(Path entry) throws IOException {
        if (Files.isDirectory(entry)) {
            Path file = entry.resolve(SERVICE_FILE);
            return Files.exists(file) ? namesIn(Files.readString(file)) : List.of();
        }
        try (var jar = new ZipFile(entry.toFile())) {
            ZipEntry file = jar.getEntry(SERVICE_FILE);
            return file == null
                    ? List.of()
                    : namesIn(new String(jar.getInputStream(file).readAllBytes(), UTF_8));
        }
    }

    private static List<String> namesIn(String serviceFile) {
        return serviceFile
                .lines()
                .map(line -> line.split("#", 2)[0].strip())
                .filter(name -> !name.isEmpty())
                .toList();
    }
}
