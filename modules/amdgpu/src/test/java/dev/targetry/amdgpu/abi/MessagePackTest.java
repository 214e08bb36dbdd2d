package dev.targetry.amdgpu.abi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected bytes follow the MessagePack specification. */
class MessagePackTest {
    @ParameterizedTest
    @CsvSource({
        "0,00",
        "127,7f",
        "128,cc80",
        "256,cd0100",
        "65536,ce00010000",
        "4294967296,cf0000000100000000",
        "-32,e0",
        "-33,d0df",
        "-128,d080",
        "-129,d1ff7f",
        "-32769,d2ffff7fff",
        "-2147483648,d280000000",
        "-2147483649,d3ffffffff7fffffff"
    })
    void integersTakeTheShortestFormat(long value, String bytes) {
        assertThat(written(out -> out.writeLong(value))).isEqualTo(bytes);
        assertThat(reader(bytes).readLong()).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({"31,bf", "32,d920", "256,da0100", "65536,db00010000"})
    void stringsTakeTheShortestFormat(int length, String head) {
        String text = "a".repeat(length);
        assertThat(written(out -> out.writeString(text))).isEqualTo(head + "61".repeat(length));
        assertThat(reader(head + "61".repeat(length)).readString()).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"15,9f,8f", "16,dc0010,de0010", "65536,dd00010000,df00010000"})
    void containersTakeTheShortestFormat(int count, String array, String map) {
        assertThat(written(out -> out.writeArraySize(count))).isEqualTo(array);
        assertThat(written(out -> out.writeMapSize(count))).isEqualTo(map);
        assertThat(reader(array + "00".repeat(count)).readArraySize()).isEqualTo(count);
        assertThat(reader(map + "0000".repeat(count)).readMapSize()).isEqualTo(count);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "c0",
                "c3",
                "ca3f800000",
                "cb3ff0000000000000",
                "c4020102",
                "d40102",
                "d6010203040a",
                "c702010203",
                "82a161920102a16280",
                "d0ff"
            })
    void skipsEveryKindAndNoticesWhenItIsCutShort(String value) {
        MessagePackReader in = reader(value + "2a");
        in.skip();
        assertThat(in.readLong()).isEqualTo(42);
        assertThatExceptionOfType(MessagePackException.class)
                .isThrownBy(reader(value.substring(0, value.length() - 2))::skip);
    }

    @Test
    void skipsDeepNestingWithoutRecursion() {
        MessagePackReader in = reader("91".repeat(500_000) + "00");
        in.skip();
        assertThat(in.offset()).isEqualTo(500_001);
    }

    @Test
    void refusesASizeThatTheDataCannotHold() {
        assertThatExceptionOfType(MessagePackException.class).isThrownBy(reader("ddffffffff00")::readArraySize);
    }

    @Test
    void namesTheKindItFoundAndWhere() {
        MessagePackReader in = reader("9101");
        in.readArraySize();
        assertThatExceptionOfType(MessagePackException.class)
                .isThrownBy(in::readString)
                .withMessageContaining("found integer")
                .satisfies(e -> assertThat(e.offset()).isEqualTo(1));
    }

    @Test
    void recognizesKeys() {
        MessagePackKeys<Integer> keys = new MessagePackKeys<>(Map.of("a", 1, "b", 2));
        MessagePackReader in = reader("a162" + "a163" + "a26161" + "a161");
        assertThat(Arrays.asList(in.readKey(keys), in.readKey(keys), in.readKey(keys), in.readKey(keys)))
                .containsExactly(2, null, null, 1);
    }

    @Property(seed = "1", tries = 500)
    void arbitraryBytesFailOnlyAsDocumented(@ForAll byte[] bytes) {
        Throwable thrown = catchThrowable(new MessagePackReader(bytes, 0, bytes.length)::skip);
        assertThat(thrown == null || thrown instanceof MessagePackException).isTrue();
    }

    private static MessagePackReader reader(String hex) {
        byte[] padded = HexFormat.of().parseHex("c1" + hex + "00");
        return new MessagePackReader(padded, 1, padded.length - 2);
    }

    private static String written(Consumer<MessagePackWriter> writing) {
        MessagePackWriter out = new MessagePackWriter();
        writing.accept(out);
        return HexFormat.of().formatHex(out.toByteArray());
    }
}
