package dev.targetry.codegen.program;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Diagnostic;
import dev.targetry.codegen.Diagnostic.Severity;
import dev.targetry.codegen.spi.Location;
import dev.targetry.objectwriter.ObjectFileException;
import dev.targetry.registry.TargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects the errors of one program, and passes its warnings on. */
public final class Diagnostics {
    /** An error is kept with its notes, and its suggestions can take a search of every mnemonic. */
    private static final int MAX_ERRORS = 10_000;

    /** Warnings are not kept, and too many fail a program that is otherwise sound, so there may be more of them. */
    private static final int MAX_WARNINGS = 100_000;

    /** Unwinds a run that cannot go on. Its reason is among the errors already. */
    public static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private Stop() {
            super(null, null, false, false);
        }
    }

    private final @Nullable Consumer<Diagnostic> warnings;
    private final List<Diagnostic> errors = new ArrayList<>();
    private Supplier<Location> current;
    private int warningCount;

    Diagnostics(@Nullable Consumer<Diagnostic> warnings, Supplier<Location> current) {
        this.warnings = warnings;
        this.current = current;
    }

    /** Says where to ask for the place of the work in hand. */
    public void follow(Supplier<Location> current) {
        this.current = current;
    }

    /** The place of the work in hand. */
    public Location location() {
        return current.get();
    }

    /** Notes a diagnostic. */
    public void report(Diagnostic diagnostic) {
        if (diagnostic.severity() == Severity.ERROR) {
            errors.add(diagnostic);
            checkCount(errors.size(), MAX_ERRORS, "errors");
        } else {
            if (warnings != null) {
                warnings.accept(diagnostic);
            }
            checkCount(++warningCount, MAX_WARNINGS, "warnings");
        }
    }

    private void checkCount(int count, int limit, String what) {
        if (count == limit) {
            throw stop(location(), "too many " + what + "; stopping after " + limit);
        }
    }

    /** Notes an error. */
    public void error(Location location, String message) {
        report(location.diagnostic(Severity.ERROR, message));
    }

    /** Notes a warning. */
    public void warning(Location location, String message) {
        report(location.diagnostic(Severity.WARNING, message));
    }

    /**
     * Notes a refusal of bad input, at {@code location} unless it has a place of its own. An exception of any other kind
     * is a bug, and is thrown again.
     */
    public void refuse(Location location, IllegalArgumentException refusal) {
        if (refusal instanceof AssemblyException assembly) {
            for (Diagnostic each : assembly.diagnostics()) {
                report(each.position().isPresent() ? each : location.diagnostic(each.severity(), each.message()));
            }
        } else if (refusal instanceof ObjectFileException || refusal instanceof TargetException) {
            error(location, String.valueOf(refusal.getMessage()));
        } else {
            throw refusal;
        }
    }

    /** Notes an error after which there is no point in going on, and gives the exception that ends the run. */
    public Stop stop(Location location, String message) {
        errors.add(location.diagnostic(Severity.ERROR, message));
        return new Stop();
    }

    /** The errors so far, as an exception. */
    public AssemblyException failure() {
        return new AssemblyException(errors);
    }

    void throwIfAny() {
        if (!errors.isEmpty()) {
            throw failure();
        }
    }
}
