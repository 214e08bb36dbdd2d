package dev.targetry.codegen.spi;

/** A directive that a backend adds to the language with {@link Emitter#defineDirective}. */
@FunctionalInterface
public interface Directive {
    /**
     * Carries the directive out. Tokens left over are reported as an error.
     *
     * @param in the statement, positioned after the directive's name
     */
    void parse(Tokens in);
}
