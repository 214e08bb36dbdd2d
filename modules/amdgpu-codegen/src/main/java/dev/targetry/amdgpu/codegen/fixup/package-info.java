/** The fields that are filled in after layout, and the relocations that stand for those left to the linker. */
package dev.targetry.amdgpu.codegen.fixup;
