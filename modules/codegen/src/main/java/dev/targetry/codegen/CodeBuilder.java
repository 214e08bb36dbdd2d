package dev.targetry.codegen;

import dev.targetry.codegen.spi.Emitter;
import java.util.List;

/**
 * Writes a program, starting in {@code .text}. {@link Assembler#build} lends one to a callback, and resolves the labels
 * when that returns. A call that is wrong in itself throws {@link AssemblyException} at once.
 */
public sealed interface CodeBuilder permits Emitter {
    /** Goes on in the section of this name, which has the usual type and flags of names such as {@code .rodata}. */
    CodeBuilder section(String name);

    /**
     * Goes on in the section of this name, making it if it is new.
     *
     * @param type an {@code SHT_} constant of {@link dev.targetry.elf.Elf}
     * @param flags its {@code SHF_} constants
     */
    CodeBuilder section(String name, int type, long flags);

    /** Remembers the current section, for {@link #popSection}. */
    CodeBuilder pushSection();

    /** Goes back to the section that {@link #pushSection} remembered. */
    CodeBuilder popSection();

    /** Makes a label that has no name and stays out of the symbol table. If it is used, it must be bound. */
    Label newLabel();

    /** The label of this name. */
    Label label(String name);

    /** Makes a label without a name and binds it here. */
    Label here();

    /** Gives a label the current place. A label is bound only once. */
    CodeBuilder bind(Label label);

    /** Gives a label a value, as {@code .set} does. */
    CodeBuilder assign(Label label, Expression value);

    /** Emits an instruction, with the mnemonic and the order of operands that the target's assembly language has. */
    default CodeBuilder instruction(String mnemonic, Operand... operands) {
        return instruction(mnemonic, List.of(operands));
    }

    /** Emits an instruction. */
    CodeBuilder instruction(String mnemonic, List<? extends Operand> operands);

    /** Emits bytes. */
    CodeBuilder bytes(byte[] bytes);

    /** Emits a little-endian integer of 1, 2, 4 or 8 bytes, or a relocation for it. */
    CodeBuilder value(Expression value, int size);

    /** Emits zeros. */
    CodeBuilder zeros(long count);

    /** Pads to a multiple of a power of two, with no-ops in code and with zeros elsewhere, and aligns the section. */
    CodeBuilder align(long bytes);

    /**
     * The backend's own interface to this program, such as a builder of kernels.
     *
     * @throws AssemblyException if the backend has none of this type
     */
    <T> T extension(Class<T> type);
}
