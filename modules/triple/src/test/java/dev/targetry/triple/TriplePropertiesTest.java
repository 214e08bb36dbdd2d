package dev.targetry.triple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TriplePropertiesTest {
    @Provide
    Arbitrary<String> texts() {
        Arbitrary<String> words = Arbitraries.oneOf(
                Arbitraries.of(ArchName.properNames()),
                Arbitraries.of(Vendor.class).map(Object::toString),
                Arbitraries.of(Os.class).map(Object::toString),
                Arbitraries.of(Environment.class).map(Object::toString),
                Arbitraries.of("", "none", "elf", "coff", "mingw32", "win32", "windows", "androideabi21", "ios1.2"),
                Arbitraries.strings().all().ofMaxLength(4));
        return words.list().ofMaxSize(6).map(list -> String.join("-", list));
    }

    @Property(seed = "1")
    void theTextRoundTrips(@ForAll("texts") String text) {
        Triple triple = Triple.parse(text);

        assertThat(triple).hasToString(text).isEqualTo(Triple.parse(text)).hasSameHashCodeAs(Triple.parse(text));
        assertThat(String.join("-", triple.archName(), triple.vendorName(), triple.osName(), triple.environmentName()))
                .startsWith(text);
    }

    @Property(seed = "2", tries = 5000)
    void bothWaysToNormalizeAgreeWithEachOtherAndWithParsing(@ForAll("texts") String text) {
        Triple normal = Triple.normalize(text);

        for (Triple other : List.of(Normalizer.rearrange(text), Triple.parse(normal.toString()))) {
            assertThat(normal).isEqualTo(other).matches(other::isSameTarget);
        }
    }

    @Property(seed = "3")
    void everyQuestionHasAnAnswer(@ForAll("texts") String text, @ForAll("texts") String otherText) {
        Triple triple = Triple.normalize(text);
        Triple other = Triple.parse(otherText);

        assertThat(triple.variant32().pointerWidth()).isIn(0, 32);
        assertThat(triple.variant64().pointerWidth()).isIn(0, 64);
        assertThat(triple.bigEndianVariant().isLittleEndian()).isFalse();
        assertThat(triple.dataLayout()).matches("([eE]-.+)?");
        assertThat(triple.environmentVersion().major()).isNotNegative();
        assertThat(triple.merge(other)).isIn(triple, other);
    }

    @Property(seed = "4")
    void aStrictParseFailsOnlyInTheDocumentedWay(@ForAll("texts") String text) {
        Throwable failure = catchThrowable(() -> Triple.parseStrict(text));

        if (failure == null) {
            assertThat(Triple.parse(text).arch()).isNotEqualTo(Arch.UNKNOWN);
        } else {
            assertThat(failure).isInstanceOf(InvalidTripleException.class);
        }
    }
}
