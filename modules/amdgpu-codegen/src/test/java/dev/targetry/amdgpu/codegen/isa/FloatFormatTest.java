package dev.targetry.amdgpu.codegen.isa;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloatFormatTest {
    @Property(seed = "1")
    void roundsSinglesAsJavaDoes(@ForAll long significand, @ForAll @IntRange(min = -125, max = 64) int exponent) {
        Assume.that(significand != 0);
        double value = Math.scalb((double) significand, exponent);
        assertThat(FloatFormat.SINGLE.round(value))
                .isEqualTo(Integer.toUnsignedLong(Float.floatToIntBits((float) value)));
    }

    /** From the definition of binary16 in IEEE 754. */
    @ParameterizedTest
    @CsvSource({"1, 3c00", "-2, c000", "65504, 7bff", "65519, 7bff", "0x1p-24, 1", "0x1.002p0, 3c00", "0x1.006p0, 3c02"
    })
    void roundsHalvesToEven(String value, String bits) {
        assertThat(FloatFormat.HALF.round(Double.parseDouble(value))).isEqualTo(Long.parseLong(bits, 16));
    }

    @ParameterizedTest
    @CsvSource({"65520", "-1e9", "1e-7"})
    void refusesHalvesOutOfRange(double value) {
        assertThat(FloatFormat.HALF.round(value)).isEqualTo(FloatFormat.OUT_OF_RANGE);
    }
}
