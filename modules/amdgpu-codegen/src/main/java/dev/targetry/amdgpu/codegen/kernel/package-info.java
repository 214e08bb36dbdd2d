/** What describes a kernel to a runtime, whether it comes from directives or from the builder. */
package dev.targetry.amdgpu.codegen.kernel;
