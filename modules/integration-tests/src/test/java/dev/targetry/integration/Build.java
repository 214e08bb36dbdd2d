package dev.targetry.integration;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Where this build left its products. */
final class Build {
    static final Path CHECKOUT = Path.of(System.getProperty("checkout")).normalize();
    static final String VERSION = System.getProperty("version");

    private Build() {}

    static Path output(String module) {
        return CHECKOUT.resolve(module).resolve(System.getProperty("build.folder"));
    }

    static Path jar(String module) {
        return output(module).resolve("targetry-" + Path.of(module).getFileName() + "-" + VERSION + ".jar");
    }

    /** Returns the distribution as a folder. */
    static Path distribution() {
        return output("examples/cli").resolve("targetry-" + VERSION).resolve("targetry-" + VERSION);
    }

    static Path command() {
        return distribution().resolve("bin/targetry");
    }

    /** Returns the distribution's jars whose names, less the version, match a regular expression. */
    static List<Path> libraries(String names) {
        return files(distribution().resolve("lib"), "(" + names + ")(-[\\d.-]+)?\\.jar");
    }

    /** Returns the files below a folder whose names match a regular expression, sorted. */
    static List<Path> files(Path folder, String names) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> Files.isRegularFile(file)
                            && file.getFileName().toString().matches(names))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String searchPath(Collection<Path> entries, Path... more) {
        return Stream.concat(entries.stream(), Stream.of(more))
                .map(Path::toString)
                .collect(joining(File.pathSeparator));
    }
}
