package dev.targetry.cli;

import dev.targetry.registry.ProviderProblem;
import dev.targetry.registry.TargetRegistry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What every subcommand has: the common options, the terminal and the registry. */
@Command(sortOptions = false, abbreviateSynopsis = true, footerHeading = "%nExample:%n")
abstract class Subcommand {
    @Option(names = "--plugins", paramLabel = "PATH", order = 100, description = "More backends: a jar or a folder.")
    List<String> plugins = new ArrayList<>();

    @Option(names = "--verbose", order = 101, description = "Log what happens to standard error.")
    boolean verbose;

    @Option(names = "--version", versionHelp = true, order = 102, description = "Print the version.")
    boolean version;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 103,
            description = "Print this help.")
    boolean help;

    private @Nullable Terminal terminal;
    private @Nullable TargetRegistry registry;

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
            registry = plugins.isEmpty() ? TargetRegistry.load() : TargetRegistry.load(Plugins.open(plugins, this));
            for (ProviderProblem problem : registry.problems()) {
                warn(problem.message());
            }
        }
        return registry;
    }
}
