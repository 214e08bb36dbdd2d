package dev.targetry.codegen.spi;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Diagnostic;
import java.util.List;

/** A place in a program. Keep one to report a fault that only shows later. */
public interface Location {
    /** A diagnostic at this place. */
    Diagnostic diagnostic(Diagnostic.Severity severity, String message);

    /** An error at this place, to be thrown. */
    default AssemblyException error(String message) {
        return new AssemblyException(List.of(diagnostic(Diagnostic.Severity.ERROR, message)));
    }
}
