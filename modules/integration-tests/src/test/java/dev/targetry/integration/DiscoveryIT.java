package dev.targetry.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.testsupport.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Discovery in real child JVMs, with only the jars that a user of {@code lookupTarget} needs. */
class DiscoveryIT {
    private static final String PROGRAM = """
            package app;
            import dev.targetry.registry.*;
            import dev.targetry.triple.Triple;
            import java.lang.module.ModuleFinder;
            import java.nio.file.Path;
            import java.util.Set;
            public class Main {
                public static void main(String[] layer) {
                    TargetRegistry registry = layer.length == 0 ? TargetRegistry.load() : load(Path.of(layer[0]));
                    System.out.println(registry.targets() + " " + registry.problems());
                    for (String triple : new String[] {"amdgcn-amd-amdhsa", "toy16-acme-none"}) {
                        Subtarget found = registry.lookupTarget(Triple.parse(triple)).orElseThrow().configure();
                        System.out.println(found.target() + " " + found.find(String.class).orElse("-"));
                    }
                }
                static TargetRegistry load(Path folder) {
                    var modules = ModuleLayer.boot().configuration()
                            .resolveAndBind(ModuleFinder.of(folder), ModuleFinder.of(), Set.of("toy", "addon"));
                    return TargetRegistry.load(
                            ModuleLayer.boot().defineModulesWithOneLoader(modules, Main.class.getClassLoader()));
                }
            }
            """;

    private static final List<String> EXPECTED =
            List.of("[amdgcn, amdgpu, r600, toy16] []", "amdgpu added from another jar", "toy16 -");

    @TempDir
    static Path scratch;

    private static List<Path> program;
    private static Path toy;
    private static Path addOn;

    @BeforeAll
    static void compile() throws IOException {
        toy = Plugin.registering(scratch, "toy", "toy16").jarIn(scratch.resolve("plugins"));
        addOn = Plugin.compile(
                        scratch, "addon", "all.capability(\"amdgpu\", String.class, s -> \"added from another jar\");")
                .jarIn(scratch.resolve("plugins"));
        program = new ArrayList<>(Build.libraries("targetry-(triple|registry|amdgpu)|slf4j-api"));
        assertThat(program).hasSize(4);
        JdkTools.run(
                "javac",
                "-p",
                Build.searchPath(program),
                "-d",
                scratch.resolve("app"),
                Files.writeString(scratch.resolve("Main.java"), PROGRAM),
                Files.writeString(
                        scratch.resolve("module-info.java"), "module app { requires dev.targetry.registry; }"));
        program.add(scratch.resolve("app"));
    }

    private static List<String> java(Object... arguments) {
        return Processes.run(Processes.jdkTool("java"), List.of(arguments))
                .orFail()
                .lines()
                .toList();
    }

    @Test
    void onTheModulePath() {
        assertThat(java("-p", Build.searchPath(program, toy, addOn), "-m", "app/app.Main"))
                .isEqualTo(EXPECTED);
    }

    @Test
    void onTheClassPathInEitherOrder() {
        assertThat(java("-cp", Build.searchPath(program, toy, addOn), "app.Main"))
                .isEqualTo(EXPECTED);
        var reversed = new ArrayList<>(program);
        Collections.addAll(reversed, toy, addOn);
        Collections.reverse(reversed);
        assertThat(java("-cp", Build.searchPath(reversed), "app.Main")).isEqualTo(EXPECTED);
    }

    @Test
    void inAChildLayer() {
        assertThat(java("-p", Build.searchPath(program), "-m", "app/app.Main", toy.getParent()))
                .isEqualTo(EXPECTED);
    }
}
