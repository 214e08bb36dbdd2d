package dev.targetry.amdgpu;

import static dev.targetry.amdgpu.Fixtures.configure;
import static dev.targetry.amdgpu.Fixtures.orError;
import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.registry.SubtargetRequest;
import dev.targetry.testsupport.Llvm;
import dev.targetry.testsupport.Processes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compares combinations that the recorded tables lack with clang itself. {@code -Dseed=N} draws others. */
@Tag("llvm")
class LiveClangTest {
    private static final String MACRO_NAME = ".*(AMD|amdgcn|GFX|gfx|R600).*|__HAS_(FMAF|LDEXPF|FP64)__|FP_FAST_FMA.*";
    private static final List<String> FLAGS =
            List.of("wavefrontsize64", "cumode", "unsafe-fp-atomics", "xnack", "sramecc", "tgsplit");

    private final Random random = new Random(Long.getLong("seed", 1));

    @Test
    void macros() {
        for (int i = 0; i < 300; i++) {
            Processor processor = pick(Processor.all());
            List<String> flags = new ArrayList<>(List.of("--target=" + triple(processor)));
            if (random.nextInt(5) > 0) {
                flags.add("-mcpu=" + targetId(processor));
            }
            for (int count = random.nextInt(5); count > 0; count--) {
                flags.add(pick(List.of("-m", "-mno-")) + pick(FLAGS));
            }
            Processes.Result clang = Processes.run(Llvm.clang(), flags, "-nogpulib", "-dM", "-E", "-");
            Map<String, String> expected = new TreeMap<>();
            clang.out()
                    .lines()
                    .map(line -> line.split(" ", 3))
                    .filter(words -> words[1].matches(MACRO_NAME) || words[1].equals("__" + processor + "__"))
                    .forEach(words -> expected.put(words[1], words[2]));
            assertThat(orError(TargetMacros.forFlags(flags)::definitions))
                    .as("%s", flags)
                    .isEqualTo(clang.status() == 0 ? expected.toString() : "error");
        }
    }

    @Test
    void elfHeaders(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("f.c"), "void f(void) {}");
        Path object = folder.resolve("f.o");
        for (int i = 0; i < 300; i++) {
            Processor processor = pick(Processor.all());
            String triple = triple(processor);
            String cpu = targetId(processor);
            String version = pick(List.of("4", "5", "6"));
            Processes.Result clang = Processes.run(
                    Llvm.clang(),
                    "--target=" + triple,
                    "-mcpu=" + cpu,
                    "-mcode-object-version=" + version,
                    "-nogpulib",
                    "-c",
                    source,
                    "-o",
                    object);
            if (clang.err().contains("Stack dump") && !clang.err().contains("error in backend")) {
                continue; // clang crashed, as it does for some amdpal triples
            }
            SubtargetRequest request = SubtargetRequest.of(cpu).withOption(CodeObjectVersion.OPTION, version);
            assertThat(orError(() -> configure(triple, request)
                            .require(AmdgpuConfiguration.class)
                            .elfIdentity()))
                    .as("%s %s %s", triple, cpu, version)
                    .isEqualTo(clang.status() == 0 ? header(object).toString() : "error");
        }
    }

    private static ElfIdentity header(Path object) throws IOException {
        ByteBuffer elf = ByteBuffer.wrap(Files.readAllBytes(object)).order(ByteOrder.LITTLE_ENDIAN);
        return new ElfIdentity(elf.get(7), elf.get(8), elf.getInt(elf.get(4) == 2 ? 48 : 36));
    }

    /** Returns a triple that mostly fits the processor. */
    private String triple(Processor processor) {
        Processor owner = random.nextInt(8) == 0 ? pick(Processor.all()) : processor;
        List<String> names = owner.subarch()
                .map(subarch -> List.of("amdgcn", "amdgpu", subarch, owner.family()))
                .orElse(List.of(owner.targetName()));
        return pick(names) + pick(List.of("-amd-amdhsa", "-amd-amdhsa", "-amd-amdpal", "-mesa-mesa3d", ""));
    }

    /** Returns a target ID that is mostly valid. */
    private String targetId(Processor processor) {
        var id = new StringBuilder(processor.name());
        for (TargetFeature feature : List.of(TargetFeature.XNACK, TargetFeature.SRAMECC)) {
            if (random.nextInt(processor.supports(feature) ? 2 : 20) == 0) {
                id.append(':').append(feature).append(pick(List.of("+", "-")));
            }
        }
        return id.toString();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
