package dev.targetry.amdgpu.codeobject;

import static dev.targetry.amdgpu.codeobject.Samples.bytes;
import static dev.targetry.amdgpu.codeobject.Samples.inventory;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.amdgpu.TargetId;
import dev.targetry.amdgpu.codeobject.Extraction.Existing;
import dev.targetry.amdgpu.codeobject.Samples.Part;
import dev.targetry.testsupport.Llvm;
import dev.targetry.testsupport.Processes;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExtractionTest {
    @TempDir
    Path folder;

    @Test
    void writesTheImagesThatWentIn() throws IOException {
        Extraction.of(inventory("bundle-old-ids.hipfb")).writeTo(folder, Existing.REFUSE);
        assertThat(folder.resolve("bundle-old-ids.hipfb.1.gfx803.hsaco")).hasBinaryContent(bytes("co-v2-gfx803.hsaco"));
        assertThat(folder.resolve("bundle-old-ids.hipfb.2.gfx906_sramecc+_xnack-.hsaco"))
                .hasBinaryContent(bytes("co-v3-gfx906.hsaco"));
        assertThat(filesIn(folder)).hasSize(2);
    }

    @Test
    void picksTheImagesForOneGpu() throws IOException {
        assertThat(Extraction.of(inventory("libtwo-mixed.so"), TargetId.parse("gfx90a"))
                        .fileNames())
                .containsExactly("libtwo-mixed.so.2.gfx90a_xnack+.hsaco", "libtwo-mixed.so.3.gfx90a_xnack+.hsaco");
        assertThat(Extraction.of(inventory("bundle-spirv.hipfb"), TargetId.parse("gfx1201"))
                        .fileNames())
                .containsExactly("bundle-spirv.hipfb.1.amdgcnspirv.spv");
    }

    @Test
    void staysInsideItsFolderWhateverAnEntryIsCalled() throws IOException {
        byte[] bundle = Samples.bundle(
                new Part(Samples.HIP + "gfx/../../\033[2J", Samples.withFlags("co-v5-gfx1100.hsaco", 0xfe)));
        Path inner = folder.resolve("a/b");
        Extraction.of(inventory(Samples.zip(new Part("../../-rf", bundle), new Part("..\\..", bundle))))
                .writeTo(inner, Existing.REFUSE);
        assertThat(filesIn(folder))
                .hasSize(2)
                .allMatch(file -> file.getParent().equals(inner))
                .allMatch(file -> file.getFileName().toString().matches("\\w[\\w.]*"));
    }

    @Test
    void overwritesNothingUnaskedAndNeverThroughALink() throws IOException {
        Extraction extraction = Extraction.of(inventory("bundle.hipfb"));
        Path precious = Files.writeString(folder.resolve("precious"), "keep");
        Path link =
                Files.createSymbolicLink(folder.resolve(extraction.fileNames().get(1)), precious);
        assertThatThrownBy(() -> extraction.writeTo(folder, Existing.REFUSE))
                .isInstanceOf(FileAlreadyExistsException.class);
        assertThat(filesIn(folder)).containsExactlyInAnyOrder(precious, link);
        extraction.writeTo(folder, Existing.REPLACE);
        assertThat(precious).hasContent("keep");
        assertThat(Files.isSymbolicLink(link)).isFalse();
    }

    @Test
    @Tag("llvm")
    void equalsWhatLlvmExtracts(@TempDir Path theirs) throws IOException {
        Path library = Files.write(theirs.resolve("lib"), bytes("libtwo.so"));
        Processes.run(Llvm.tool("llvm-objdump"), "--offloading", library).orFail();
        Extraction.of(GpuBinary.of(library).inventory()).writeTo(folder, Existing.REFUSE);
        assertThat(theirs.resolve("lib.0.hipv4-amdgcn-amd-amdhsa--gfx1100"))
                .hasSameBinaryContentAs(folder.resolve("lib.1.gfx1100.hsaco"));
        assertThat(theirs.resolve("lib.1.hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+"))
                .hasSameBinaryContentAs(folder.resolve("lib.3.gfx90a_xnack+.hsaco"));
    }

    private static List<Path> filesIn(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
