/** The metadata notes of HSA and PAL: read from YAML, checked, and written as MessagePack. */
package dev.targetry.amdgpu.codegen.metadata;
