package dev.targetry.elf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ElfFileTest {
    @ParameterizedTest
    @ValueSource(strings = {"sample32.o", "sample64.o", "sample64.so"})
    void readsSymbolsAndNotes(String name) throws IOException {
        byte[] bytes = resource(name);
        ElfFile elf = ElfFile.of(bytes);
        ElfSection rodata = elf.section(".rodata").orElseThrow();
        assertThat(elf.symbols())
                .contains(new ElfSymbol(
                        "table",
                        Elf.STB_GLOBAL,
                        Elf.STT_OBJECT,
                        Elf.STV_PROTECTED,
                        rodata.index(),
                        rodata,
                        rodata.address() + 4,
                        4));
        ElfNote note = elf.notes().get(0);
        assertThat(note.owner() + note.type()).isEqualTo("Test7");
        assertThat(note.description().toByteArray()).containsExactly(1, 2, 3);
        assertThat(elf.extent()).isEqualTo(bytes.length);
    }

    @Test
    void readsBothKindsOfRelocation() throws IOException {
        ElfFile wide = ElfFile.of(resource("sample64.o"));
        assertThat(wide.relocations(wide.section(".rela.data").orElseThrow()))
                .containsExactly(new ElfRelocation(4, 2, wide.symbols().get(1), OptionalLong.of(12)));
        ElfFile narrow = ElfFile.of(resource("sample32.o"));
        assertThat(narrow.relocations(narrow.section(".rel.data").orElseThrow()))
                .containsExactly(new ElfRelocation(4, 2, narrow.symbols().get(1), OptionalLong.empty()));
        assertThat(narrow.header()).isEqualTo(new ElfHeader(ElfClass.ELF32, 0, 0, Elf.ET_REL, 3, 0, 0));
    }

    @Test
    void findsNotesThroughSegmentsWhenSectionsAreStripped() throws IOException {
        byte[] bytes = resource("sample64.so");
        Arrays.fill(bytes, 40, 48, (byte) 0); // e_shoff
        assertThat(ElfFile.of(bytes).notes()).extracting(ElfNote::owner).containsExactly("Test");
    }

    @Test
    void readsPastTwoGibibytes(@TempDir Path folder) throws IOException {
        long start = 5L << 30;
        byte[] bytes = resource("sample64.o");
        try (FileChannel sparse = FileChannel.open(
                folder.resolve("large"),
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.SPARSE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE)) {
            sparse.write(ByteBuffer.wrap(bytes), start);
            ByteRange file = ByteRange.of("large", sparse);
            assertThat(ElfFile.of(file.slice(start, bytes.length, "ELF")).symbols())
                    .isEqualTo(ElfFile.of(bytes).symbols());
            assertThatThrownBy(() -> file.read(0, start, "it")).hasMessageContaining("the limit is");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sample32.o", "sample64.so"})
    void namesTheOffsetOfEveryTruncation(String name) throws IOException {
        byte[] bytes = resource(name);
        for (int length = 0; length < bytes.length; length++) {
            ByteRange cut = ByteRange.of(name, ByteBuffer.wrap(bytes, 0, length));
            assertThatThrownBy(() -> ElfFile.of(cut).extent())
                    .isInstanceOf(ElfFormatException.class)
                    .hasMessageStartingWith(name + ": offset 0x");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sample32.o", "sample64.o", "sample64.so"})
    void damageThrowsOnlyTheDocumentedException(String name) throws IOException {
        byte[] original = resource(name);
        int refused = 0;
        for (int at = 0; at < original.length; at++) {
            for (int value : List.of(0, 0x7f, 0xff)) {
                byte[] damaged = original.clone();
                damaged[at] = (byte) value;
                refused += ElfFuzzer.accepts(damaged) ? 0 : 1;
            }
        }
        assertThat(refused).isPositive();
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = ElfFileTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }
}
