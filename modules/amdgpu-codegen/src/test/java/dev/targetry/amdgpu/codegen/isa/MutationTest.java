package dev.targetry.amdgpu.codegen.isa;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares our answer with clang's on random lines, of which about a third are wrong. */
@Tag("llvm")
class MutationTest {
    private static final String MACHINES = """
            gfx600 gfx704 gfx803 gfx900 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030,+wavefrontsize64 gfx1100 \
            gfx1151,+wavefrontsize64 gfx1170,-real-true16 gfx1201 gfx1200,+wavefrontsize64 gfx1250 gfx1310 \
            gfx1310,+real-true16""";
    private static final int RECORDED_LINES = 200;

    /** What we say of a value that LLVM truncates or misreads; see the manual's differences from LLVM. */
    private static final Pattern DELIBERATE = Pattern.compile(
            "must be (from|an integer from|.*, or an integer from) |(gds|tfe|done|row_en|lds) is not supported in this"
                    + "|register index is out of range|only one unique literal|is no inline constant");

    private static final List<String> RECORD = new ArrayList<>(List.of("machine\tline\tllvm"));

    static Stream<String> machines() {
        return Stream.of(System.getProperty("mutation.machines", MACHINES).split(" "));
    }

    @ParameterizedTest
    @MethodSource("machines")
    void agreesWithLlvm(String name) {
        Machine machine = new Machine(name);
        RandomLines random =
                new RandomLines(machine.instructions(), Long.getLong("mutation.seed", 1) + name.hashCode());
        List<String> lines = Stream.generate(random::next)
                .limit(Integer.getInteger("mutation.lines", 3000))
                .toList();
        List<String> answers = machine.llvm(lines);

        int accepted = 0;
        int refused = 0;
        int deliberate = 0;
        int unpredictable = 0;
        List<String> otherBytes = new ArrayList<>();
        List<String> otherVerdicts = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String llvm = answers.get(i);
            String ours = machine.ours(lines.get(i));
            boolean llvmRefuses = llvm.startsWith(Machine.ERROR);
            boolean weRefuse = ours.startsWith(Machine.ERROR);
            if (weRefuse ? llvmRefuses : ours.equals(llvm)) {
                accepted += weRefuse ? 0 : 1;
                refused += weRefuse ? 1 : 0;
                if (accepted + refused <= RECORDED_LINES) {
                    RECORD.add(String.join("\t", name, lines.get(i).strip(), weRefuse ? "refused" : llvm));
                }
            } else if (weRefuse && DELIBERATE.matcher(ours).find()) {
                deliberate++;
            } else if (Machine.isUnpredictable(lines.get(i))) {
                unpredictable++;
            } else {
                (weRefuse || llvmRefuses ? otherVerdicts : otherBytes)
                        .add(lines.get(i) + "\n  LLVM: " + llvm + "\n  ours: " + ours);
            }
        }
        System.out.printf(
                "%s: of %d lines, %d same bytes, %d both refuse, %d only we refuse on purpose, %d other verdicts, %d other bytes, %d unpredictable in LLVM%n",
                name,
                lines.size(),
                accepted,
                refused,
                deliberate,
                otherVerdicts.size(),
                otherBytes.size(),
                unpredictable);

        otherVerdicts.forEach(System.out::println);

        assertThat(otherBytes).isEmpty();
        assertThat(otherVerdicts).hasSizeLessThanOrEqualTo(lines.size() / 500);
        assertThat(deliberate).isLessThan(lines.size() / 50);
        assertThat(Math.min(accepted, refused)).isGreaterThan(lines.size() / 5);
    }

    @AfterAll
    static void record() throws IOException {
        String file = System.getProperty("mutation.record");
        if (file != null) {
            Files.write(Path.of(file), RECORD);
        }
    }
}
