package dev.targetry.codegen.spi;

import dev.targetry.codegen.Specifier;
import java.util.List;

/**
 * The points on which targets spell assembly text differently. C's two comment styles, and {@code #} at the start of a
 * statement, begin a comment on every target; {@code ;} separates statements unless it is the comment character.
 *
 * @param comment the character that starts a comment anywhere in a line
 * @param alignOperand what the operand of {@code .align} means
 * @param commonAlignOperand what the third operand of {@code .comm} means
 * @param specifierStyle where relocation specifiers are written
 * @param specifiers the target's relocation specifiers
 */
public record Syntax(
        char comment,
        AlignOperand alignOperand,
        AlignOperand commonAlignOperand,
        SpecifierStyle specifierStyle,
        List<? extends Specifier> specifiers) {
    /** Copies the specifiers. */
    public Syntax {
        specifiers = List.copyOf(specifiers);
    }

    /** The meanings of an alignment N. */
    public enum AlignOperand {
        /** To N bytes, like {@code .balign}. */
        BYTES,
        /** To 2<sup>N</sup> bytes, like {@code .p2align}. */
        POWER_OF_TWO
    }

    /** The ways to write a relocation specifier. */
    public enum SpecifierStyle {
        /** {@code %name(expression)}. */
        PERCENT_PREFIX,
        /** {@code symbol@name}. */
        AT_SUFFIX
    }
}
