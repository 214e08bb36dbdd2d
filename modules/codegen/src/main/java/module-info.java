import org.jspecify.annotations.NullMarked;

/**
 * Turns instructions into an object file, for any target that has a backend. They come as assembly text or from a Java
 * builder, and share one layer of labels, expressions, layout and fixups.
 *
 * <p>Start at {@link dev.targetry.codegen.Assembler}. A backend implements the capability {@link
 * dev.targetry.codegen.spi.AssemblerBackend}.
 */
@NullMarked
module dev.targetry.codegen {
    requires transitive dev.targetry.objectwriter;
    requires transitive dev.targetry.registry;
    requires static org.jspecify;

    exports dev.targetry.codegen;
    exports dev.targetry.codegen.spi;
}
