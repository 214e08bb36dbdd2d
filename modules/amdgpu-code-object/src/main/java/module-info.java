import org.jspecify.annotations.NullMarked;

/**
 * Finds AMD GPU code in libraries, archives and folders, lists its kernels, and decides whether it runs on a device.
 *
 * <p>Start at {@link dev.targetry.amdgpu.codeobject.GpuBinary}.
 */
@NullMarked
module dev.targetry.amdgpu.codeobject {
    requires transitive dev.targetry.amdgpu;
    requires dev.targetry.elf;
    requires com.github.luben.zstd_jni;
    requires org.snakeyaml.engine;
    requires static org.jspecify;

    exports dev.targetry.amdgpu.codeobject;
}
