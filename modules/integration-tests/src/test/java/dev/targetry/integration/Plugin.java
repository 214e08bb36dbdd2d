package dev.targetry.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A plugin compiled for a test: the module and package {@code name}, with the provider {@code name.Provider}. */
record Plugin(Path classes, String name) {
    /** Compiles a provider whose {@code contribute(all)} has this body. */
    static Plugin compile(Path scratch, String name, String body) throws IOException {
        Path sources = Files.createDirectories(scratch.resolve("sources").resolve(name));
        Path descriptor = Files.writeString(sources.resolve("module-info.java"), """
                module NAME {
                    requires dev.targetry.registry;
                    provides dev.targetry.registry.spi.TargetProvider with NAME.Provider;
                }
                """.replace("NAME", name));
        Path provider = Files.writeString(sources.resolve("Provider.java"), """
                package %s;
                import dev.targetry.registry.spi.*;
                interface Base extends TargetProvider {}
                public class Provider implements Base {
                    public void contribute(Contributions all) { %s }
                }
                """.formatted(name, body));
        Path classes = scratch.resolve("classes").resolve(name);
        JdkTools.run("javac", "-p", Build.searchPath(Build.libraries(".*")), "-d", classes, descriptor, provider);
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.writeString(services.resolve("dev.targetry.registry.spi.TargetProvider"), name + ".Provider\n");
        return new Plugin(classes, name);
    }

    /** Compiles a provider of the target {@code target}, which claims the architecture of that name. */
    static Plugin registering(Path scratch, String name, String target) throws IOException {
        String body = "all.target(TargetDefinition.of(\"X\", \"a test\", \"Test\", t -> t.archName().equals(\"X\")));";
        return compile(scratch, name, body.replace("X", target));
    }

    Path classFile(String simpleName) {
        return classes.resolve(name).resolve(simpleName + ".class");
    }

    Path jarIn(Path folder) throws IOException {
        Path jar = Files.createDirectories(folder).resolve(name + ".jar");
        JdkTools.run("jar", "--create", "--file", jar, "-C", classes, ".");
        return jar;
    }
}
