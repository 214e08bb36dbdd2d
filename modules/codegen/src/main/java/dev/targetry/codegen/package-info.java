/** Assembles text, or code from a Java builder, into an object file. Start at {@link dev.targetry.codegen.Assembler}. */
package dev.targetry.codegen;
