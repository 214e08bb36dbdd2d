package dev.targetry.objectwriter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfFile;
import dev.targetry.elf.ElfSymbol;
import dev.targetry.objectwriter.Symbol.Binding;
import dev.targetry.objectwriter.Symbol.Visibility;
import dev.targetry.testsupport.ElfDiff;
import dev.targetry.testsupport.Llvm;
import dev.targetry.testsupport.Processes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RelocatableTest {
    @Test
    void elf64WithRelaEqualsLlvm() throws IOException {
        byte[] ours = reference(X86.X86_64, X86.ABS32, 12).toRelocatable();
        assertThat(ElfDiff.between(resource("reference64.o"), ours)).isEmpty();
    }

    @Test
    void elf32WithRelEqualsLlvm() throws IOException {
        byte[] ours = reference(X86.I386, X86.I386_32, 12).toRelocatable();
        assertThat(ElfDiff.between(resource("reference32.o"), ours)).isEmpty();
    }

    @Test
    void theComparisonSeesAWrongAddendInEitherFormat() throws IOException {
        assertThat(ElfDiff.between(
                        resource("reference64.o"),
                        reference(X86.X86_64, X86.ABS32, 13).toRelocatable()))
                .containsExactly(
                        "missing relocation .text+0x0 type 10 symbol outside addend 12",
                        "extra relocation .text+0x0 type 10 symbol outside addend 13");
        assertThat(ElfDiff.between(
                        resource("reference32.o"),
                        reference(X86.I386, X86.I386_32, 13).toRelocatable()))
                .containsExactly("section .text at 0x0: 0c00000004000000 != 0d00000004000000");
    }

    @Test
    void equalObjectsGiveEqualBytes() {
        assertThat(reference(X86.X86_64, X86.ABS32, 12).toRelocatable())
                .isEqualTo(reference(X86.X86_64, X86.ABS32, 12).toRelocatable());
    }

    @Test
    void keepsATargetsOwnSectionIndex() {
        Symbol special = Symbol.builder("special").reserved(0xff00, 16).size(64).build();
        ElfSymbol read = ElfFile.of(
                        ObjectFile.builder(X86.X86_64).add(special).build().toRelocatable())
                .symbols()
                .get(1);
        assertThat(List.of(read.sectionIndex(), read.value(), read.size())).isEqualTo(List.of(0xff00, 16L, 64L));
    }

    @Test
    void definesAGroupsOwnSignatureInTheGroup() {
        Symbol signature = Symbol.builder("signature").binding(Binding.LOCAL).build();
        ObjectFile object = ObjectFile.builder(X86.X86_64)
                .add(new SectionGroup(
                        signature,
                        SectionGroup.Kind.COMDAT,
                        List.of(Section.code(".text.f").build())))
                .build();
        assertThat(ElfFile.of(object.toRelocatable()).symbols().get(1).section().name())
                .isEqualTo(".group");
        assertThat(ElfFile.of(object.toSharedObject()).symbols())
                .extracting(ElfSymbol::name)
                .containsExactly("");
    }

    @Test
    void writesMoreSectionsThanSixteenBitsCanNumber() {
        for (byte[] file :
                List.of(manySections().toRelocatable(), manySections().toSharedObject())) {
            assertThat(ElfFile.of(file).symbols().stream()
                            .filter(symbol -> symbol.name().startsWith("f")))
                    .hasSize(70_000)
                    .allMatch(symbol -> symbol.section().name().equals("in_" + symbol.name()));
        }
    }

    @Test
    @Tag("llvm")
    void llvmReadsManySections(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("many.o"), manySections().toRelocatable());
        Processes.Result read = Processes.run(Llvm.tool("llvm-objdump"), "-t", file);
        assertThat(read.err()).isEmpty();
        assertThat(read.orFail()).containsPattern("in_f69999\\s+0+ f69999");
    }

    @Test
    void refusesWhatWouldBeTruncatedOrAmbiguous() {
        Symbol wide = Symbol.builder("wide").absolute(1L << 32).build();
        assertThatThrownBy(() -> ObjectFile.builder(X86.I386).add(wide).build().toRelocatable())
                .isInstanceOf(ObjectFileException.class)
                .hasMessage("wide: 4294967296 does not fit in an ELF32 file");
        assertThatThrownBy(() -> reference(X86.I386, X86.I386_32, 1L << 40).toRelocatable())
                .hasMessageStartingWith(".text+0x0: R_386_32 against 'outside' cannot be applied");
        assertThatThrownBy(() -> ObjectFile.builder(X86.I386)
                        .add(wide)
                        .add(Symbol.builder("wide").build()))
                .hasMessageStartingWith("two symbols are named 'wide'");
        assertThatThrownBy(() -> Symbol.builder("a\0b")).hasMessageContaining("zero byte");
        assertThatThrownBy(() -> Section.code(".text").alignment(12)).hasMessageContaining("not a power of two");
        assertThatThrownBy(() -> Section.data(".data").zeros(1L << 40)).hasMessageContaining("the limit is 1 GiB");
        assertThatThrownBy(() -> Section.builder(".bss", Elf.SHT_NOBITS, 0).contents(new byte[] {1}))
                .hasMessageContaining("only zeros");
    }

    private static ObjectFile manySections() {
        ObjectFile.Builder object = ObjectFile.builder(X86.X86_64);
        for (int i = 0; i < 70_000; i++) {
            object.add(Symbol.builder("f" + i)
                    .definedIn(Section.code("in_f" + i).zeros(1).build(), 0)
                    .build());
        }
        return object.build();
    }

    /** What reference.s says. */
    private static ObjectFile reference(ElfTarget target, RelocationType absolute, long addend) {
        Section text = Section.code(".text").alignment(4).zeros(8).build();
        Section inlineText = Section.code(".text.inline").zeros(4).build();
        Section bss = Section.builder(".bss", Elf.SHT_NOBITS, Elf.SHF_ALLOC | Elf.SHF_WRITE)
                .alignment(16)
                .zeros(64)
                .build();
        Symbol entry = Symbol.builder("entry")
                .type(Symbol.Type.FUNCTION)
                .visibility(Visibility.PROTECTED)
                .definedIn(text, 0)
                .size(8)
                .build();
        Symbol inline = Symbol.builder("inline")
                .binding(Binding.WEAK)
                .visibility(Visibility.HIDDEN)
                .definedIn(inlineText, 0)
                .build();
        return ObjectFile.builder(target)
                .add(Symbol.builder("counter")
                        .binding(Binding.LOCAL)
                        .definedIn(bss, 4)
                        .build())
                .add(Symbol.builder("reference.s")
                        .binding(Binding.LOCAL)
                        .type(Symbol.Type.FILE)
                        .absolute(0)
                        .build())
                .add(Symbol.builder("shared")
                        .type(Symbol.Type.OBJECT)
                        .common(8)
                        .size(24)
                        .build())
                .add(Symbol.builder("limit").absolute(99).build())
                .add(new Relocation(text, 0, absolute, Symbol.builder("outside").build(), addend))
                .add(new Relocation(text, 4, X86.PC32, bss.symbol(), 4))
                .add(new Relocation(inlineText, 0, absolute, entry, 0))
                .add(new SectionGroup(inline, SectionGroup.Kind.COMDAT, List.of(inlineText)))
                .add(Section.builder(".sizes", Elf.SHT_PROGBITS, 0)
                        .linkedTo(text)
                        .contents(new byte[] {8})
                        .build())
                .add(Section.builder(".strings", Elf.SHT_PROGBITS, Elf.SHF_ALLOC | Elf.SHF_MERGE | Elf.SHF_STRINGS)
                        .entrySize(1)
                        .contents(new ByteSink().putCString("text"))
                        .build())
                .add(new Note("Test", 7, new byte[] {1, 2, 3}))
                .addressSignificant(List.of(entry))
                .build();
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = RelocatableTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }
}
