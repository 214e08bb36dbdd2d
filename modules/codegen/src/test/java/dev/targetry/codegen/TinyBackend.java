package dev.targetry.codegen;

import dev.targetry.codegen.spi.AssemblerBackend;
import dev.targetry.codegen.spi.DataFixup;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.codegen.spi.Fixup;
import dev.targetry.codegen.spi.FixupKind;
import dev.targetry.codegen.spi.Form;
import dev.targetry.codegen.spi.InstructionEncoder;
import dev.targetry.codegen.spi.Name;
import dev.targetry.codegen.spi.Syntax;
import dev.targetry.codegen.spi.Syntax.AlignOperand;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;
import dev.targetry.elf.ElfClass;
import dev.targetry.objectwriter.ElfTarget;
import dev.targetry.objectwriter.ObjectFile;
import dev.targetry.objectwriter.RelocationField;
import dev.targetry.objectwriter.RelocationFormat;
import dev.targetry.objectwriter.RelocationType;
import dev.targetry.objectwriter.RelocationType.Formula;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.registry.spi.Configurator;
import dev.targetry.registry.spi.Contributions;
import dev.targetry.registry.spi.TargetDefinition;
import dev.targetry.registry.spi.TargetProvider;
import dev.targetry.triple.Triple;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** The {@code nop}, {@code call} and {@code jmp} of i386: enough of a real target for LLVM to check the language. */
final class TinyBackend implements AssemblerBackend, TargetProvider {
    static final Assembler ASSEMBLER = extended(out -> {});

    private static final int NOP = 0x90;

    private enum Reference implements Specifier {
        GOT,
        PLT,
        GOTOFF;

        @Override
        public String spelling() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private record Displacement(int size) implements FixupKind {
        @Override
        public boolean isPcRelative() {
            return true;
        }

        @Override
        public long encode(long value) {
            if (size == 1 && value != (byte) value) {
                throw new AssemblyException("the jump does not reach");
            }
            return value;
        }
    }

    private final Consumer<Emitter> extensions;

    private TinyBackend(Consumer<Emitter> extensions) {
        this.extensions = extensions;
    }

    /** An assembler whose backend also does this at the start of each program. */
    static Assembler extended(Consumer<Emitter> extensions) {
        return Assembler.of(TargetRegistry.of(new TinyBackend(extensions))
                .lookupTarget(Triple.parse("i386-unknown-elf"))
                .orElseThrow()
                .configure("i386"));
    }

    /** The bytes of the first section, {@code .text}, in hexadecimal. */
    static String text(ObjectFile object) {
        ByteBuffer contents = object.sections().get(0).contents();
        byte[] bytes = new byte[contents.remaining()];
        contents.get(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    @Override
    public void contribute(Contributions all) {
        ElfTarget elf = ElfTarget.builder(ElfClass.ELF32, 3)
                .relocationFormat(RelocationFormat.REL)
                .relocationTypes(List.of(
                        new RelocationType(0, "R_386_NONE", Formula.NONE, RelocationField.NONE),
                        word(1, "R_386_32", Formula.ABSOLUTE)))
                .build();
        all.target(TargetDefinition.of("tiny", "A sliver of i386", "Tiny", triple -> true)
                .withConfigurator(Configurator.only("i386")));
        all.capability("tiny", ElfTarget.class, subtarget -> elf);
        all.capability("tiny", AssemblerBackend.class, subtarget -> this);
    }

    @Override
    public Syntax syntax() {
        return new Syntax(
                '#',
                AlignOperand.BYTES,
                AlignOperand.BYTES,
                Syntax.SpecifierStyle.AT_SUFFIX,
                List.of(Reference.values()));
    }

    @Override
    public InstructionEncoder open(Emitter out) {
        extensions.accept(out);
        return new InstructionEncoder() {
            @Override
            public void parse(Name mnemonic, Tokens in) {
                encode(mnemonic.text(), in.kind() == TokenKind.END ? List.of() : List.of(in.readExpression()));
            }

            @Override
            public void encode(String mnemonic, List<Operand> operands) {
                if (mnemonic.equals("nop") && operands.isEmpty()) {
                    out.emit(NOP, 1);
                } else if (operands.size() == 1 && operands.get(0) instanceof Expression target) {
                    branch(mnemonic, target, out);
                } else {
                    throw new AssemblyException("invalid instruction");
                }
            }
        };
    }

    /** The processor counts from the end of the field, and a fixup from its start. */
    private static void branch(String mnemonic, Expression target, Emitter out) {
        switch (mnemonic) {
            case "call" -> {
                out.fixup(1, new Displacement(4), target.plus(-4));
                out.emit(0xE8, 5);
            }
            case "jmp" -> {
                Label end = out.newLabel();
                Label start = out.here();
                Expression fromField = target.minus(end.minus(start)).plus(1);
                out.relaxable(
                        fromField,
                        new Form(0xEB, 2, 1, new Displacement(1)),
                        new Form(0xE9, 5, 1, new Displacement(4)));
                out.bind(end);
            }
            default -> throw new AssemblyException("invalid instruction");
        }
    }

    @Override
    public void fillWithNops(ByteBuffer gap) {
        while (gap.hasRemaining()) {
            gap.put((byte) NOP);
        }
    }

    @Override
    public RelocationType relocationType(Fixup fixup) {
        if (fixup.kind().size() != DataFixup.LONG.size()) {
            throw new AssemblyException("unsupported relocation");
        }
        if (fixup.specifier().orElse(null) instanceof Reference reference) {
            return switch (reference) {
                case GOT -> word(3, "R_386_GOT32", Formula.UNLINKABLE);
                case PLT -> word(4, "R_386_PLT32", Formula.UNLINKABLE);
                case GOTOFF -> word(9, "R_386_GOTOFF", Formula.UNLINKABLE);
            };
        }
        return fixup.isPcRelative()
                ? word(2, "R_386_PC32", Formula.PC_RELATIVE)
                : word(1, "R_386_32", Formula.ABSOLUTE);
    }

    private static RelocationType word(int number, String name, Formula formula) {
        return new RelocationType(number, name, formula, RelocationField.WORD32);
    }
}
