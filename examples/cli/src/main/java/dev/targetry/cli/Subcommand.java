package dev.targetry.cli;

import dev.targetry.registry.ProviderProblem;
import dev.targetry.registry.TargetRegistry;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What every subcommand has: the common options, the terminal and the registry. */
abstract class Subcommand {
    final Options options = new Options();

    private final Supplier<List<String>> plugins =
            options.ranked(2).repeated("--plugins", "PATH", "More backends: a jar or a folder.");

    private @Nullable Terminal terminal;
    private @Nullable TargetRegistry registry;

    Subcommand(String description, String example) {
        options.spec
                .usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .description(description.split("%n"))
                .footerHeading("%nExample:%n")
                .footer(example);
        // Main has acted on this before any parsing.
        options.ranked(2).flag("--verbose", "Log what happens to standard error.");
        options.ranked(2).helpAndVersion();
    }

    /** Does the work. Bad input may simply be thrown: {@link Failure} knows what to say. */
    abstract Status run() throws IOException;

    /** Returns the status for when the reader of standard output leaves before the work is done. */
    Status statusIfCutShort() {
        return Status.OK;
    }

    /** Reports a failure and returns its status. */
    Status fail(Failure failure) {
        terminal().flush();
        terminal().diagnose("targetry: error: " + failure.message());
        return failure.status();
    }

    final void warn(String message) {
        terminal().diagnose("targetry: warning: " + message);
    }

    final void attach(Terminal terminal) {
        this.terminal = terminal;
    }

    final Terminal terminal() {
        return Objects.requireNonNull(terminal);
    }

    /** Returns the built-in targets and those of {@code --plugins}, and warns once about any that are broken. */
    final TargetRegistry registry() throws IOException {
        if (registry == null) {
            registry = plugins.get().isEmpty()
                    ? TargetRegistry.load()
                    : TargetRegistry.load(Plugins.open(plugins.get(), this));
            for (ProviderProblem problem : registry.problems()) {
                warn(problem.message());
            }
        }
        return registry;
    }
}
