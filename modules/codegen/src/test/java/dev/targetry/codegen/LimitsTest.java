package dev.targetry.codegen;

import static dev.targetry.codegen.DiagnosticsTest.errors;
import static dev.targetry.codegen.TinyBackend.ASSEMBLER;
import static dev.targetry.codegen.TinyBackend.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Input that would take all memory, time or stack ends in an error; large input short of the limits works. */
class LimitsTest {
    private static final int MANY = 50_000;

    static Stream<Arguments> bombs() {
        return Stream.of(
                argumentSet("recursive macro", ".macro m\nm\nm\n.endm\nm", "256 levels"),
                argumentSet("growing argument", ".macro m a\nm " + "\\a".repeat(40_000) + "\n.endm\nm x", "1 GiB"),
                argumentSet("doubling argument", ".macro m a\nm \\a+\\a\n.endm\nm 1", "1 MiB"),
                argumentSet("nested loops", ".rept 100000\n.rept 100000\nnop\n.endr\n.endr", "1 GiB of text"),
                argumentSet("three loops", ".rept 100000\n".repeat(3) + "a = 1\n" + ".endr\n".repeat(3), "1 GiB"),
                argumentSet("one long loop", ".rept 1 << 62\nnop\n.endr", "1 GiB of text"),
                argumentSet("flood of warnings", ".rept 1000000\n.warning\n.endr", "too many warnings"),
                argumentSet("deep loops", ".rept 1\n".repeat(300) + "nop\n" + ".endr\n".repeat(300), "256 levels"),
                argumentSet("terabyte", ".zero 1 << 40", "limit of 1 GiB"),
                argumentSet("late terabyte", ".fill n, 8\nn = 1 << 62", "limit of 1 GiB"),
                argumentSet("far origin", ".org 1 << 40", "limit of 1 GiB"),
                argumentSet("wide alignment", "nop\n.p2align 31", "limit of 1 GiB"),
                argumentSet("endless bss", ".bss\n.zero 1 << 62\n.zero 1 << 62", "limit of 256 TiB"),
                argumentSet("cycle", "a = b + 1\nb = a + 1\n.long a", "cyclic dependency"),
                argumentSet("long cycle", lines(i -> "a" + i + " = a" + (i + 1) % MANY), "cyclic dependency"),
                argumentSet("parentheses", ".long " + "(".repeat(MANY) + 1 + ")".repeat(MANY), "256 deep"),
                argumentSet("signs", ".long " + "-".repeat(MANY) + 1, "256 deep"),
                argumentSet("long sum", ".long a" + "+1".repeat(MANY), "1000 deep"),
                argumentSet("size that feeds itself", "a: .fill b - a + 1\nb:", "never settles"));
    }

    @ParameterizedTest
    @MethodSource("bombs")
    void refuses(String source, String cause) {
        Diagnostic first = errors(source).get(0);
        assertThat(first.message()).contains(cause);
        assertThat(first.position()).isPresent();
    }

    @Test
    void stopsAFloodOfErrors() {
        var errors = errors(".rept 10000000\n.err\n.endr");
        assertThat(errors).hasSize(10_001);
        assertThat(errors.get(10_000).message()).startsWith("too many errors");
    }

    @Test
    void followsLongChainsOfSymbolsInBothDirections() {
        String forward = lines(i -> "a" + i + " = a" + (i + 1) + " + 1");
        assertThat(text(ASSEMBLER.assemble(".long a0\n" + forward + "a50000 = 0")))
                .isEqualTo("50c30000");
        assertThat(text(ASSEMBLER.assemble("l: p = l\n.rept 50000\np = p + 1\n.endr\n.long p - l")))
                .isEqualTo("50c30000");
    }

    @Test
    void evaluatesASharedSymbolOnce() {
        String doubling = ".rept 60\np = p + p\n.endr\n";
        assertThat(text(ASSEMBLER.assemble("p = one\n" + doubling + ".quad p\none = 1")))
                .isEqualTo("0000000000000010");
    }

    @Test
    void takesALongSumOfNumbersAndDeepConditionals() {
        assertThat(text(ASSEMBLER.assemble(".short 0" + "+1".repeat(MANY)))).isEqualTo("50c3");
        assertThat(text(ASSEMBLER.assemble(".if 1\n".repeat(MANY) + "nop\n" + ".endif\n".repeat(MANY))))
                .isEqualTo("90");
    }

    private static String lines(IntFunction<String> line) {
        return IntStream.range(0, MANY).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }
}
