package dev.targetry.codegen;

import java.util.List;
import java.util.Optional;

/** A program cannot be assembled. The exception lists every error that was found, each with its place. */
public final class AssemblyException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;
    private static final int SHOWN_IN_MESSAGE = 10;

    private final transient List<Diagnostic> diagnostics;

    /** One error with no place. When a backend throws this, the assembler adds the place of the work in hand. */
    public AssemblyException(String message) {
        super(message);
        this.diagnostics = List.of(new Diagnostic(Diagnostic.Severity.ERROR, message, Optional.empty(), List.of()));
    }

    /** One or more errors. */
    public AssemblyException(List<Diagnostic> diagnostics) {
        super(summary(diagnostics));
        this.diagnostics = List.copyOf(diagnostics);
    }

    /** The errors, in the order in which they were found. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    private static String summary(List<Diagnostic> diagnostics) {
        StringBuilder text = new StringBuilder();
        int shown = Math.min(diagnostics.size(), SHOWN_IN_MESSAGE);
        for (int i = 0; i < shown; i++) {
            text.append(i == 0 ? "" : "\n").append(diagnostics.get(i));
        }
        if (shown < diagnostics.size()) {
            text.append("\nand ").append(diagnostics.size() - shown).append(" more errors");
        }
        return text.toString();
    }
}
