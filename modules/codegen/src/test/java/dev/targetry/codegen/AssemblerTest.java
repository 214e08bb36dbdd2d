package dev.targetry.codegen;

import static dev.targetry.codegen.TinyBackend.ASSEMBLER;
import static dev.targetry.codegen.TinyBackend.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssemblerTest {
    @TempDir
    Path folder;

    @Test
    void includesFromTheFirstFolderThatHasTheFile() throws IOException {
        Path first = Files.createDirectory(folder.resolve("first one"));
        Files.writeString(first.resolve("a.inc"), "\uFEFF.byte 1\r\n.include \"b.inc\"");
        Files.writeString(folder.resolve("a.inc"), ".byte 9");
        Files.writeString(folder.resolve("b.inc"), ".byte 2");
        Assembler assembler = ASSEMBLER.withIncludeDirectory(first).withIncludeDirectory(folder);
        assertThat(text(assembler.assemble(".include \"a.inc\"\n.byte 3"))).isEqualTo("010203");
    }

    @Test
    void includesPartsOfBinaryFiles() throws IOException {
        Files.write(folder.resolve("blob"), new byte[] {1, 2, 3, 4});
        Assembler assembler = ASSEMBLER.withIncludeDirectory(folder);
        String source = ".incbin \"blob\"\n.incbin \"blob\", 3\n.incbin \"blob\",, 1\n.incbin \"blob\", 1, 2";
        assertThat(text(assembler.assemble(source))).isEqualTo("0102030404010203");
        assertThatThrownBy(() -> assembler.assemble(".incbin \"blob\", 5")).hasMessageContaining("0 to 4");
    }

    @Test
    void placesAnErrorInItsIncludedFile() throws IOException {
        Path inner = Files.writeString(folder.resolve("inner.inc"), "nop\nbad");
        assertThatThrownBy(() -> ASSEMBLER.withIncludeDirectory(folder).assemble(".include \"inner.inc\""))
                .hasMessageStartingWith(inner + ":2:1: error: ")
                .hasMessageContaining("<input>:1:1: note: in the file included here");
    }

    @Test
    void refusesAFileThatIncludesItself() throws IOException {
        Path self = Files.writeString(folder.resolve("self.s"), ".include \"self.s\"\n".repeat(2));
        assertThatThrownBy(() -> ASSEMBLER.withIncludeDirectory(folder).assemble(self))
                .isInstanceOf(AssemblyException.class)
                .hasMessageContaining("256 levels");
    }

    @Test
    void aMissingSourceIsAnIoException() {
        assertThatThrownBy(() -> ASSEMBLER.assemble(folder.resolve("gone.s"))).isInstanceOf(NoSuchFileException.class);
    }

    @Test
    void aGivenSymbolIsFixedAndLeavesTheOriginalAssemblerAlone() {
        String source = ".ifdef N\n.byte N\n.endif";
        assertThat(text(ASSEMBLER.withSymbol("N", 7).assemble(source))).isEqualTo("07");
        assertThat(text(ASSEMBLER.assemble(source))).isEmpty();
        assertThatThrownBy(() -> ASSEMBLER.withSymbol("N", 7).assemble("N = 8"))
                .hasMessageContaining("redefinition of 'N'");
    }

    @Test
    void theLocaleChangesNothing() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(text(ASSEMBLER.assemble(".IF 1\n.FLOAT INF\n.ENDIF"))).isEqualTo("0000807f");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void threadsShareAnAssembler() {
        String source = ".macro m\nl\\@: call l\\@ + 1\njmp outside\n.endm\n.rept 500\nm\n.endr";
        byte[] alone = ASSEMBLER.assemble(source).toRelocatable();
        assertThat(IntStream.range(0, 32)
                        .parallel()
                        .mapToObj(i -> ASSEMBLER.assemble(source).toRelocatable()))
                .allMatch(bytes -> Arrays.equals(bytes, alone));
    }

    @Test
    void aBackendAddsFunctionsSymbolsAndNamesForDirectives() {
        Assembler assembler = TinyBackend.extended(out -> {
            out.defineFunction("max", values -> Arrays.stream(values).max().orElseThrow());
            out.predefineConstant(out.label(".version"), 3);
            out.aliasDirective(".half", ".short");
            out.atEnd(() -> out.emit(0xEE, 1));
        });
        var object = assembler.assemble("max = 1\n.byte max(max, 2), max(.Llate, .version)\n.half 5\n.Llate = 4");
        assertThat(text(object)).isEqualTo("02040500ee");
        assertThat(object.symbols()).extracting(symbol -> symbol.name()).containsExactly("max");
        assertThatThrownBy(() -> assembler.assemble(".version = 4")).hasMessageContaining("redefinition");
    }

    @Test
    void aBackendsDirectiveReadsTheLinesAfterIt() {
        List<String> read = new ArrayList<>();
        Assembler assembler = TinyBackend.extended(out -> {
            out.defineDirective(".words", in -> {
                while (in.nextStatement() && !in.accept(".end_words")) {
                    read.add(in.readName().text());
                    in.expect(TokenKind.END);
                }
            });
            out.defineDirective(
                    ".raw", in -> read.add(in.readRawText(".end_raw").text()));
        });
        assembler.assemble(".words\na\n\nb\n.end_words\n.macro m x\n.raw\n  k: \\x // gone\n\n .end_raw\n.endm\nm 5");
        assertThat(read).containsExactly("a", "b", "  k: 5 \n\n");
        assertThatThrownBy(() -> assembler.assemble(".raw\nk: 1")).hasMessageContaining(".end_raw not found");
    }

    @Test
    void rawTextKnowsWhereItCameFrom() {
        Assembler assembler = TinyBackend.extended(out -> out.defineDirective(".raw", in -> {
            Tokens.RawText text = in.readRawText(".end_raw");
            throw text.location(1, 3).error("here");
        }));
        assertThatThrownBy(() -> assembler.assemble("nop\n.raw\na: 1\nb: 2\n.end_raw"))
                .hasMessage("<input>:4:4: error: here\nb: 2\n   ^");
    }
}
