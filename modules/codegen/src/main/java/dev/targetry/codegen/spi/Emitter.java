package dev.targetry.codegen.spi;

import dev.targetry.codegen.CodeBuilder;
import dev.targetry.codegen.Diagnostic;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.ExpressionFunction;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.program.Program;
import dev.targetry.objectwriter.ElfTarget;
import java.util.OptionalLong;

/** A program as its backend sees it: the builder, and the means to encode instructions and to extend the language. */
public sealed interface Emitter extends CodeBuilder permits Program {
    /** Emits the low {@code size} bytes of {@code bits}, at most eight, in little-endian order. */
    void emit(long bits, int size);

    /**
     * Asks for a field to be filled in after layout. Call it before emitting the bytes that hold the field.
     *
     * @param offset where those bytes start, counted from the next byte to be emitted
     */
    void fixup(int offset, FixupKind kind, Expression value);

    /** Like {@link #fixup(int, FixupKind, Expression)}, with errors reported at a given place. */
    void fixup(int offset, FixupKind kind, Expression value, Location location);

    /**
     * Emits an instruction that has two sizes. It gets the short form, unless that form's fixup would be left to the
     * linker or its {@link FixupKind#encode} refuses the value.
     */
    void relaxable(Expression target, Form shortForm, Form longForm);

    /** Emits bytes whose number is settled by layout. */
    void fragment(Fragment fragment);

    /** The number that an expression comes to, if the program so far settles it; distances between labels count. */
    OptionalLong evaluate(Expression expression);

    /**
     * Sets a symbol that belongs to the assembler. Unlike {@link #assign}, this does not put it in the symbol table, and
     * it is cheap enough to call for every instruction.
     */
    void predefine(Label label, long value);

    /** Like {@link #predefine}, for a symbol that only the backend may set. */
    void predefineConstant(Label label, long value);

    /**
     * Declares an object that the linker allocates. With an index of the target's own, it enters the symbol table only
     * if it is used or given a property.
     *
     * @param sectionIndex {@code SHN_COMMON}, or an index that the target's ABI reserves for such blocks
     */
    void common(Label label, long size, long alignment, int sectionIndex);

    /** Adds a directive, in place of any common one of that name. The name starts with its dot. */
    void defineDirective(String name, Directive directive);

    /** Gives a common directive a second name, as in {@code aliasDirective(".word", ".long")}. */
    void aliasDirective(String name, String commonName);

    /** Adds a function to expressions. Its name still serves as a symbol where no parenthesis follows. */
    void defineFunction(String name, ExpressionFunction function);

    /** Offers an object to the builder's users through {@link #extension}. */
    <T> void defineExtension(Class<T> type, T extension);

    /** Runs an action after the last statement and before layout, in the order of these calls. It may emit. */
    void atEnd(Runnable action);

    /** Replaces the description of the object, after a directive that changes the processor or the ABI. */
    void elfTarget(ElfTarget target);

    /** The place of the statement or the builder's call that is being assembled. */
    Location location();

    /** Reports a warning or an error, such as one from {@link Location#diagnostic}, and goes on. */
    void report(Diagnostic diagnostic);
}
