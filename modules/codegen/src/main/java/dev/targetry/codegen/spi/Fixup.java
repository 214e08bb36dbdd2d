package dev.targetry.codegen.spi;

import dev.targetry.codegen.Label;
import dev.targetry.codegen.Specifier;
import java.util.Optional;
import java.util.OptionalLong;

/** A field after layout, with its expression reduced to a symbol plus an addend. */
public interface Fixup {
    /** The field. */
    FixupKind kind();

    /** Whether the value counts from the fixup's place: its kind says so, or it subtracts a label of its section. */
    boolean isPcRelative();

    /** The relocation specifier that the expression has. */
    Optional<Specifier> specifier();

    /** The symbol that the expression refers to, if it is more than a number. */
    Optional<Label> symbol();

    /**
     * The value, where the linker could not change it: a number, or the distance to a local label of the same section.
     * The specifier has no part in it.
     */
    OptionalLong value();

    /** The fixup whose place {@link #symbol()} labels, for relocations that come in pairs. */
    Optional<Fixup> fixupAtSymbol();
}
