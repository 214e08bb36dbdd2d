package dev.targetry.codegen.spi;

import dev.targetry.codegen.Operand;
import java.util.List;

/**
 * Turns the instructions of one program into bytes and fixups on its {@link Emitter}. The simplest encoder's {@link
 * #parse} reads a list of operands and calls {@link #encode}, so that text and the builder share everything else.
 */
public interface InstructionEncoder {
    /**
     * Assembles an instruction from text. Tokens left over are reported as an error.
     *
     * @param mnemonic the first word of the statement, in lower case
     * @param in the statement, positioned after the mnemonic
     */
    void parse(Name mnemonic, Tokens in);

    /** Assembles an instruction from the builder. */
    void encode(String mnemonic, List<Operand> operands);
}
