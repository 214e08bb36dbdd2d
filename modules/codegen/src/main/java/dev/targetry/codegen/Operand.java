package dev.targetry.codegen;

/**
 * Something that an instruction of a {@link CodeBuilder} acts on. Every {@link Expression} and {@link Label} is an
 * operand; each backend adds its own types for registers, addresses and modifiers.
 */
public interface Operand {}
