package dev.targetry.amdgpu.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.codegen.Assembler;
import dev.targetry.objectwriter.ObjectFile;
import dev.targetry.testsupport.Llvm;
import dev.targetry.testsupport.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares linking with that of ld.lld, by where each reference lands. */
class SharedObjectTest {
    private static final Path KERNELS = Path.of("src/test/resources/dev/targetry/amdgpu/codegen/kernels");

    @TempDir
    Path folder;

    @Test
    void referencesLandAsRecordedFromLld() {
        ObjectFile object = assemble("gfx942", Programs.resource("linking.s"));
        assertThat(Landings.describe(object, Landings.marked(object).toSharedObject()))
                .containsExactlyElementsOf(
                        Programs.resource("linking.txt").lines().toList());
    }

    @Test
    @Tag("llvm")
    void theRecordIsWhatLldDoes() throws IOException {
        ObjectFile object = assemble("gfx942", Programs.resource("linking.s"));
        assertThat(String.join("\n", landingsOfLld(object)) + "\n").isEqualTo(Programs.resource("linking.txt"));
        assertReadsWithoutWarning(object);
    }

    @ParameterizedTest
    @Tag("llvm")
    @CsvSource({
        "calls, gfx900, -fno-asynchronous-unwind-tables",
        "calls, gfx942, -ffunction-sections -g",
        "calls, gfx1100, -fasynchronous-unwind-tables",
        "calls, gfx1250, -fno-asynchronous-unwind-tables",
        "tables, gfx90a, -fno-asynchronous-unwind-tables",
        "tables, gfx1030, -fdata-sections -g",
        "tables, gfx1201, -fcommon -fasynchronous-unwind-tables",
        "interpreter, gfx950, -g"
    })
    void compiledKernelsLinkAsWithLld(String kernel, String cpu, String flags) throws IOException {
        String source = Processes.run(
                        Llvm.clang(),
                        "--target=" + Programs.HSA,
                        "-mcpu=" + cpu,
                        "-nogpulib",
                        "-cl-std=CL2.0",
                        "-cl-no-stdinc",
                        "-O2",
                        "-w",
                        "-S",
                        "-fvisibility=default",
                        List.of(flags.split(" ")),
                        KERNELS.resolve(kernel + ".cl"),
                        "-o",
                        "-")
                .orFail();
        // calls.cl declares this one hidden, so the object has to define it.
        ObjectFile object =
                assemble(cpu, source + ".text\n.globl hidden_step\n.hidden hidden_step\nhidden_step: s_endpgm\n");
        assertThat(Landings.describe(object, Landings.marked(object).toSharedObject()))
                .containsExactlyElementsOf(landingsOfLld(object))
                .anyMatch(line -> line.contains("on target"))
                .noneMatch(line -> line.contains("OFF BY"));
        assertReadsWithoutWarning(object);
    }

    private static ObjectFile assemble(String cpu, String source) {
        return Assembler.of(Programs.gpu(cpu)).assemble(source);
    }

    private List<String> landingsOfLld(ObjectFile object) throws IOException {
        Path input =
                Files.write(folder.resolve("marked.o"), Landings.marked(object).toRelocatable());
        Processes.run(Llvm.tool("ld.lld"), "-shared", input, "-o", folder.resolve("lld.so"))
                .orFail();
        return Landings.describe(object, Files.readAllBytes(folder.resolve("lld.so")));
    }

    private void assertReadsWithoutWarning(ObjectFile object) throws IOException {
        Path file = Files.write(folder.resolve("ours.so"), object.toSharedObject());
        Processes.Result read = Processes.run(Llvm.tool("llvm-readelf"), "--all", "--hash-symbols", file);
        assertThat(read.orFail()).contains("DYN (Shared object file)");
        assertThat(read.err()).isEmpty();
    }
}
