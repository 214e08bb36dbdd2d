/**
 * What a backend implements, and what it is given, to assemble for its target.
 *
 * <p>A backend attaches an {@link dev.targetry.codegen.spi.AssemblerBackend} to its target as a capability. For each
 * program it makes an {@link dev.targetry.codegen.spi.InstructionEncoder}, which reads operands from {@link
 * dev.targetry.codegen.spi.Tokens} or takes them from the Java builder, and writes bytes and fixups to an {@link
 * dev.targetry.codegen.spi.Emitter}. Sections, labels, expressions, macros, layout and diagnostics are done for it.
 *
 * <p>Any code here refuses bad input by throwing {@link dev.targetry.codegen.AssemblyException}. The assembler notes the
 * error and its place, and goes on with the next statement or fixup.
 */
package dev.targetry.codegen.spi;
