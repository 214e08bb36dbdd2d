import org.jspecify.annotations.NullMarked;

/** Builds a saxpy kernel from Java and writes it as a loadable code object. */
@NullMarked
module dev.targetry.saxpy {
    requires transitive dev.targetry.amdgpu.codegen;
    requires static org.jspecify;

    exports dev.targetry.saxpy;
}
