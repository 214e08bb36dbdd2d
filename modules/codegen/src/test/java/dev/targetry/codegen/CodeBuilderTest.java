package dev.targetry.codegen;

import static dev.targetry.codegen.TinyBackend.ASSEMBLER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.elf.Elf;
import dev.targetry.objectwriter.ObjectFile;
import dev.targetry.objectwriter.Symbol;
import dev.targetry.testsupport.ElfDiff;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class CodeBuilderTest {
    @Test
    void buildsWhatTheSameTextAssemblesTo() {
        ObjectFile built = ASSEMBLER.build(code -> {
            Label main = code.label("main").binding(Symbol.Binding.GLOBAL).type(Symbol.Type.FUNCTION);
            Label done = code.newLabel();
            code.bind(main).instruction("jmp", done).instruction("call", code.label("outside"));
            code.align(16).zeros(200).bind(done).instruction("nop");
            main.size(code.here().minus(main));
            code.pushSection().section(".table", Elf.SHT_PROGBITS, Elf.SHF_ALLOC);
            code.value(done.plus(1), 4).value(code.label("count"), 2).bytes(new byte[] {7});
            code.popSection().assign(code.label("count"), Expression.of(3).apply(Operator.SHIFT_LEFT, 2));
        });
        ObjectFile assembled = ASSEMBLER.assemble("""
                .globl main
                .type main, @function
                main: jmp .Ldone
                call outside
                .balign 16
                .zero 200
                .Ldone: nop
                .size main, . - main
                .section .table, "a"
                .long .Ldone + 1
                .short count
                .byte 7
                count = 3 << 2
                """);
        assertThat(ElfDiff.between(assembled.toRelocatable(), built.toRelocatable()))
                .isEmpty();
    }

    @Test
    void refusesALabelThatIsNeverBound() {
        assertRefused(
                code -> code.instruction("nop").instruction("call", code.newLabel()),
                "error: .text+0x1: a label is used but never bound");
    }

    @Test
    void refusesWrongCalls() {
        assertRefused(code -> code.bind(code.here()), "bound twice");
        assertRefused(code -> code.value(Expression.of(256), 1), "out of range");
        assertRefused(code -> code.value(Expression.of(0), 3), "1, 2, 4 or 8");
        assertRefused(code -> code.align(3), "power of 2");
        assertRefused(code -> code.zeros(-1), "invalid number of bytes");
        assertRefused(code -> code.popSection(), ".pushsection");
        assertRefused(code -> code.section(".text", Elf.SHT_NOTE, 0), "changed section type");
        assertRefused(code -> code.extension(String.class), "has no java.lang.String");
        assertRefused(code -> code.bind(code.label("a\0b")), "zero");
    }

    @Test
    void refusesALabelOfAnotherProgram() {
        List<Label> kept = new ArrayList<>();
        ASSEMBLER.build(code -> kept.add(code.here()));
        assertRefused(code -> code.instruction("call", kept.get(0)), "not a label of this program");
    }

    @Test
    void theBuilderIsOnlyLent() {
        List<CodeBuilder> kept = new ArrayList<>();
        ASSEMBLER.build(kept::add);
        assertThatIllegalStateException().isThrownBy(() -> kept.get(0).instruction("nop"));
    }

    private static void assertRefused(Consumer<CodeBuilder> code, String message) {
        assertThatThrownBy(() -> ASSEMBLER.build(code))
                .isInstanceOf(AssemblyException.class)
                .hasMessageContaining(message);
    }
}
