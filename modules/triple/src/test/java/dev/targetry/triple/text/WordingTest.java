package dev.targetry.triple.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class WordingTest {
    private static final List<String> NAMES = List.of("gfx909", "gfx900", "gfx90a", "gfx906", "amdgpu", "r600");

    @Test
    void suggestsDespiteCaseAndSwappedLetters() {
        assertThat(Spelling.nearest("AMDGUP", NAMES)).containsExactly("amdgpu");
        assertThat(Spelling.nearest("fgx90a", NAMES)).containsExactly("gfx90a");
    }

    @Test
    void suggestsAtMostThreeInOrder() {
        assertThat(Spelling.nearest("gfx90", NAMES)).containsExactly("gfx900", "gfx906", "gfx909");
    }

    @Test
    void suggestsNothingFarOff() {
        assertThat(Spelling.nearest("sparc", NAMES)).isEmpty();
        assertThat(Spelling.nearest("a".repeat(1_000_000), List.of("b".repeat(1_000_000))))
                .isEmpty();
    }

    @Test
    void escapesWhatCouldMisleadATerminal() {
        assertThat(Printable.escape("a\tb\n\u001b[0m\u202e\ud800")).isEqualTo("a\\tb\\n\\u001b[0m\\u202e\\ud800");
        assertThat(Printable.escape("C:\\größe 😀")).isEqualTo("C:\\größe 😀");
    }
}
