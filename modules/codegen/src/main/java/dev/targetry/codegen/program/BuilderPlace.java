package dev.targetry.codegen.program;

import dev.targetry.codegen.Diagnostic;
import dev.targetry.codegen.spi.Location;
import java.util.List;
import java.util.Optional;

/** A place in a program that has no text, which goes at the start of a message: {@code .text+0x10: }. */
record BuilderPlace(String section, long position) implements Location {
    @Override
    public Diagnostic diagnostic(Diagnostic.Severity severity, String message) {
        String prefix = section + "+0x";
        // A message that comes back through an exception has its place already.
        String located = message.startsWith(prefix) ? message : prefix + Long.toHexString(position) + ": " + message;
        return new Diagnostic(severity, located, Optional.empty(), List.of());
    }
}
