package dev.targetry.objectwriter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ByteSinkTest {
    @Test
    void writesLittleEndianAndGrows() {
        ByteSink sink = new ByteSink(0)
                .put8(1)
                .put16(0x0302)
                .put32(0x07060504)
                .alignTo(8)
                .put64(-2);
        sink.set(1, 0xbbaa, 2);
        assertThat(hex(sink)).isEqualTo("01aabb0405060700feffffffffffffff");
        assertThat(sink.get(8, 2)).isEqualTo(0xfffe);
    }

    /** The examples of DWARF 5, tables 7.7 and 7.8. */
    @ParameterizedTest
    @CsvSource({"2,02,02", "127,7f,ff00", "128,8001,8001", "129,8101,8101", "12857,b964,b9e400"})
    void writesLeb128(long value, String unsigned, String signed) {
        assertThat(hex(new ByteSink().putUleb128(value))).isEqualTo(unsigned);
        assertThat(hex(new ByteSink().putSleb128(value))).isEqualTo(signed);
    }

    @ParameterizedTest
    @CsvSource({"-2,7e", "-127,817f", "-128,807f", "-129,ff7e"})
    void writesNegativeLeb128(long value, String expected) {
        assertThat(hex(new ByteSink().putSleb128(value))).isEqualTo(expected);
    }

    @Test
    void refusesATerabyteAndBytesNeverWritten() {
        assertThatThrownBy(() -> new ByteSink().fill(1L << 40, 0)).isInstanceOf(ObjectFileException.class);
        assertThatThrownBy(() -> new ByteSink().put8(0).set(0, 0, 2)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    private static String hex(ByteSink sink) {
        return HexFormat.of().formatHex(sink.toByteArray());
    }
}
