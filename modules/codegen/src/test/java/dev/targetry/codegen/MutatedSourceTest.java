package dev.targetry.codegen;

import static dev.targetry.codegen.TinyBackend.ASSEMBLER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MutatedSourceTest {
    @Property(tries = 5000, seed = "1")
    void spliceOfTwoProgramsAssemblesOrIsRefusedWithAPlace(@ForAll("splices") String source) {
        try {
            assertThat(ASSEMBLER.assemble(source).sections()).isNotEmpty();
        } catch (AssemblyException e) {
            assertThat(e.diagnostics())
                    .isNotEmpty()
                    .allMatch(error -> error.position().isPresent());
        }
    }

    @Provide
    Arbitrary<String> splices() throws IOException {
        List<String> sources = LanguageTest.cases().stream()
                .map(LanguageTest.Case::source)
                .filter(source -> !source.contains("<< 30"))
                .toList();
        Arbitrary<String> source = Arbitraries.of(sources);
        Arbitrary<Integer> place = Arbitraries.integers().between(0, 1000);
        Arbitrary<String> joint = Arbitraries.of(Arrays.asList("", "\n", "\\", "\"", "'", "(", ".", "/*", "\0", "-"));
        return Combinators.combine(source, place, joint, source, place)
                .as((head, cut, glue, tail, resume) -> head.substring(0, cut % (head.length() + 1))
                        + glue
                        + tail.substring(resume % (tail.length() + 1)));
    }
}
