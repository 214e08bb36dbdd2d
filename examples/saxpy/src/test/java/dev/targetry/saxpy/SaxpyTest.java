package dev.targetry.saxpy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfFile;
import dev.targetry.elf.ElfSymbol;
import dev.targetry.testsupport.ElfDiff;
import dev.targetry.testsupport.Llvm;
import dev.targetry.testsupport.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaxpyTest {
    private static final Path DATA = Path.of("src/test/resources/dev/targetry/saxpy");

    @TempDir
    Path folder;

    @Test
    void equalsLlvmsRecordedObjectOfTheText() throws IOException {
        assertEqualsTheBuilders(DATA.resolve("saxpy.o"));
    }

    @Tag("llvm")
    @Test
    void equalsLlvmsObjectOfTheText() throws IOException {
        Path object = folder.resolve("saxpy.o");
        Processes.run(
                        Llvm.clang(),
                        "-cc1as",
                        "-triple",
                        "amdgcn-amd-amdhsa",
                        "-target-cpu",
                        "gfx942",
                        "-filetype",
                        "obj",
                        DATA.resolve("saxpy.s"),
                        "-o",
                        object)
                .orFail();
        assertEqualsTheBuilders(object);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gfx900", "gfx90a:xnack+", "gfx1030", "gfx11-generic"})
    void writesALoadableCodeObject(String gpu) throws IOException {
        Path file = folder.resolve("saxpy.hsaco");
        Saxpy.main(new String[] {gpu, file.toString()});
        ElfFile written = ElfFile.of(Files.readAllBytes(file));
        assertThat(written.header().type()).isEqualTo(Elf.ET_DYN);
        assertThat(written.symbols()).extracting(ElfSymbol::name).contains("saxpy", "saxpy.kd");
    }

    private static void assertEqualsTheBuilders(Path object) throws IOException {
        assertThat(ElfDiff.between(
                        Files.readAllBytes(object),
                        Saxpy.build(Saxpy.assemblerFor("gfx942")).toRelocatable()))
                .isEmpty();
    }
}
