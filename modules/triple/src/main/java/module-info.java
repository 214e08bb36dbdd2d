import org.jspecify.annotations.NullMarked;

/** Parses, normalizes and compares target triples as LLVM 23 does. Start at {@link dev.targetry.triple.Triple}. */
@NullMarked
module dev.targetry.triple {
    requires static org.jspecify;

    exports dev.targetry.triple;
    exports dev.targetry.triple.text to
            dev.targetry.registry,
            dev.targetry.objectwriter,
            dev.targetry.codegen,
            dev.targetry.amdgpu,
            dev.targetry.amdgpu.codegen,
            dev.targetry.amdgpu.codeobject,
            dev.targetry.cli;
}
