/** The directives for debug information, and the DWARF sections that they make: call frames and line tables. */
package dev.targetry.codegen.dwarf;
