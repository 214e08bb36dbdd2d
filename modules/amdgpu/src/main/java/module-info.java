import org.jspecify.annotations.NullMarked;

/**
 * Registers the {@code r600}, {@code amdgpu} and {@code amdgcn} targets, and knows the GPUs behind them: processors,
 * target IDs, ELF flags, compiler macros and BFD names. Start at {@link dev.targetry.amdgpu.AmdgpuConfiguration}.
 *
 * @provides dev.targetry.registry.spi.TargetProvider the three targets
 */
@NullMarked
module dev.targetry.amdgpu {
    requires transitive dev.targetry.registry;
    requires static com.google.auto.service;
    requires static org.jspecify;

    exports dev.targetry.amdgpu;
    exports dev.targetry.amdgpu.abi to
            dev.targetry.amdgpu.codegen,
            dev.targetry.amdgpu.codeobject;

    provides dev.targetry.registry.spi.TargetProvider with
            dev.targetry.amdgpu.AmdgpuProvider,
            dev.targetry.amdgpu.R600Provider;
}
