package dev.targetry.codegen.dwarf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.codegen.Assembler;
import dev.targetry.codegen.DwarfOptions;
import dev.targetry.codegen.Operand;
import dev.targetry.codegen.spi.AssemblerBackend;
import dev.targetry.codegen.spi.DwarfTarget;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.codegen.spi.Fixup;
import dev.targetry.codegen.spi.InstructionEncoder;
import dev.targetry.codegen.spi.Name;
import dev.targetry.codegen.spi.Syntax;
import dev.targetry.codegen.spi.Tokens;
import dev.targetry.elf.ElfClass;
import dev.targetry.elf.ElfFile;
import dev.targetry.objectwriter.ElfTarget;
import dev.targetry.objectwriter.RelocationField;
import dev.targetry.objectwriter.RelocationType;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.registry.spi.Configurator;
import dev.targetry.registry.spi.TargetDefinition;
import dev.targetry.triple.Triple;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A target unlike a GPU: 32 bits, a stack that grows down and an initial rule. The bytes are clang 23's for riscv32. */
class DwarfTest {
    private static final String PROGRAM = """
            .file "plain.c"
            .cfi_sections .eh_frame, .debug_frame
            .file 1 "a.c"
            .loc 1 1
            .cfi_startproc
            nop
            .cfi_adjust_cfa_offset 16
            .cfi_offset ra, -4
            .cfi_endproc
            """;

    @Test
    void takesWhatDiffersFromTheBackend() {
        ElfFile file = assemble(Optional.of(new Riscv()), PROGRAM);

        assertThat(hex(file, ".eh_frame"))
                .isEqualTo("1000000000000000017a5200017c01011b0c02001400000018000000000000000400000000440e10"
                        + "81010000");
        assertThat(hex(file, ".debug_frame"))
                .isEqualTo("10000000ffffffff04000400017c010c0200000014000000000000000000000004000000440e1081"
                        + "01000000");
        assertThat(hex(file, ".debug_line"))
                .isEqualTo("3f000000050004002a000000010101fb0e0d00010101010000000100000101011f01000000000201"
                        + "1f020f020000000000000000000000050200000000010204000101");
        assertThat(file.symbols()).anyMatch(symbol -> symbol.name().equals("plain.c"));
    }

    @Test
    void refusesTheDirectivesForABackendWithoutDwarf() {
        assertThatThrownBy(() -> assemble(Optional.empty(), PROGRAM))
                .hasMessageStartingWith("test.s:2:1: error: this target's backend does not describe DWARF");
    }

    @Test
    void refusesVersionsThatDoNotExist() {
        assertThatThrownBy(() -> new DwarfOptions(6, ".")).hasMessageContaining("use 2, 3, 4 or 5");
    }

    private static String hex(ElfFile file, String section) {
        return HexFormat.of()
                .formatHex(file.contents(file.section(section).orElseThrow()).toByteArray());
    }

    private static ElfFile assemble(Optional<DwarfTarget> dwarf, String source) {
        TargetRegistry registry = TargetRegistry.of(all -> {
            all.target(TargetDefinition.of("nops", "only nop", "Nops", triple -> true)
                    .withConfigurator(Configurator.only("generic")));
            all.capability(
                    "nops",
                    ElfTarget.class,
                    subtarget -> ElfTarget.builder(ElfClass.ELF32, 243).build());
            all.capability("nops", AssemblerBackend.class, subtarget -> new Nops(dwarf));
        });
        return ElfFile.of(Assembler.of(registry.lookupTarget(Triple.parse("riscv32"))
                        .orElseThrow()
                        .configure("generic"))
                .assemble("test.s", source.getBytes(UTF_8))
                .toRelocatable());
    }

    private static final class Riscv implements DwarfTarget {
        @Override
        public int codeAlignment() {
            return 1;
        }

        @Override
        public int dataAlignment() {
            return -4;
        }

        @Override
        public int returnAddressRegister() {
            return 1;
        }

        @Override
        public Optional<FrameAddress> initialFrameAddress() {
            return Optional.of(new FrameAddress(2, 0));
        }

        @Override
        public int readRegister(Tokens in) {
            return List.of("zero", "ra", "sp").indexOf(in.readName().text());
        }
    }

    private record Nops(Optional<DwarfTarget> dwarf) implements AssemblerBackend {
        @Override
        public Syntax syntax() {
            return new Syntax(
                    '#',
                    Syntax.AlignOperand.BYTES,
                    Syntax.AlignOperand.BYTES,
                    Syntax.SpecifierStyle.AT_SUFFIX,
                    List.of());
        }

        @Override
        public InstructionEncoder open(Emitter out) {
            return new InstructionEncoder() {
                @Override
                public void parse(Name mnemonic, Tokens in) {
                    encode(mnemonic.text(), List.of());
                }

                @Override
                public void encode(String mnemonic, List<Operand> operands) {
                    out.emit(0x13, 4);
                }
            };
        }

        @Override
        public void fillWithNops(ByteBuffer gap) {}

        @Override
        public RelocationType relocationType(Fixup fixup) {
            return new RelocationType(1, "R_ANY", RelocationType.Formula.UNLINKABLE, RelocationField.NONE);
        }
    }
}
