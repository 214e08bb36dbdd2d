package dev.targetry.amdgpu.codegen.isa;

import java.util.Objects;

/** A complaint about the instruction in hand, before it has a place in the program. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1L;

    /** The {@link Argument#mark} of the operand at fault. */
    final int mark;

    Refusal(int mark, String message) {
        super(message, null, false, false);
        this.mark = mark;
    }

    String reason() {
        return Objects.requireNonNull(getMessage());
    }

    Refusal(Argument culprit, String message) {
        this(culprit.mark, message);
    }
}
