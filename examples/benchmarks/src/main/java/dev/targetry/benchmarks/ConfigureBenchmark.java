package dev.targetry.benchmarks;

import dev.targetry.registry.Lookup;
import dev.targetry.registry.Subtarget;
import dev.targetry.registry.SubtargetRequest;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.triple.Triple;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time from a triple's text and a target ID to a subtarget, going round typical requests. Nothing is cached. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class ConfigureBenchmark {
    private record Query(String triple, String cpu, String features) {}

    private static final List<Query> QUERIES = List.of(
            new Query("amdgcn-amd-amdhsa", "gfx90a:xnack+", "+tgsplit"),
            new Query("amdgcn-amd-amdhsa", "gfx942:sramecc+:xnack-", "+wavefrontsize64"),
            new Query("amdgcn-amd-amdhsa", "gfx1100", "+real-true16,+cumode"),
            new Query("amdgpu11-amd-amdhsa", "gfx1151", "-wavefrontsize32,+wavefrontsize64"),
            new Query("amdgpu9.06-amd-amdhsa", "", "-xnack"),
            new Query("amdgcn-amd-amdpal", "gfx12-generic", "+wavefrontsize64"),
            new Query("amdgcn-mesa-mesa3d", "polaris10", "+flat-for-global"),
            new Query("r600--", "cayman", "+fp64"));

    private final TargetRegistry registry = TargetRegistry.load();
    private int index;

    @Benchmark
    public Subtarget lookUpAndConfigure() {
        Query query = next();
        return lookUp(query).configure(query.cpu());
    }

    @Benchmark
    public Subtarget lookUpAndConfigureWithFeatures() {
        Query query = next();
        return lookUp(query).configure(SubtargetRequest.of(query.cpu()).withFeatures(query.features()));
    }

    private Lookup.Found lookUp(Query query) {
        return registry.lookupTarget(Triple.parse(query.triple())).orElseThrow();
    }

    private Query next() {
        index = (index + 1) % QUERIES.size();
        return QUERIES.get(index);
    }
}
