/**
 * AMD GPUs. A subtarget's {@link dev.targetry.amdgpu.AmdgpuConfiguration} leads to its {@link
 * dev.targetry.amdgpu.Processor}, {@link dev.targetry.amdgpu.TargetId} and {@link dev.targetry.amdgpu.ElfIdentity}.
 * {@link dev.targetry.amdgpu.GpuNames} reads names as people write them. Every value here is immutable, and bad input
 * throws {@link dev.targetry.registry.TargetException}.
 */
package dev.targetry.amdgpu;
