package dev.targetry.amdgpu.codeobject;

import static dev.targetry.amdgpu.codeobject.Samples.HIP;
import static dev.targetry.amdgpu.codeobject.Samples.bytes;
import static dev.targetry.amdgpu.codeobject.Samples.inventory;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.amdgpu.codeobject.Samples.Part;
import dev.targetry.objectwriter.ByteSink;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BadInputTest {
    private static final byte[] BUNDLE = bytes("bundle.hipfb");

    @ParameterizedTest
    @MethodSource("dev.targetry.amdgpu.codeobject.Samples#names")
    void aTruncatedFileIsAnErrorWithAPlace(String name) {
        byte[] whole = bytes(name);
        // Steps of 16 from an odd start miss the borders between containers, where nothing shows a cut.
        for (int length = 129; length < whole.length; length += 16) {
            refusal(Arrays.copyOf(whole, length)).hasMessageMatching("input.*: offset 0x[0-9a-f]+: .*");
        }
        refusal(Arrays.copyOf(whole, whole.length - 1));
    }

    @Test
    void anArchiveCutBetweenMembersIsAnError() {
        byte[] archive = bytes("libtwo.a");
        int lastMember = new String(archive, ISO_8859_1).indexOf("b.o/");
        refusal(Arrays.copyOf(archive, lastMember)).hasMessageContaining("a member that the index names");
    }

    @ParameterizedTest
    @MethodSource("dev.targetry.amdgpu.codeobject.Samples#names")
    void damageThrowsOnlyTheDocumentedException(String name) throws IOException {
        byte[] whole = bytes(name);
        int[] used =
                IntStream.range(0, whole.length).filter(at -> whole[at] != 0).toArray();
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 200; round++) {
            byte[] damaged = whole.clone();
            for (int change = 0; change < 4; change++) {
                int at = Math.min(whole.length - 1, used[random.nextInt(used.length)] + random.nextInt(8));
                damaged[at] = (byte) random.nextInt();
            }
            refused += ContainerFuzzer.accepts(damaged) ? 0 : 1;
        }
        assertThat(refused).isPositive();
    }

    @ParameterizedTest
    @CsvSource({
        "bundle.hipfb, 24, entries do not fit",
        "bundle.hipfb, 32, a bundled image needs",
        "bundle.hipfb, 48, an entry ID is longer",
        "ccob-v3-zstd.hipfb, 8, a compressed bundle needs",
        "ccob-v3-zstd.hipfb, 16, decompression bomb",
        "ccob-v3-zstd.hipfb, 24, does not match its checksum",
        "ccob-v3-zlib.hipfb, 32, cannot inflate",
        "offload-v2.bin, 8, an offload binary needs",
        "offload-v2.bin, 24, entries do not fit"
    })
    void checksANumberBeforeUsingIt(String name, int offset, String message) {
        ByteSink damaged = new ByteSink().put(bytes(name));
        damaged.set(offset, Long.MAX_VALUE, 8);
        refusal(damaged.toByteArray()).hasMessageContaining(message);
    }

    @Test
    void refusesDataThatInflatesToAnotherSize() throws Exception {
        refusal(Samples.compressed(BUNDLE, BUNDLE.length - 1)).hasMessageContaining("does not inflate to the");
        refusal(Samples.compressed(BUNDLE, BUNDLE.length + 1)).hasMessageContaining("does not inflate to the");
    }

    @Test
    void refusesDecompressionBombs() throws Exception {
        byte[] padded = Arrays.copyOf(BUNDLE, 70 << 20);
        refusal(Samples.compressed(padded, padded.length)).hasMessageContaining("decompression bomb");
        refusal(Samples.zip(new Part("zeros", padded))).hasMessageContaining("decompression bomb");
    }

    @Test
    void refusesABombOfSmallBombs() throws Exception {
        byte[] padded = Arrays.copyOf(BUNDLE, 20 << 20);
        Part[] members = new Part[200];
        Arrays.fill(members, new Part("m", Samples.zip(new Part("bundle", padded))));
        refusal(Samples.zip(new Part("all", Samples.ar(members)))).hasMessageContaining("times its size");
    }

    @Test
    void limitsNesting() throws IOException {
        byte[] nested = BUNDLE;
        for (int depth = 0; depth < Origin.MAX_DEPTH; depth++) {
            nested = Samples.zip(new Part("inner", nested));
        }
        assertThat(inventory(nested).images()).hasSize(2);
        refusal(Samples.zip(new Part("inner", nested))).hasMessageContaining("nested more than 4 deep");
    }

    @Test
    void refusesWhatIsNotCodeWhereCodeBelongs() {
        refusal(Samples.bundle(new Part(HIP + "gfx900", new byte[64]))).hasMessageContaining("expected ELF");
        refusal(Samples.bundle(new Part("nonsense", new byte[64]))).hasMessageContaining("malformed ID");
        refusal(Samples.join(BUNDLE, new byte[] {0, 0, 1, 2, 3, 4})).hasMessageContaining("expected an offload bundle");
    }

    private static AbstractThrowableAssert<?, ?> refusal(byte[] file) {
        return assertThatThrownBy(() -> inventory(file), "%d bytes", file.length)
                .isInstanceOf(ContainerException.class);
    }
}
