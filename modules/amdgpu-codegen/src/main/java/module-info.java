import org.jspecify.annotations.NullMarked;

/**
 * Assembles for AMD GPUs from gfx6 on, from text or from Java, and describes their ELF files and those of R600.
 *
 * <p>With this module installed, {@link dev.targetry.codegen.Assembler} works for any subtarget of {@code amdgpu}. To
 * build kernels from Java, start at {@link dev.targetry.amdgpu.codegen.KernelBuilder}.
 *
 * @provides dev.targetry.registry.spi.TargetProvider the assembler of {@code amdgpu}, and the ELF descriptions of
 *     {@code amdgpu} and {@code r600}
 */
@NullMarked
module dev.targetry.amdgpu.codegen {
    requires transitive dev.targetry.amdgpu;
    requires transitive dev.targetry.codegen;
    requires org.snakeyaml.engine;
    requires static com.google.auto.service;
    requires static org.jspecify;

    exports dev.targetry.amdgpu.codegen;

    provides dev.targetry.registry.spi.TargetProvider with
            dev.targetry.amdgpu.codegen.AmdgpuCodegenProvider;
}
