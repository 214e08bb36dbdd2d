import org.jspecify.annotations.NullMarked;

/** The {@code targetry} command. It holds no logic: each subcommand parses options, calls the library and prints. */
@NullMarked
module dev.targetry.cli {
    requires dev.targetry.amdgpu;
    requires dev.targetry.amdgpu.codeobject;
    requires dev.targetry.codegen;
    requires dev.targetry.registry;
    requires info.picocli;
    requires org.slf4j;
    requires tools.jackson.core;
    requires static org.jspecify;
}
