/** What AMDGPU adds to the assembly language: directives, functions and predefined symbols. */
package dev.targetry.amdgpu.codegen.directive;
