package dev.targetry.codegen;

/**
 * Selects which relocation stands for an expression, as {@code %hi(table)} and {@code table@got} do. A backend lists
 * its specifiers in an enum that implements this interface.
 */
public interface Specifier {
    /** The name in assembly text, in lower case and without its leading {@code %} or {@code @}. */
    String spelling();
}
