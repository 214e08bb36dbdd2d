package dev.targetry.benchmarks;

import dev.targetry.codegen.Assembler;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.saxpy.Saxpy;
import dev.targetry.triple.Triple;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time from a file, or from builder calls, to an object's bytes in a warm JVM. {@code compare} supplies the files. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class AssemblerBenchmark {
    @Param("examples/saxpy/src/test/resources/dev/targetry/saxpy/saxpy.s")
    public String file;

    @Param("gfx942")
    public String cpu;

    private Assembler assembler;

    @Setup
    public void configure() {
        assembler = Assembler.of(TargetRegistry.load()
                .lookupTarget(Triple.parse("amdgcn-amd-amdhsa"))
                .orElseThrow()
                .configure(cpu));
    }

    @Benchmark
    public byte[] assemble() throws IOException {
        return assembler.assemble(Path.of(file)).toRelocatable();
    }

    @Benchmark
    public byte[] assembleAndLink() throws IOException {
        return assembler.assemble(Path.of(file)).toSharedObject();
    }

    @Benchmark
    public byte[] buildSaxpyAndLink() {
        return Saxpy.build(assembler).toSharedObject();
    }
}
