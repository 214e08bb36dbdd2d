package dev.targetry.integration;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that keep the modules apart, checked on the packaged jars. */
class ModuleRulesIT {
    static final List<String> LIBRARIES = List.of(
            "triple", "registry", "elf", "object-writer", "codegen", "amdgpu", "amdgpu-codegen", "amdgpu-code-object");

    private static ModuleDescriptor descriptor(String library) {
        return ModuleFinder.of(Build.jar("modules/" + library))
                .findAll()
                .iterator()
                .next()
                .descriptor();
    }

    private static Set<String> exports(String library) {
        return descriptor(library).exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(toSet());
    }

    private static List<Path> classFiles(String library) {
        return Build.files(Build.output("modules/" + library).resolve("classes"), "[\\w$]+\\.class");
    }

    private static List<Class<?>> classes(String library) throws ClassNotFoundException {
        Path root = Build.output("modules/" + library).resolve("classes");
        var classes = new ArrayList<Class<?>>();
        for (Path file : classFiles(library)) {
            String name =
                    root.relativize(file).toString().replaceAll("\\.class$", "").replaceAll("[/\\\\]", ".");
            classes.add(Class.forName(name, false, ModuleRulesIT.class.getClassLoader()));
        }
        assertThat(classes).isNotEmpty();
        return classes;
    }

    @ParameterizedTest
    @CsvSource({
        "triple, ''",
        "elf, ''",
        "registry, triple org.slf4j",
        "object-writer, registry elf",
        "codegen, registry objectwriter",
        "amdgpu, registry",
        "amdgpu-codegen, amdgpu codegen org.snakeyaml.engine",
        "amdgpu-code-object, amdgpu elf com.github.luben.zstd_jni org.snakeyaml.engine"
    })
    void arrowsPointOneWay(String library, String expected) {
        assertThat(descriptor(library).requires().stream()
                        .filter(edge -> !edge.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
                        .map(edge -> edge.name().replace("dev.targetry.", "")))
                .containsExactlyInAnyOrder(("java.base " + expected).strip().split(" ", -1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"registry", "elf", "object-writer", "codegen"})
    void neutralModulesNameNoGpu(String library) throws IOException {
        for (Path file : classFiles(library)) {
            assertThat(Pattern.compile("(?i)amdgpu|amdgcn|amdhsa|gfx\\d|r600")
                            .matcher(Files.readString(file, ISO_8859_1))
                            .results()
                            .map(MatchResult::group))
                    .as("%s", file)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @FieldSource("LIBRARIES")
    void librariesNeverPrintOrExit(String library) throws IOException {
        for (Path file : Build.files(Build.CHECKOUT.resolve("modules/" + library + "/src/main"), ".*\\.java")) {
            assertThat(Files.readAllLines(file))
                    .as("%s", file)
                    .noneMatch(line -> line.matches("[^*]*(System\\.(out|err|exit)|printStackTrace)\\b.*"));
        }
    }

    @ParameterizedTest
    @FieldSource("LIBRARIES")
    void staticFieldsAreFinal(String library) throws ClassNotFoundException {
        assertThat(classes(library).stream().flatMap(type -> Arrays.stream(type.getDeclaredFields())))
                .noneMatch(field -> Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers()));
    }

    @ParameterizedTest
    @FieldSource("LIBRARIES")
    void publicSignaturesNameOnlyExportedTypes(String library) throws ClassNotFoundException {
        Set<String> exported =
                LIBRARIES.stream().flatMap(each -> exports(each).stream()).collect(toSet());
        Pattern packageName = Pattern.compile("dev\\.targetry[a-z.]*(?=\\.[A-Z])");
        Stream<String> signatures = classes(library).stream()
                .filter(type -> exported.contains(type.getPackageName()) && Modifier.isPublic(type.getModifiers()))
                .flatMap(type -> Stream.concat(
                        Stream.<Executable[]>of(type.getDeclaredMethods(), type.getDeclaredConstructors())
                                .flatMap(Arrays::stream)
                                .filter(member -> Modifier.isPublic(member.getModifiers()))
                                .map(Executable::toGenericString),
                        Arrays.stream(type.getFields()).map(Field::toGenericString)));
        assertThat(signatures)
                .isNotEmpty()
                .allMatch(
                        text -> packageName.matcher(text).results().allMatch(name -> exported.contains(name.group())));
    }

    @ParameterizedTest
    @FieldSource("LIBRARIES")
    void theManualNamesEveryExportedPackage(String library) {
        assertThat(Build.CHECKOUT.resolve("module-info-docs/" + library + ".md"))
                .content()
                .contains(exports(library));
    }

    @ParameterizedTest
    @FieldSource("LIBRARIES")
    void jarsHoldNoTools(String library) throws IOException {
        try (var jar = new JarFile(Build.jar("modules/" + library).toFile())) {
            assertThat(jar.stream()).noneMatch(entry -> entry.getName().matches(".*\\.(py|cpp|sh)"));
        }
    }
}
