/** The layer under both assembly text and the builder: sections, symbols, expressions, layout and fixups. */
package dev.targetry.codegen.program;
