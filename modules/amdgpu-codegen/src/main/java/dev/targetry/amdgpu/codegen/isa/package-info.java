/**
 * The instructions of every AMD GPU generation, as one table-driven encoder.
 *
 * <p>An {@link dev.targetry.amdgpu.codegen.isa.InstructionSet} reads the rows of one processor. Text and the builder
 * both fill {@link dev.targetry.amdgpu.codegen.isa.Operands}; the {@link
 * dev.targetry.amdgpu.codegen.isa.InstructionAssembler} takes the first form whose slots accept them, applies the rules
 * that span several operands, and emits the bits.
 */
package dev.targetry.amdgpu.codegen.isa;
