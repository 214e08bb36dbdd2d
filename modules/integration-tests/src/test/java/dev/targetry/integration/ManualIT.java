package dev.targetry.integration;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every Java sample compiles against the exported API, and every link leads somewhere. */
class ManualIT {
    private static final Pattern TYPE_NAME = Pattern.compile("(?:class|record|enum|interface) (\\w+)");

    @TempDir
    Path scratch;

    /** {@link InstallIT} builds the backend guide as the project that it describes. */
    static Stream<Path> pagesWithSamples() {
        return Manual.pages().stream().filter(page -> !page.equals(Manual.BACKEND_GUIDE));
    }

    @ParameterizedTest
    @MethodSource("pagesWithSamples")
    void samplesCompile(Path page) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String sample : Manual.blocks(page, "java")) {
            Path folder = Files.createDirectories(scratch.resolve("sample" + sources.size()));
            Matcher type = TYPE_NAME.matcher(sample);
            if (sample.startsWith("module ")) {
                sources.add(Files.writeString(scratch.resolve("module-info.java"), sample));
            } else if (sample.startsWith("package ") && type.find()) {
                sources.add(Files.writeString(folder.resolve(type.group(1) + ".java"), sample));
            } else {
                sources.add(Files.writeString(folder.resolve("Snippet.java"), wrap(sample, folder.getFileName())));
            }
        }
        if (!sources.isEmpty()) {
            String modules = Build.searchPath(Build.libraries(".*"));
            boolean isModule = sources.contains(scratch.resolve("module-info.java"));
            List<String> roots = isModule
                    ? List.of()
                    : List.of("--add-modules", "ALL-MODULE-PATH", "-cp", System.getProperty("java.class.path"));
            JdkTools.run(
                    "javac",
                    "-proc:none",
                    "-encoding",
                    "UTF-8",
                    "-p",
                    modules,
                    roots,
                    "-d",
                    scratch.resolve("classes"),
                    sources);
        }
    }

    /** Puts statements into a method, with the API and a few JDK packages imported. */
    private static String wrap(String sample, Path packageName) {
        Stream<String> api = ModuleFinder.of(Build.libraries("targetry-.*").toArray(new Path[0])).findAll().stream()
                .flatMap(module -> module.descriptor().exports().stream())
                .filter(export -> !export.isQualified())
                .map(export -> export.source());
        String imports = Stream.concat(api, Stream.of("java.util", "java.nio", "java.nio.file"))
                .map(name -> "import " + name + ".*;")
                .collect(joining());
        var lines = sample.lines().collect(partitioningBy(line -> line.startsWith("import "), joining("\n")));
        return "package " + packageName + ";" + imports + lines.get(true)
                + "\nclass Snippet { void run() throws Exception {\n" + lines.get(false) + "\n} }";
    }

    @ParameterizedTest
    @MethodSource("dev.targetry.integration.Manual#pages")
    void linksLeadToFiles(Path page) throws IOException {
        String prose = Files.readString(page).replaceAll("(?s)```.*?```|`.*?`", "");
        Pattern.compile("]\\(([^):#]+)[#)]")
                .matcher(prose)
                .results()
                .forEach(link -> assertThat(page.resolveSibling(link.group(1))).exists());
    }
}
