package dev.targetry.codegen.spi;

/**
 * An identifier of one program. All occurrences of a spelling are the same object, made without copying any text, so
 * a {@link NameTable} can say what it means for the price of an array access.
 */
public interface Name {
    /** The spelling. */
    String text();

    /** A small number that no other name of the program has. */
    int index();
}
