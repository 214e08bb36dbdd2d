package dev.targetry.amdgpu.codegen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.codegen.Assembler;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.DwarfOptions;
import dev.targetry.elf.ElfFile;
import dev.targetry.objectwriter.ObjectFile;
import dev.targetry.testsupport.ElfDiff;
import dev.targetry.testsupport.Llvm;
import dev.targetry.testsupport.Processes;
import dev.targetry.testsupport.Tsv;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds .cfi_*, .file and .loc to what clang 23 makes of them; {@code src/tools/record_debug.py} asks it. */
class DebugInformationTest {
    private static final Assembler ASSEMBLER = Assembler.of(Programs.gpu("gfx942"));

    @Test
    void writesTheRecordedObjects() {
        assertAgreement(Tsv.read(getClass(), "debug.tsv.gz"));
    }

    @Test
    @Tag("llvm")
    void writesLlvmsObjectsForFreshPrograms(@TempDir Path folder) throws IOException {
        Path table = folder.resolve("fresh.tsv.gz");
        Processes.run("python3", "src/tools/record_debug.py", table, Long.getLong("seed", 2027), 200)
                .orFail();
        try (InputStream in = new GZIPInputStream(Files.newInputStream(table))) {
            assertAgreement(Tsv.parse(new String(in.readAllBytes(), UTF_8)));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
                    .cfi_offset 3, 6                          ; must be a multiple of 4
                    .byte 1 | .cfi_undefined 1                ; must be a multiple of 4
                    .zero n | .cfi_undefined 1 | n = 2        ; must be a multiple of 4
                    .cfi_escape 256                           ; does not fit in a byte
                    .cfi_undefined 0x100000003                ; out of range
                    .cfi_undefined vcc                        ; expected a DWARF register number
                    .cfi_undefined s[0:1]                     ; expected a DWARF register number
                    .cfi_return_column 300                    ; too large
                    .cfi_llvm_vector_offset 1, 32, 17, 12, 0  ; whole bytes
                    .cfi_sections .sframe                     ; expected .eh_frame or .debug_frame
                    .file 1 "a" | .loc 1 4294967298           ; expected a number from 0
                    .file 1 "a\\0b"                           ; NUL
                    .loc 0 1                                  ; unassigned file number
                    """)
    void refusesWhatLlvmWouldMangle(String statements, String message) {
        assertThatThrownBy(() -> assemble(".cfi_startproc | " + statements + " | .cfi_endproc"))
                .hasMessageContaining(message)
                .hasMessageMatching("(?s)<input>:\\d+:\\d+: error: .*");
    }

    @Test
    void adjustsTheOffsetThatIsInForce() {
        String start = ".cfi_startproc | .cfi_def_cfa_offset 64 | .cfi_endproc | .cfi_startproc"
                + " | .cfi_remember_state | .cfi_def_cfa_offset 32 | .cfi_restore_state | ";

        assertThat(assemble(start + ".cfi_adjust_cfa_offset 4 | .cfi_endproc").toRelocatable())
                .isEqualTo(
                        assemble(start + ".cfi_def_cfa_offset 4 | .cfi_endproc").toRelocatable());
    }

    @Test
    @Tag("llvm")
    void lineTablesAreExactWhereLlvmsAreNot(@TempDir Path folder) throws IOException {
        ObjectFile object = assemble(".section .debug_line_str | .asciz \"mine\" | .text | .file 0 \"a.c\""
                + " | .file 1 \"a.c\" | .loc 1 5 70000 | .byte 1 | .loc 1 6 | .short 2");

        assertThat(dump("--debug-line", Files.write(folder.resolve("a.o"), object.toRelocatable())))
                .containsPattern(
                        "(?s)file_names\\[  1]:\\s+name: \"a.c\".*0x0+0 +5 .*0x0+1 +6 .*0x0+3 +6 .*end_sequence");
    }

    @Test
    @Tag("llvm")
    void linkingKeepsTheTablesValid(@TempDir Path folder) throws IOException {
        Map<String, String> row = Tsv.read(getClass(), "debug.tsv.gz").stream()
                .filter(each -> each.get("group").equals("linkable"))
                .findFirst()
                .orElseThrow();
        ObjectFile object = assemble(row);
        Path ours = Files.write(folder.resolve("ours"), object.toSharedObject());
        Path theirs = folder.resolve("theirs");
        Processes.run(
                        Llvm.tool("ld.lld"),
                        "-shared",
                        Files.write(folder.resolve("a.o"), object.toRelocatable()),
                        "-o",
                        theirs)
                .orFail();

        assertThat(dump("--verify", ours)).contains("No errors.");
        for (String table : List.of("--eh-frame", "--debug-line")) {
            assertThat(addresses(table, ours)).hasSizeGreaterThan(3).isEqualTo(addresses(table, theirs));
        }
    }

    /** The code addresses in a table, counted from the start of the code. */
    private static List<Long> addresses(String table, Path file) throws IOException {
        long code = ElfFile.of(Files.readAllBytes(file))
                .section(".text")
                .orElseThrow()
                .address();
        return Pattern.compile("(?m)(?<=^0x)\\p{XDigit}{16}|(?<=pc=|\\.\\.\\.)\\p{XDigit}+")
                .matcher(dump(table, file))
                .results()
                .map(address -> Long.parseLong(address.group(), 16) - code)
                .toList();
    }

    private static String dump(String option, Path file) {
        return Processes.run(Llvm.tool("llvm-dwarfdump"), option, file).orFail();
    }

    private static ObjectFile assemble(String statements) {
        return ASSEMBLER.assemble(statements.replace(" | ", "\n"));
    }

    private static ObjectFile assemble(Map<String, String> row) {
        return ASSEMBLER
                .withDwarf(new DwarfOptions(Integer.parseInt(row.get("version")), "/build"))
                .assemble(row.get("source").translateEscapes());
    }

    private static void assertAgreement(List<Map<String, String>> rows) {
        List<String> wrong = new ArrayList<>();
        for (Map<String, String> row : rows) {
            List<String> differences = differences(row);
            if (!differences.isEmpty()) {
                wrong.add("%n%.300s: %.200s".formatted(row.get("source"), differences));
            }
        }
        assertThat(rows).hasSizeGreaterThan(100);
        assertThat(wrong).isEmpty();
    }

    private static List<String> differences(Map<String, String> row) {
        boolean refused = row.get("object").equals("error");
        try {
            byte[] ours = assemble(row).toRelocatable();
            return refused
                    ? List.of("accepted")
                    : ElfDiff.between(Base64.getDecoder().decode(row.get("object")), ours);
        } catch (AssemblyException e) {
            return refused && e.diagnostics().get(0).position().isPresent() ? List.of() : List.of(e.getMessage());
        }
    }
}
