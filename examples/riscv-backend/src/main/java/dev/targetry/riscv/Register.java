package dev.targetry.riscv;

import dev.targetry.codegen.Expression;
import dev.targetry.codegen.Operand;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The integer registers x0 to x31, by their names in the calling convention. */
public enum Register implements Operand {
    // spotless:off
    ZERO,
    RA,
    SP,
    GP,
    TP,
    T0,
    T1,
    T2,
    S0,
    S1,
    A0,
    A1,
    A2,
    A3,
    A4,
    A5,
    A6,
    A7,
    S2,
    S3,
    S4,
    S5,
    S6,
    S7,
    S8,
    S9,
    S10,
    S11,
    T3,
    T4,
    T5,
    T6;
    // spotless:on

    /** Returns the operand {@code offset(this)} of a load, a store or {@code jalr}. */
    public Address at(Expression offset) {
        return new Address(this, offset);
    }

    @SuppressWarnings("EnumOrdinal")
    int number() {
        return ordinal();
    }

    static @Nullable Register named(String name) {
        for (Register register : values()) {
            if (name.equals("x" + register.number())
                    || name.equals(register.name().toLowerCase(Locale.ROOT))) {
                return register;
            }
        }
        return name.equals("fp") ? S0 : null;
    }

    /**
     * A place in memory.
     *
     * @param base the register that holds an address
     * @param offset what is added to it
     */
    public record Address(Register base, Expression offset) implements Operand {}
}
