/**
 * The binary conventions of AMDGPU code objects that their writer and their reader share: relocation numbers, note
 * types, the kernel descriptor and the MessagePack encoding of metadata. The source of these facts is LLVM's
 * <cite>User Guide for AMDGPU Backend</cite>.
 */
package dev.targetry.amdgpu.abi;
