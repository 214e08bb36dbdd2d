/** What the project's own tests share: recorded tables, child processes and the reference LLVM tools. */
@NullMarked
package dev.targetry.testsupport;

import org.jspecify.annotations.NullMarked;
