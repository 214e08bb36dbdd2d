package dev.targetry.codegen;

import static dev.targetry.codegen.TinyBackend.ASSEMBLER;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosticsTest {
    static List<Diagnostic> errors(String source) {
        return catchThrowableOfType(AssemblyException.class, () -> ASSEMBLER.assemble(source))
                .diagnostics();
    }

    private static List<Integer> errorLines(String source) {
        return errors(source).stream()
                .map(error -> error.position().orElseThrow().line())
                .toList();
    }

    @Test
    void showsTheLineAndACaret() {
        assertThat(errors("nop\n\t.byte 1, 300 # comment\n")).singleElement().hasToString("""
                        <input>:2:11: error: out of range literal value: 300 needs more than 8 bits
                         .byte 1, 300 # comment
                                  ^""");
    }

    @Test
    void reportsEveryFaultyStatement() {
        assertThat(errorLines("bad\nnop\n.bad\r\n.byte (\rnop\na:\na:")).containsExactly(1, 3, 4, 7);
    }

    @Test
    void reportsEveryFaultThatLayoutFinds() {
        assertThat(errorLines("a: .byte b - a\n.long .Lx\n.zero 300\nb:\n.size a, b"))
                .containsExactly(1, 2, 5);
    }

    @Test
    void showsTheChainOfExpansionsAtTheLinesOfTheFile() {
        String source = """
                .macro inner x
                  nop
                  .byte \\x
                .endm
                .macro outer
                  .irp v, 1, 999
                    inner \\v
                  .endr
                .endm
                outer
                """;
        assertThat(errors(source)).singleElement().hasToString("""
                <input>:3:9: error: out of range literal value: 999 needs more than 8 bits
                  .byte 999
                        ^
                <input>:7:5: note: while in expansion of macro 'inner'
                    inner 999
                    ^
                <input>:6:3: note: while in expansion of .irp
                  .irp v, 1, 999
                  ^
                <input>:10:1: note: while in expansion of macro 'outer'
                outer
                ^""");
    }

    @Test
    void aFaultyOpeningBringsNoErrorsFromItsBody() {
        assertThat(errorLines(".if x\nbad\n.else\nbad\n.endif\n.rept y\nbad\n.endr\n.macro 1\n\\a\n.endm"))
                .containsExactly(1, 6, 9);
    }

    @Test
    void followsThePreprocessorsLineMarkers() {
        assertThat(errors("# 40 \"kernel.S\"\nnop\nbad").get(0).toString()).startsWith("kernel.S:41:1: error: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            .glob1 a           | did you mean .globl?
            .if size > 1       | 'size' is not defined
            .byte\u00A01       | no-break space
            .byte 09           | a leading 0 means base 8
            .long a@plot       | this target has got, plt, gotoff
            .reloc 0, R_386_23 | did you mean R_386_32?
            .include "gone"    | add its folder to the include directories
            .symver a, a@v1    | unknown directive '.symver'
            .fill 1, 9         | at most 8
            """)
    void namesTheCause(String source, String cause) {
        assertThat(errors(source).get(0).message()).contains(cause);
    }

    @Test
    void namesUtf16() {
        assertThatThrownBy(() -> ASSEMBLER.assemble("a.s", "nop".getBytes(UTF_16)))
                .hasMessage("a.s is UTF-16 text; save it as UTF-8");
    }

    @Test
    void keepsControlCharactersOutOfTheTerminal() {
        assertThat(errors(".error \"\033[2J\"").get(0).toString())
                .doesNotContain("\033")
                .contains("\\u001b[2J");
    }

    @Test
    void showsOnlyAPartOfALongLine() {
        Diagnostic.Position at =
                errors(".byte " + "1,".repeat(50_000) + "@").get(0).position().orElseThrow();
        assertThat(at.column()).isEqualTo(100_007);
        assertThat(at.excerpt()).hasSizeLessThan(500);
        assertThat(at.excerpt().charAt(at.caret())).isEqualTo('@');
    }

    @Test
    void givesWarningsToTheListenerAndStillAssembles() {
        List<Diagnostic> heard = new ArrayList<>();
        var object = ASSEMBLER.withWarningsTo(heard::add).assemble(".warning \"mind\"\n.print \"hi\"\n.skip 1, 0x1ff");
        assertThat(TinyBackend.text(object)).isEqualTo("ff");
        assertThat(heard)
                .extracting(each -> each.severity() + " " + each.message())
                .containsExactly("WARNING mind", "NOTE hi", "WARNING only the low 8 bits of this value are used");
    }
}
