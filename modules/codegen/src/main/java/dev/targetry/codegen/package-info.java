/** Assembles text, or code from a Java builder, into an object file. Start at {@code Assembler}. */
package dev.targetry.codegen;
