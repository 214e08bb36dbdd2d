package dev.targetry.objectwriter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfFile;
import dev.targetry.elf.ElfRelocation;
import dev.targetry.elf.ElfSection;
import dev.targetry.elf.ElfSegment;
import dev.targetry.elf.ElfSymbol;
import dev.targetry.objectwriter.Symbol.Binding;
import dev.targetry.objectwriter.Symbol.Visibility;
import dev.targetry.testsupport.Llvm;
import dev.targetry.testsupport.Processes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkerTest {
    private final Section text =
            Section.code(".text.main").alignment(256).zeros(16).build();
    private final Section data = Section.data(".data").alignment(8).zeros(24).build();
    private final Symbol hidden = Symbol.builder("hidden")
            .visibility(Visibility.HIDDEN)
            .definedIn(data, 16)
            .build();
    private final Symbol exported =
            Symbol.builder("exported").definedIn(text, 8).build();
    private final Symbol imported = Symbol.builder("imported").build();

    @Test
    void resolvesDistancesItself() {
        ElfFile elf = link(
                new Relocation(text, 4, X86.PC32, hidden, -4), new Relocation(text, 8, X86.PC32, data.symbol(), 0));
        long start = section(elf, ".text").address();
        assertThat(bytes(elf, ".text").getInt(4))
                .isEqualTo(symbol(elf, "hidden").value() - 4 - (start + 4));
        assertThat(bytes(elf, ".text").getInt(8))
                .isEqualTo(section(elf, ".data").address() - (start + 8));
        assertThat(elf.section(".rela.dyn")).isEmpty();
        assertThat(symbol(elf, "hidden").binding()).isEqualTo(Elf.STB_LOCAL);
        assertThat(elf.symbols(section(elf, ".dynsym")))
                .extracting(ElfSymbol::name)
                .containsExactly("");
    }

    @Test
    void leavesPointersToTheLoader() {
        ElfFile elf =
                link(new Relocation(data, 0, X86.ABS64, hidden, 2), new Relocation(data, 8, X86.ABS64, exported, 3));
        long start = section(elf, ".data").address();
        assertThat(elf.relocations(section(elf, ".rela.dyn")))
                .extracting(
                        ElfRelocation::offset,
                        ElfRelocation::type,
                        r -> r.symbol().name(),
                        r -> r.addend().getAsLong())
                .containsExactly(tuple(start, 8, "", start + 18), tuple(start + 8, 1, "exported", 3L));
        assertThat(section(elf, ".rela.dyn").info()).isZero();
    }

    @Test
    void storesALoadersAddendInPlaceForRel() {
        ElfFile elf = ElfFile.of(ObjectFile.builder(X86.I386)
                .add(new Relocation(data, 4, X86.I386_32, hidden, 2))
                .build()
                .toSharedObject());
        assertThat(bytes(elf, ".data").getInt(4))
                .isEqualTo(symbol(elf, "hidden").value() + 2);
        assertThat(elf.relocations(section(elf, ".rel.dyn")))
                .extracting(ElfRelocation::type)
                .containsExactly(8);
    }

    @Test
    void givesEachSymbolOneGotSlot() {
        ElfFile elf = link(
                new Relocation(text, 0, X86.GOTPCREL, imported, 0), new Relocation(text, 4, X86.GOTPCREL, imported, 4));
        long slot = section(elf, ".text").address() + bytes(elf, ".text").getInt(0);
        assertThat(bytes(elf, ".text").getInt(4)).isEqualTo(bytes(elf, ".text").getInt(0));
        assertThat(elf.relocations(section(elf, ".rela.dyn")))
                .extracting(
                        ElfRelocation::offset, relocation -> relocation.symbol().name())
                .containsExactly(tuple(slot, "imported"));
    }

    @Test
    void resolvesDebuggingInformationWithoutTheLoader() {
        Section strings =
                Section.builder(".debug_str", Elf.SHT_PROGBITS, 0).zeros(9).build();
        Section info =
                Section.builder(".debug_info", Elf.SHT_PROGBITS, 0).zeros(12).build();
        ElfFile elf = link(
                new Relocation(info, 0, X86.ABS64, exported, 1),
                new Relocation(info, 8, X86.ABS32, strings.symbol(), 5));
        assertThat(bytes(elf, ".debug_info").getLong(0))
                .isEqualTo(symbol(elf, "exported").value() + 1);
        assertThat(bytes(elf, ".debug_info").getInt(8)).isEqualTo(5);
        assertThat(elf.section(".rela.dyn")).isEmpty();
    }

    @Test
    void ordersConstructorsByPriorityAndBoundsThem() {
        ObjectFile.Builder object = ObjectFile.builder(X86.X86_64);
        for (String suffix : List.of("", ".200", ".30")) {
            object.add(Section.builder(".init_array" + suffix, Elf.SHT_INIT_ARRAY, Elf.SHF_ALLOC | Elf.SHF_WRITE)
                    .contents(new ByteSink().put64(suffix.length()))
                    .build());
        }
        Symbol end = Symbol.builder("__init_array_end").build();
        ElfFile elf = ElfFile.of(
                object.add(new Relocation(text, 0, X86.PC32, end, 0)).build().toSharedObject());
        ByteBuffer array = bytes(elf, ".init_array");
        assertThat(List.of(array.getLong(), array.getLong(), array.getLong())).containsExactly(3L, 4L, 0L);
        assertThat(section(elf, ".text").address() + bytes(elf, ".text").getInt(0))
                .isEqualTo(section(elf, ".init_array").address() + 24);
    }

    @Test
    void allocatesCommonSymbols() {
        ElfFile elf = ElfFile.of(ObjectFile.builder(X86.X86_64)
                .add(Symbol.builder("a").common(1).size(3).build())
                .add(Symbol.builder("b").common(64).size(5).build())
                .build()
                .toSharedObject());
        assertThat(symbol(elf, "b").value()).isEqualTo(symbol(elf, "a").value() + 64);
        assertThat(section(elf, ".bss").size()).isEqualTo(69);
    }

    @Test
    void namesEveryUndefinedHiddenSymbol() {
        Symbol first = Symbol.builder("first").visibility(Visibility.HIDDEN).build();
        Symbol second =
                Symbol.builder("second").visibility(Visibility.PROTECTED).build();
        assertThatThrownBy(() -> link(
                        new Relocation(text, 4, X86.PC32, first, 0), new Relocation(data, 0, X86.ABS64, second, 0)))
                .isInstanceOf(ObjectFileException.class)
                .hasMessageStartingWith("undefined hidden symbol 'first' (used at .text.main+0x4),"
                        + " undefined protected symbol 'second' (used at .data+0x0);");
    }

    @Test
    void takesAMissingWeakSymbolForZero() {
        Symbol weak = Symbol.builder("weak")
                .binding(Binding.WEAK)
                .visibility(Visibility.HIDDEN)
                .build();
        ElfFile elf = link(new Relocation(data, 0, X86.ABS64, weak, 7));
        assertThat(bytes(elf, ".data").getLong(0)).isEqualTo(7);
        assertThat(elf.section(".rela.dyn")).isEmpty();
    }

    @Test
    void refusesWhatCannotWorkAtAnyAddress() {
        assertThatThrownBy(() -> link(new Relocation(text, 0, X86.PC32, exported, 0)))
                .hasMessageContaining("cannot replace");
        assertThatThrownBy(() -> link(new Relocation(data, 0, X86.ABS32, hidden, 0)))
                .hasMessageContaining("not position-independent");
        assertThatThrownBy(() -> link(new Relocation(text, 0, X86.ABS64, hidden, 0)))
                .hasMessageContaining("read-only");
        assertThatThrownBy(() -> link(new Relocation(text, 0, X86.PC32, null, 9)))
                .hasMessageContaining("constant");
        assertThatThrownBy(() -> link(new Relocation(text, 14, X86.PC32, hidden, 0)))
                .hasMessageContaining("outside");
        assertThatThrownBy(() -> link(new Relocation(text, 0, X86.PC32, hidden, 1L << 31)))
                .hasMessageContaining("does not fit");
    }

    /** Each number picks a section's permissions, type, alignment and size. */
    @Property(tries = 200, seed = "1")
    void loadsEachSectionAlignedAndWithItsPermissions(
            @ForAll @Size(max = 12) List<@IntRange(max = 1 << 20) Integer> shapes) {
        ObjectFile.Builder object = ObjectFile.builder(X86.X86_64);
        for (int i = 0; i < shapes.size(); i++) {
            int shape = shapes.get(i);
            object.add(Section.builder(
                            "s" + i, (shape & 2) == 0 ? Elf.SHT_PROGBITS : Elf.SHT_NOBITS, Elf.SHF_ALLOC | (shape & 5))
                    .alignment(1 << ((shape >> 3) & 15))
                    .zeros(1 + (shape >> 7))
                    .build());
        }
        ElfFile elf = ElfFile.of(object.build().toSharedObject());
        List<ElfSegment> loads = elf.segments().stream()
                .filter(segment -> segment.type() == Elf.PT_LOAD)
                .toList();
        long freePage = 0;
        for (ElfSegment load : loads) {
            assertThat(load.address() / 4096).isGreaterThanOrEqualTo(freePage);
            assertThat((load.address() - load.offset()) % load.alignment()).isZero();
            freePage = (load.address() + load.memorySize() + 4095) / 4096;
        }
        for (int i = 0; i < shapes.size(); i++) {
            ElfSection section = section(elf, "s" + i);
            ElfSegment load = loads.stream()
                    .filter(each -> each.address() <= section.address())
                    .reduce((a, b) -> b)
                    .orElseThrow();
            long within = section.address() - load.address();
            assertThat(section.address() % section.alignment()).isZero();
            assertThat(within + section.size()).isLessThanOrEqualTo(load.memorySize());
            assertThat((load.flags() & Elf.PF_W) != 0).isEqualTo((section.flags() & Elf.SHF_WRITE) != 0);
            assertThat((load.flags() & Elf.PF_X) != 0).isEqualTo((section.flags() & Elf.SHF_EXECINSTR) != 0);
            if (section.type() == Elf.SHT_NOBITS) {
                assertThat(within).isGreaterThanOrEqualTo(load.fileSize());
            } else {
                assertThat(section.offset()).isEqualTo(load.offset() + within);
            }
        }
    }

    /** The hashes of "printf" are the worked examples that descriptions of both tables give. */
    @Test
    void hashesNamesAsLoadersDo() {
        ObjectFile.Builder object = ObjectFile.builder(X86.X86_64)
                .add(imported)
                .add(Symbol.builder("other").build());
        ElfFile elf = ElfFile.of(
                object.add(Symbol.builder("printf").definedIn(text, 0).build())
                        .build()
                        .toSharedObject());
        ByteBuffer gnu = bytes(elf, ".gnu.hash");
        assertThat(gnu.getInt(gnu.limit() - 4)).isEqualTo(0x156b2bb8 | 1);
        assertThat(gnu.getLong(16)).isEqualTo((1L << (0x156b2bb8 % 64)) | (1L << ((0x156b2bb8 >> 26) % 64)));
        ByteBuffer hash = bytes(elf, ".hash");
        assertThat(hash.getInt(8 + 4 * (0x077905a6 % hash.getInt(0)))).isEqualTo(3);
    }

    @Test
    @Tag("llvm")
    void llvmFindsEveryExportThroughBothHashTables(@TempDir Path folder) throws IOException {
        for (ElfTarget target : List.of(X86.X86_64, X86.I386)) {
            ObjectFile.Builder object = ObjectFile.builder(target).add(imported);
            for (int i = 0; i < 500; i++) {
                object.add(Symbol.builder("export_" + i).definedIn(text, 0).build());
            }
            Path file = Files.write(folder.resolve("exports.so"), object.build().toSharedObject());
            Processes.Result read = Processes.run(Llvm.tool("llvm-readelf"), "--hash-symbols", file);
            assertThat(read.orFail().lines().filter(line -> line.contains("export_")))
                    .hasSize(1000);
            assertThat(read.err()
                            + Processes.run(Llvm.tool("llvm-readelf"), "--all", file)
                                    .err())
                    .isEmpty();
        }
    }

    private static ElfFile link(Relocation... relocations) {
        ObjectFile.Builder object = ObjectFile.builder(X86.X86_64);
        List.of(relocations).forEach(object::add);
        return ElfFile.of(object.build().toSharedObject());
    }

    private static ElfSection section(ElfFile elf, String name) {
        return elf.section(name).orElseThrow();
    }

    private static ByteBuffer bytes(ElfFile elf, String name) {
        return elf.contents(section(elf, name)).read(0, section(elf, name).size(), name);
    }

    private static ElfSymbol symbol(ElfFile elf, String name) {
        return elf.symbols().stream()
                .filter(symbol -> symbol.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
