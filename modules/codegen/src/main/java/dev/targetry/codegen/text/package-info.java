/** The assembly language: reads text and drives a {@link dev.targetry.codegen.program.Program} with it. */
package dev.targetry.codegen.text;
