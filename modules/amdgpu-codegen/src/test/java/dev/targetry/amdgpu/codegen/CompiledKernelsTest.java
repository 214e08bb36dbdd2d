package dev.targetry.amdgpu.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.registry.Subtarget;
import dev.targetry.testsupport.ElfDiff;
import dev.targetry.testsupport.Llvm;
import dev.targetry.testsupport.Processes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles OpenCL kernels with clang, and assembles its text both with clang and with Targetry. */
@Tag("llvm")
class CompiledKernelsTest {
    private static final Path KERNELS = Path.of("src/test/resources/dev/targetry/amdgpu/codegen/kernels");

    static Stream<Arguments> cases() {
        return Stream.of(
                        combine(
                                Programs.HSA,
                                "gfx803 gfx900 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1201 gfx1250",
                                "atomics calls double_math half_math int64_math interpreter matmul reduce saxpy scratch"
                                        + " tables wave_ops"),
                        combine(
                                Programs.HSA,
                                "gfx700 gfx802 gfx908 gfx1151 gfx1170 gfx9-generic gfx11-generic gfx12-5-generic",
                                "calls saxpy scratch"),
                        combine(
                                "amdgcn-amd-amdpal amdgcn-mesa-mesa3d amdgcn--",
                                "gfx600 gfx900 gfx1030 gfx1201",
                                "reduce saxpy scratch"))
                .flatMap(cases -> cases);
    }

    private static Stream<Arguments> combine(String triples, String cpus, String kernels) {
        return words(triples)
                .flatMap(triple ->
                        words(cpus).flatMap(cpu -> words(kernels).map(kernel -> Arguments.of(triple, cpu, kernel))));
    }

    private static Stream<String> words(String text) {
        return Stream.of(text.split(" "));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void objectsAreEqual(String triple, String cpu, String kernel, @TempDir Path folder) throws IOException {
        String source = Processes.run(
                        Llvm.clang(),
                        "--target=" + triple,
                        "-mcpu=" + cpu,
                        "-nogpulib",
                        "-cl-std=CL2.0",
                        "-cl-no-stdinc",
                        "-O2",
                        "-w",
                        "-S",
                        "-fno-asynchronous-unwind-tables",
                        KERNELS.resolve(kernel + ".cl"),
                        "-o",
                        "-")
                .orFail();
        Subtarget gpu = Programs.subtarget(triple, cpu, "");
        assertThat(ElfDiff.between(Programs.assembleWithLlvm(gpu, source, folder), Programs.assemble(gpu, source)))
                .isEmpty();
    }
}
