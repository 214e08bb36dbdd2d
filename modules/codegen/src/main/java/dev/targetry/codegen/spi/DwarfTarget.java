package dev.targetry.codegen.spi;

import java.util.Optional;

/**
 * What a target's ABI says about DWARF. With it, the assembler understands {@code .cfi_*}, {@code .loc} and numbered
 * {@code .file} directives. The terms are those of DWARF 5, sections 6.2 and 6.4.
 */
public interface DwarfTarget {
    /** The size in bytes that every instruction is a multiple of. */
    int codeAlignment();

    /** What the offsets of saved registers are multiples of; negative where the stack grows down. */
    int dataAlignment();

    /** The DWARF number of the register that holds the return address. */
    int returnAddressRegister();

    /** How to compute the canonical frame address on entry to a function, if the ABI has one rule for all. */
    default Optional<FrameAddress> initialFrameAddress() {
        return Optional.empty();
    }

    /** The {@code DW_EH_PE_} encoding of code addresses in {@code .eh_frame}; by default relative, in four bytes. */
    default int addressEncoding() {
        return 0x1B;
    }

    /** Whether {@code .file "name"}, with no number, makes an {@code STT_FILE} symbol. Otherwise it has no effect. */
    default boolean hasFileSymbols() {
        return true;
    }

    /**
     * Reads the name of a register and gives its DWARF number.
     *
     * @throws dev.targetry.codegen.AssemblyException if it is no register, or has no number
     */
    int readRegister(Tokens in);

    /**
     * A rule for the canonical frame address.
     *
     * @param register the DWARF number of the register that it is based on
     * @param offset what is added to the register
     */
    record FrameAddress(int register, long offset) {}
}
