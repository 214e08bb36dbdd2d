package dev.targetry.cli;

import dev.targetry.triple.text.Spelling;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** What runs when no subcommand is named. */
final class TopCommand extends Subcommand {
    private final Supplier<List<String>> words = options.rest();

    TopCommand() {
        super(
                "Resolves triples and GPU names as LLVM 23 does, assembles GPU code and finds it in binaries.",
                "  targetry resolve amdgcn-amd-amdhsa -mcpu=gfx90a:xnack+");
        options.spec.usageMessage().customSynopsis("targetry COMMAND [OPTIONS]");
        options.spec.name("targetry");
    }

    static String version() {
        // The module descriptor has it on the module path, the manifest on the class path.
        var descriptor = TopCommand.class.getModule().getDescriptor();
        String version = descriptor != null
                ? descriptor.rawVersion().orElse(null)
                : TopCommand.class.getPackage().getImplementationVersion();
        return "targetry " + Objects.requireNonNullElse(version, "(unpackaged)") + ", following LLVM 23";
    }

    @Override
    Status run() {
        String cause = words.get().isEmpty()
                ? "no command given"
                : "unknown command '" + words.get().get(0) + "'";
        List<String> nearest =
                words.get().isEmpty() ? List.of() : Spelling.nearest(words.get().get(0), Cli.subcommands());
        String remedy = nearest.isEmpty()
                ? "use one of " + String.join(", ", Cli.subcommands()) + ", or --help"
                : "did you mean '" + nearest.get(0) + "'?";
        return fail(new Failure(cause + "; " + remedy, Status.UNUSABLE));
    }
}
