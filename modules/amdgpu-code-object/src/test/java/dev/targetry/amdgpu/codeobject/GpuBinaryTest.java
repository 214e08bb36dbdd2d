package dev.targetry.amdgpu.codeobject;

import static dev.targetry.amdgpu.codeobject.Samples.HIP;
import static dev.targetry.amdgpu.codeobject.Samples.bytes;
import static dev.targetry.amdgpu.codeobject.Samples.inventory;
import static dev.targetry.amdgpu.codeobject.Samples.join;
import static dev.targetry.amdgpu.codeobject.Samples.targets;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.amdgpu.codeobject.Samples.Part;
import dev.targetry.objectwriter.ByteSink;
import dev.targetry.registry.Subtarget;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.testsupport.Tsv;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GpuBinaryTest {
    private static final byte[] GFX1100 = bytes("co-v5-gfx1100.hsaco");

    @ParameterizedTest
    @MethodSource("dev.targetry.amdgpu.codeobject.Samples#names")
    void findsTheRecordedImagesInAFileAndInABuffer(String name) throws IOException {
        List<String> expected = new ArrayList<>();
        for (Map<String, String> row : Tsv.read(getClass(), "expected.tsv")) {
            String version = row.get("code_object_version");
            if (row.get("file").split("!", -1)[0].equals(name)
                    && !row.get("target_id").equals("-")) {
                String kernels = version.matches("[0-9]") ? row.get("kernel_names") : "";
                expected.add(String.join(" ", row.get("file"), row.get("target_id"), version, kernels));
            }
        }
        ByteBuffer direct =
                ByteBuffer.allocateDirect(bytes(name).length).put(bytes(name)).flip();
        for (Inventory inventory :
                List.of(inventory(name), GpuBinary.of(name, direct).inventory())) {
            List<String> found = new ArrayList<>();
            for (Image image : inventory.images()) {
                found.add(String.join(
                        " ",
                        image.file().substring(image.file().indexOf(name)),
                        image.targetLabel(),
                        image.kind() == ImageKind.ELF
                                ? "" + image.codeObjectVersion().getAsInt()
                                : "" + image.kind(),
                        String.join(
                                ",",
                                image.kernels().stream()
                                        .map(KernelInfo::name)
                                        .sorted()
                                        .toList())));
            }
            assertThat(found).containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    /** The numbers are those that llvm-readelf --notes prints. */
    @Test
    void readsResourcesAndArgumentsFromBothKindsOfMetadata() throws IOException {
        assertThat(describe(inventory("co-v2-gfx803.hsaco")
                        .images()
                        .get(0)
                        .kernels()
                        .get(1)))
                .isEqualTo(List.of("mirror", 5, 8, 0, 256L, 0L, 8L, 64, 1024));
        assertThat(describe(inventory("co-v6-gfx942.hsaco")
                        .images()
                        .get(0)
                        .kernels()
                        .get(1)))
                .isEqualTo(List.of("mirror", 4, 8, 0, 256L, 0L, 8L, 64, 1024));
        for (String name : List.of("co-v2-gfx803.hsaco", "co-v6-gfx942.hsaco")) {
            assertThat(inventory(name).images().get(0).kernels().get(0).arguments())
                    .containsExactly(
                            new KernelArgument("", "", "global_buffer", "global", 0, 8),
                            new KernelArgument("", "", "by_value", "", 8, 4));
        }
    }

    private static List<Object> describe(KernelInfo kernel) {
        return List.of(
                kernel.name(),
                kernel.vgprs().getAsInt(),
                kernel.sgprs().getAsInt(),
                kernel.vgprSpills().getAsInt(),
                kernel.ldsSize(),
                kernel.scratchSize(),
                kernel.kernargSize(),
                kernel.wavefrontSize().getAsInt(),
                kernel.maxWorkgroupSize().getAsInt());
    }

    @Test
    void fallsBackOnDescriptorsWithoutMetadata() throws IOException {
        for (String name : List.of("co-v2-gfx803.hsaco", "co-v5-gfx1100.hsaco")) {
            List<KernelInfo> stated = inventory(name).images().get(0).kernels();
            String latin = new String(bytes(name), ISO_8859_1);
            byte[] foreignNotes = latin.replace("AMDGPU\0\0", "OTHERS\0\0")
                    .replace("AMD\0", "XYZ\0")
                    .getBytes(ISO_8859_1);
            List<KernelInfo> described = inventory(foreignNotes).images().get(0).kernels();
            assertThat(described)
                    .hasSize(2)
                    .allMatch(kernel -> kernel.arguments().isEmpty());
            for (int i = 0; i < 2; i++) {
                assertThat(described.get(i).name()).isEqualTo(stated.get(i).name());
                assertThat(described.get(i).ldsSize()).isEqualTo(stated.get(i).ldsSize());
                assertThat(described.get(i).kernargSize())
                        .isEqualTo(stated.get(i).kernargSize());
                assertThat(described.get(i).wavefrontSize())
                        .isEqualTo(stated.get(i).wavefrontSize());
            }
        }
    }

    @Test
    void resolvesEachImageThroughTheRegistry() throws IOException {
        TargetRegistry registry = TargetRegistry.load();
        Subtarget subtarget = inventory("co-v4-gfx90a.hsaco")
                .images()
                .get(0)
                .subtarget(registry)
                .orElseThrow();
        assertThat(List.of(subtarget.target().name(), subtarget.processor(), subtarget.features()))
                .isEqualTo(List.of("amdgpu", "gfx90a", List.of("+xnack")));
        for (Image image : GpuBinary.of(Samples.FOLDER).inventory().images()) {
            assertThat(image.subtarget(registry).isPresent()).isEqualTo(image.kind() != ImageKind.SPIR_V);
        }
    }

    @Test
    void listsAGpuNewerThanTheTable() throws IOException {
        byte[] future = Samples.withFlags("co-v5-gfx1100.hsaco", 0xfe);
        assertThat(targets(inventory(future))).containsExactly("unknown GPU (machine 0xfe)");
        Image bundled = inventory(Samples.bundle(new Part(HIP + "gfx9900", future)))
                .images()
                .get(0);
        assertThat(bundled.targetLabel()).isEqualTo("gfx9900 (machine 0xfe)");
        assertThat(bundled.kernels()).hasSize(2);
    }

    @Test
    void takesTheProcessorOfAnEarlyVersion2FromItsNote() throws IOException {
        assertThat(targets(inventory(Samples.withFlags("co-v2-gfx803.hsaco", 0))))
                .containsExactly("gfx803");
    }

    @Test
    void saysWhereSplitCodeWent() throws IOException {
        assertThat(inventory(bytes("libsplit.so")).splits())
                .containsExactly(new SplitCode("input", "libsplit.so", List.of("sample_@GFXARCH@.kpack")));
    }

    @Test
    void stepsOverCompressedBundlesThatStateNoLength() throws IOException {
        byte[] section = join(
                bytes("ccob-v1-zstd.hipfb"), bytes("ccob-v1-zlib.hipfb"), new byte[5000], bytes("ccob-v1-zstd.hipfb"));
        assertThat(inventory(Samples.hostObject(".hip_fatbin", section)).images())
                .hasSize(6);
    }

    @Test
    void findsCodeAmongAHostsDataButNotMereMagicNumbers() throws IOException {
        byte[] decoys = join("\177ELF CCOB __CLANG_OFFLOAD_BUNDLE__".getBytes(UTF_8), new byte[65_500]);
        for (int shift = 0; shift < 5; shift++) {
            byte[] data = join(
                    decoys, new byte[shift], GFX1100, decoys, bytes("ccob-v2-zlib.hipfb"), bytes("bundle-spirv.hipfb"));
            Inventory inventory = inventory(Samples.hostObject(".rodata", data));
            assertThat(targets(inventory))
                    .containsExactly("gfx1100", "gfx1100", "gfx90a:xnack+", "amdgcnspirv", "gfx90a:xnack+");
            assertThat(Samples.contents(inventory.images().get(0))).isEqualTo(GFX1100);
        }
    }

    @Test
    void leavesOutOtherMakersCode() throws IOException {
        byte[] bundle = Samples.bundle(
                new Part("hip-nvptx64-nvidia-cuda--sm_80", new byte[] {1}), new Part(HIP + "gfx1100", GFX1100));
        assertThat(targets(inventory(bundle))).containsExactly("gfx1100");
    }

    @Test
    void readsLongMemberNamesAndNestedArchives() throws IOException {
        byte[] archive = Samples.ar(
                new Part("//", "a-rather-long-name.hsaco/\n".getBytes(UTF_8)),
                new Part("/0", GFX1100),
                new Part("#1/9", join("bsd name\0".getBytes(UTF_8), GFX1100)));
        assertThat(inventory(Samples.zip(new Part("inner.zip", Samples.zip(new Part("lib.a", archive)))))
                        .images())
                .extracting(Image::file)
                .containsExactly("input!inner.zip!lib.a!a-rather-long-name.hsaco", "input!inner.zip!lib.a!bsd name");
    }

    @Test
    void readsAZipOfMoreMembersThanSixteenBitsCanCount() throws IOException {
        Part[] members = IntStream.range(0, 66_000)
                .mapToObj(i -> new Part("m" + i, i == 65_999 ? GFX1100 : new byte[0]))
                .toArray(Part[]::new);
        assertThat(inventory(Samples.zip(members)).images())
                .extracting(Image::file)
                .containsExactly("input!m65999");
    }

    @Test
    void goesBackInCompressedDataThatIsLargerThanItsCache() throws Exception {
        byte[] noise = new byte[200_000];
        new Random(1).nextBytes(noise);
        byte[] large = join(GFX1100, noise, new byte[30 << 20]);
        byte[] bundle =
                Samples.bundle(new Part(HIP + "gfx1100", large), new Part(HIP + "gfx942", bytes("co-v6-gfx942.hsaco")));
        List<Image> images =
                inventory(Samples.compressed(bundle, bundle.length)).images();
        assertThat(images.get(1).kernels()).hasSize(2);
        assertThat(ByteBuffer.wrap(Samples.contents(images.get(0))).mismatch(ByteBuffer.wrap(large)))
                .isEqualTo(-1);
    }

    @Test
    void readsPastTwoGibibytes(@TempDir Path folder) throws IOException {
        long offset = 5L << 30;
        ByteSink header = new ByteSink().put(Samples.bundle(new Part(HIP + "gfx1100", GFX1100)));
        header.set(32, offset, 8);
        Path file = folder.resolve("large");
        try (FileChannel sparse = FileChannel.open(
                file, StandardOpenOption.CREATE_NEW, StandardOpenOption.SPARSE, StandardOpenOption.WRITE)) {
            sparse.write(ByteBuffer.wrap(header.toByteArray()));
            sparse.write(ByteBuffer.wrap(GFX1100), offset);
        }
        assertThat(Samples.contents(GpuBinary.of(file).inventory().images().get(0)))
                .isEqualTo(GFX1100);
    }

    @Test
    void walksAFolderOnceWhateverItsLinks(@TempDir Path parent) throws IOException {
        Path folder = Files.createDirectory(parent.resolve("a folder"));
        Files.write(folder.resolve("code.txt"), GFX1100);
        Files.writeString(folder.resolve("notes.hsaco"), "MZ is how this text starts");
        Files.createSymbolicLink(folder.resolve("alias"), Path.of("code.txt"));
        Files.createSymbolicLink(folder.resolve("loop"), Path.of(".."));
        Files.createSymbolicLink(folder.resolve("dangling"), Path.of("missing"));
        Files.createSymbolicLink(folder.resolve("outside"), Files.write(parent.resolve("other"), GFX1100));
        assertThat(GpuBinary.of(folder).inventory().images())
                .extracting(Image::file)
                .containsExactly(
                        folder.resolve("code.txt").toString(),
                        folder.resolve("outside").toString());
    }

    @Test
    void threadsShareImages() throws Exception {
        Image image = inventory("sample-1.0-py3-none-linux_x86_64.whl").images().get(0);
        byte[] expected = Samples.contents(image);
        Callable<byte[]> read = () -> Samples.contents(image);
        ExecutorService pool = Executors.newFixedThreadPool(8);
        try {
            for (Future<byte[]> result : pool.invokeAll(Collections.nCopies(400, read))) {
                assertThat(result.get()).isEqualTo(expected);
            }
        } finally {
            pool.shutdown();
        }
    }
}
