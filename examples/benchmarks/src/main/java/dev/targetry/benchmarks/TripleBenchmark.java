package dev.targetry.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.targetry.registry.Lookup;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.triple.Triple;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The time for one triple, going round the real triples in triples.txt, of which more than half are not in normal
 * form. The peer is {@code triple-oracle --bench < triples.txt}, from modules/triple/src/tools.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class TripleBenchmark {
    private TargetRegistry registry;
    private String[] texts;
    private int index;

    @Setup
    public void load() throws IOException {
        registry = TargetRegistry.load();
        try (InputStream in = TripleBenchmark.class.getResourceAsStream("triples.txt")) {
            texts = new String(in.readAllBytes(), UTF_8).lines().toArray(String[]::new);
        }
    }

    @Benchmark
    public Triple parse() {
        return Triple.parse(next());
    }

    @Benchmark
    public Triple normalize() {
        return Triple.normalize(next());
    }

    @Benchmark
    public Lookup parseAndLookUp() {
        return registry.lookupTarget(Triple.parse(next()));
    }

    private String next() {
        index = index + 1 < texts.length ? index + 1 : 0;
        return texts[index];
    }
}
