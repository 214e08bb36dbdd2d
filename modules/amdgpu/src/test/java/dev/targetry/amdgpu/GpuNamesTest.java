package dev.targetry.amdgpu;

import static dev.targetry.amdgpu.Fixtures.HSA;
import static dev.targetry.amdgpu.Fixtures.gpu;
import static dev.targetry.amdgpu.Fixtures.orError;
import static dev.targetry.amdgpu.Fixtures.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.registry.TargetException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class GpuNamesTest {
    /** The table is model-labelled. */
    @Test
    void readsNamesAsPeopleWriteThem() {
        for (Map<String, String> row : rows("spellings.tsv")) {
            String typed = row.get("typed");
            String expected = row.get("expected");
            if (expected.startsWith("error")) {
                assertThatThrownBy(() -> GpuNames.parseList(typed), typed)
                        .isInstanceOf(TargetException.class)
                        .hasMessageContaining(expected.replaceFirst("error:? ?", ""));
            } else {
                assertThat(orError(() -> Advice.list(" ", GpuNames.parseList(typed))))
                        .as(typed)
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void findsEveryProductHoweverItIsDressed() {
        for (Processor processor : Processor.all()) {
            for (String product : processor.products()) {
                String upper = product.toUpperCase(Locale.ROOT);
                for (String typed : List.of(
                        product,
                        "AMD " + upper + " Graphics",
                        product.replace(' ', '_'),
                        product.replace(" ", "").replace("48GB", ""))) {
                    assertThat(orError(() -> GpuNames.parseOne(typed)))
                            .as(typed)
                            .isEqualTo(processor.name());
                }
            }
        }
    }

    @Test
    void findsEveryNickname() {
        for (Map<String, String> row : rows("nicknames.tsv")) {
            String expected = row.get("processors").contains(",") ? "error" : row.get("processors");
            assertThat(orError(() -> GpuNames.parseOne(row.get("name"))))
                    .as(row.get("name"))
                    .isEqualTo(expected);
        }
    }

    @Test
    void ignoresHowTheTextWasSaved() {
        assertThat(GpuNames.parseList("\ufeff\u201cgfx90a:xnack\u2013\u201d\r\n\r\n\tFIJI\u00a0gfx1100\r\n"))
                .hasToString("[gfx90a:xnack-, gfx803, gfx1100]");
    }

    @Test
    void oneMeansOne() {
        assertThatThrownBy(() -> GpuNames.parseOne("gfx120X")).hasMessageContaining("gfx1200, gfx1201");
    }

    @Test
    void statesItsLimits() {
        assertThat(GpuNames.parseList("gfx90a;".repeat(GpuNames.MAX_LENGTH / 7)))
                .hasSize(1);
        assertThatThrownBy(() -> GpuNames.parseList(" ".repeat(GpuNames.MAX_LENGTH + 1)))
                .hasMessageContaining("100000");
        assertThatThrownBy(() -> GpuNames.parseList("gfx".repeat(100))).hasMessageContaining("256");
    }

    @Provide
    Arbitrary<String> jumbles() {
        return Arbitraries.of(
                        "gfx",
                        "90a",
                        "11",
                        "0",
                        "x",
                        "*",
                        ":",
                        "-",
                        "--",
                        "+",
                        "xnack",
                        "sram-ecc",
                        "amdgcn",
                        "amdgpu",
                        "-amd-amdhsa",
                        "hip",
                        ".",
                        " ",
                        ";",
                        "(",
                        ")",
                        "/",
                        "=",
                        "RX ",
                        "7900",
                        "generic",
                        "\u0130",
                        "\0")
                .list()
                .ofMaxSize(9)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "1", tries = 3000)
    void everyReaderAnswersOrRefusesCleanly(@ForAll("jumbles") String text) {
        List<Supplier<?>> readers = List.of(
                () -> GpuNames.parseList(text),
                () -> TargetId.parse(text),
                () -> IsaName.parse(text),
                () -> EntryId.parse(text).targetId(),
                () -> gpu(HSA, "gfx90a", text));
        for (Supplier<?> reader : readers) {
            assertThat(orError(reader)).isNotEmpty();
        }
    }
}
