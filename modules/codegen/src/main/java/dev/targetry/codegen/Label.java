package dev.targetry.codegen;

import dev.targetry.codegen.program.DraftSymbol;
import dev.targetry.objectwriter.Symbol;

/**
 * A symbol of one program. It can be used before it is {@linkplain CodeBuilder#bind bound} to a place or {@linkplain
 * CodeBuilder#assign assigned} a value. A named label that gets neither is left for the linker to find.
 */
public sealed interface Label extends Expression permits DraftSymbol {
    /** The name; for a label from {@link CodeBuilder#newLabel}, one that is made up for messages. */
    String name();

    /** Whether the label has a place or a value by now. */
    boolean isDefined();

    /** The number that the label is assigned, if that is known by now, or else {@code fallback}. */
    long constantOr(long fallback);

    /** The binding. Unless it was set, it is local for a defined label and global for any other. */
    Symbol.Binding binding();

    /** Sets the binding. */
    Label binding(Symbol.Binding binding);

    /** The visibility. */
    Symbol.Visibility visibility();

    /** Sets the visibility. */
    Label visibility(Symbol.Visibility visibility);

    /** The type. */
    Symbol.Type type();

    /** Sets the type. */
    Label type(Symbol.Type type);

    /** Sets the size, which has to be a number once the program is laid out. */
    Label size(Expression size);
}
