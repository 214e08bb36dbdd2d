package dev.targetry.codegen;

import dev.targetry.triple.text.Printable;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * An error or a warning about a program.
 *
 * @param severity how serious it is
 * @param message the cause, and where there is one the remedy
 * @param position the place in assembly text; empty for code from a {@link CodeBuilder}
 * @param notes how the assembler got there: the macro expansions and includes, innermost first
 */
public record Diagnostic(Severity severity, String message, Optional<Position> position, List<Diagnostic> notes) {
    /** Copies the notes. */
    public Diagnostic {
        notes = List.copyOf(notes);
    }

    /** How serious a diagnostic is. */
    public enum Severity {
        /** No object is produced. */
        ERROR,
        /** The object is produced, but may not be what the author meant. */
        WARNING,
        /** More about another diagnostic, or text that the program prints. */
        NOTE
    }

    /**
     * A place in assembly text.
     *
     * @param file the file's name, as it was given
     * @param line the line, from 1
     * @param column the column in bytes, from 1
     * @param excerpt the line as the assembler saw it, after macro substitution; only a part of a very long one
     * @param caret the index in {@code excerpt} of the character at fault
     */
    public record Position(String file, int line, int column, String excerpt, int caret) {}

    /** Lays the diagnostic out as compilers do: {@code file:line:column: error: message}, the line, a caret, notes. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        appendTo(text);
        return text.toString();
    }

    private void appendTo(StringBuilder text) {
        Position at = position.orElse(null);
        if (at != null) {
            text.append(Printable.escape(at.file())).append(':').append(at.line());
            text.append(':').append(at.column()).append(": ");
        }
        text.append(severity.name().toLowerCase(Locale.ROOT)).append(": ").append(Printable.escape(message));
        if (at != null) {
            String line = at.excerpt().replace('\t', ' ');
            String before = Printable.escape(line.substring(0, at.caret()));
            text.append('\n').append(Printable.escape(line)).append('\n');
            text.append(" ".repeat(before.codePointCount(0, before.length()))).append('^');
        }
        for (Diagnostic note : notes) {
            note.appendTo(text.append('\n'));
        }
    }
}
