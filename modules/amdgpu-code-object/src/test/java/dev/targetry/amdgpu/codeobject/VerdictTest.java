package dev.targetry.amdgpu.codeobject;

import static dev.targetry.amdgpu.codeobject.Samples.HIP;
import static dev.targetry.amdgpu.codeobject.Samples.bundle;
import static dev.targetry.amdgpu.codeobject.Samples.bytes;
import static dev.targetry.amdgpu.codeobject.Samples.inventory;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.targetry.amdgpu.GpuNames;
import dev.targetry.amdgpu.codeobject.Samples.Part;
import dev.targetry.amdgpu.codeobject.Verdict.Outcome;
import dev.targetry.testsupport.Tsv;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class VerdictTest {
    private static final Part GFX1100 = new Part(HIP + "gfx1100", bytes("co-v5-gfx1100.hsaco"));
    private static final Part GENERIC = new Part(HIP + "gfx11-generic", bytes("co-v6-gfx11-generic.hsaco"));
    private static final Part XNACK_ON = new Part(HIP + "gfx90a:xnack+", bytes("co-v4-gfx90a.hsaco"));
    private static final Part XNACK_OFF =
            new Part(HIP + "gfx90a:xnack-", Samples.withFlags("co-v4-gfx90a.hsaco", 0x63f));

    static List<Map<String, String>> labelled() {
        return Tsv.read(VerdictTest.class, "verdicts.tsv");
    }

    /** The table is model-labelled from the runtime's rules. */
    @ParameterizedTest
    @MethodSource("labelled")
    void givesTheLabelledVerdicts(Map<String, String> row) throws IOException {
        assertThat(check(inventory(row.get("file")), row.get("gpu")).outcome()).hasToString(row.get("verdict"));
    }

    @ParameterizedTest
    @CsvSource({
        "bundle-bitcode.hipfb, gfx90a, NO, is bitcode that has yet to be linked",
        "host-new-driver.o, gfx90a:xnack+, NO, is bitcode that has yet to be linked",
        "libsplit.so, gfx1100, NO, split out to sample_gfx1100.kpack",
        "libtwo.a, gfx1100, PARTIAL, 'libtwo.a!b.o (bundle 2), only for gfx90a:xnack+'",
        "natives.jar, gfx1100, PARTIAL, 2 of 4 bundles",
        "libtwo.so, gfx90a:xnack-, NO, needs xnack+",
        "libtwo.so, gfx90a, DEPENDS, only on gfx90a:xnack+.",
        "offload-v1.bin, gfx1100, YES, would load the gfx1100 image",
        "bundle-spirv.hipfb, gfx90a, YES, compiles from SPIR-V",
        "bundle-old-ids.hipfb, gfx906:sramecc-:xnack-, NO, needs sramecc+"
    })
    void explainsItself(String file, String gpu, Outcome outcome, String reason) throws IOException {
        Verdict verdict = check(inventory(file), gpu);
        assertThat(verdict.outcome()).isEqualTo(outcome);
        assertThat(verdict.reasons())
                .anySatisfy(sentence -> assertThat(sentence).contains(reason));
    }

    @Test
    void saysWhatToDo() throws IOException {
        assertThat(check(inventory("libtwo.so"), "gfx1032").reasons())
                .containsExactly(
                        "gfx1032 has no code here.",
                        "The library holds gfx1100, gfx90a:xnack+.",
                        "Rebuild with --offload-arch=gfx1032 or gfx10-3-generic.");
    }

    @Test
    void givesNoAdviceThatCannotHelp() throws IOException {
        assertThat(check(inventory("bundle-bitcode.hipfb"), "gfx90a").reasons())
                .contains("gfx90a has no loadable code here.")
                .noneMatch(reason -> reason.contains("Rebuild"));
        assertThat(check(inventory("libtwo.so"), "cypress").reasons())
                .last()
                .isEqualTo("ROCm does not support cypress.");
    }

    @Test
    void aYesNamesTheVariantsThatItPassedOver() throws IOException {
        assertThat(check(inventory(Samples.zip(XNACK_ON, GFX1100)), "gfx1100").reasons())
                .last()
                .asString()
                .contains("gfx90a:xnack+", "variants");
    }

    @Test
    void aPackageIsNotSaidToHoldNoCode() throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(packed)) {
            gzip.write(GFX1100.bytes());
        }
        assertThatExceptionOfType(ContainerException.class)
                .isThrownBy(() -> inventory(packed.toByteArray()))
                .withMessageContaining("unpack it first");
    }

    @Test
    void prefersTheProcessorThenItsGenericThenSpirV() throws IOException {
        Part spirV = new Part(
                "hip-spirv64-amd-amdhsa--amdgcnspirv",
                Samples.contents(inventory("bundle-spirv.hipfb").images().get(0)));
        Inventory all = inventory(bundle(spirV, GENERIC, GFX1100));
        assertThat(Stream.of("gfx1100", "gfx1101", "gfx1030")
                        .map(gpu -> check(all, gpu).chosen().get(0).targetLabel()))
                .containsExactly("gfx1100", "gfx11-generic", "amdgcnspirv");
    }

    @Test
    void bothModesTogetherLeaveNothingOpen() throws IOException {
        assertThat(check(inventory(bundle(XNACK_ON, XNACK_OFF)), "gfx90a").outcome())
                .isEqualTo(Outcome.YES);
        assertThat(check(inventory(Samples.join(bundle(XNACK_ON), bundle(XNACK_OFF))), "gfx90a")
                        .outcome())
                .isEqualTo(Outcome.PARTIAL);
    }

    @Test
    void refusesWhatTheLoaderRefuses() throws IOException {
        byte[] relocatable = GFX1100.bytes().clone();
        relocatable[16] = 1;
        byte[] forPal = GFX1100.bytes().clone();
        forPal[7] = 65;
        byte[] mislabelled = bundle(new Part(GFX1100.name(), XNACK_ON.bytes()), GENERIC);
        byte[] unversionedGeneric = Samples.withFlags("co-v6-gfx11-generic.hsaco", 0x54);
        byte[] hostOnly = Samples.hostObject(".rodata", new byte[9]);
        for (byte[] file : List.of(relocatable, forPal, mislabelled, unversionedGeneric, hostOnly, new byte[0])) {
            Verdict verdict = check(inventory(file), "gfx1100");
            assertThat(verdict.outcome()).isEqualTo(Outcome.NO);
            assertThat(verdict.reasons()).isNotEmpty();
        }
    }

    @Test
    void looseCodeObjectsCountTogetherAndBundlesDoNot(@TempDir Path folder) throws IOException {
        assertThat(check(inventory(Samples.zip(XNACK_ON, GFX1100)), "gfx1100").outcome())
                .isEqualTo(Outcome.YES);
        Files.write(folder.resolve("a"), GFX1100.bytes());
        Files.write(folder.resolve("b"), XNACK_ON.bytes());
        Files.write(Files.createDirectories(folder.resolve("kernels/gfx1100")).resolve("k"), GFX1100.bytes());
        Files.write(Files.createDirectories(folder.resolve("kernels/gfx90a")).resolve("k"), XNACK_ON.bytes());
        assertThat(check(GpuBinary.of(folder).inventory(), "gfx1100").outcome()).isEqualTo(Outcome.YES);
        Files.write(folder.resolve("c"), bundle(XNACK_ON));
        assertThat(check(GpuBinary.of(folder).inventory(), "gfx1100").outcome()).isEqualTo(Outcome.PARTIAL);
    }

    @Test
    void aSplitLibraryIsJudgedByItsArchive() throws IOException {
        List<GpuBinary> both = Stream.of("libsplit.so", "sample_gfx1100.kpack")
                .map(name -> GpuBinary.of(Samples.FOLDER.resolve(name)))
                .toList();
        assertThat(check(Inventory.of(both, image -> {}), "gfx1100").outcome()).isEqualTo(Outcome.YES);
        Verdict other = check(Inventory.of(both, image -> {}), "gfx1101");
        assertThat(other.outcome()).isEqualTo(Outcome.NO);
        assertThat(other.reasons()).last().asString().contains("sample_gfx1101.kpack");
    }

    private static Verdict check(Inventory inventory, String gpu) {
        return inventory.check(GpuNames.parseOne(gpu));
    }
}
