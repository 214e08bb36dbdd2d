package dev.targetry.codegen.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.targetry.codegen.Diagnostic;
import dev.targetry.codegen.Diagnostic.Position;
import dev.targetry.codegen.Diagnostic.Severity;
import dev.targetry.codegen.spi.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A byte of a source. It costs one small object; lines and columns are only worked out for a diagnostic. */
record Place(Source source, int offset) implements Location {
    private static final int MAX_NOTES = 20;

    /** How many bytes of the line are shown on each side of the caret, at most. */
    private static final int EXCERPT_REACH = 240;

    @Override
    public Diagnostic diagnostic(Severity severity, String message) {
        List<Diagnostic> notes = new ArrayList<>();
        for (Source inner = source; inner.cause != null; inner = inner.cause.source) {
            // In a long chain the outermost statement still has to show: it is the one that the author can find.
            if (notes.size() < MAX_NOTES || inner.cause.source.cause == null) {
                String note = inner.body == null ? "in the file included here" : "while in expansion of " + inner.name;
                notes.add(new Diagnostic(Severity.NOTE, note, Optional.of(inner.cause.position()), List.of()));
            }
        }
        return new Diagnostic(severity, message, Optional.of(position()), notes);
    }

    LineIndex.Line line() {
        return source.lines().lineAt(offset);
    }

    private Position position() {
        byte[] bytes = source.bytes;
        int lineStart = source.lines().lineStart(offset, 0);
        int from = Math.max(lineStart, offset - EXCERPT_REACH);
        int to = offset;
        while (to < offset + EXCERPT_REACH && !Characters.endsLine(bytes[to])) {
            to++;
        }
        String before = new String(bytes, from, offset - from, UTF_8);
        String excerpt = before + new String(bytes, offset, to - offset, UTF_8);
        LineIndex.Line line = line();
        return new Position(line.file(), line.number(), offset - lineStart + 1, excerpt, before.length());
    }
}
