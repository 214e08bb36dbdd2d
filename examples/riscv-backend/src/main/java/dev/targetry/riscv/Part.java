package dev.targetry.riscv;

import dev.targetry.codegen.Specifier;
import java.util.Locale;

/** Which part of an address an operand takes: {@code %hi(x)} in text, {@code x.with(Part.HI)} in the builder. */
public enum Part implements Specifier {
    /** The upper 20 bits, rounded to make up for the sign of {@link #LO}. */
    HI,
    /** The lower 12 bits. */
    LO,
    /** The upper 20 bits of the distance from this instruction. */
    PCREL_HI,
    /** The lower 12 bits of that distance. Its operand labels the instruction that has the {@link #PCREL_HI}. */
    PCREL_LO;

    @Override
    public String spelling() {
        return name().toLowerCase(Locale.ROOT);
    }
}
