/**
 * Builds AMDGPU kernels from Java. {@link dev.targetry.amdgpu.codegen.KernelBuilder} declares a kernel and writes its
 * descriptor and metadata; {@link dev.targetry.amdgpu.codegen.AmdgpuOperands} and {@link
 * dev.targetry.amdgpu.codegen.Modifier} make the operands of {@link dev.targetry.codegen.CodeBuilder#instruction}.
 */
package dev.targetry.amdgpu.codegen;
