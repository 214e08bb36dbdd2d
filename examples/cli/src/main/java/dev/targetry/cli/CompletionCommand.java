package dev.targetry.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(description = "Prints a completion script for bash and zsh.", footer = "  source <(targetry completion)")
final class CompletionCommand extends Subcommand {
    @Override
    Status run() {
        terminal().print(AutoComplete.bash("targetry", Cli.model()));
        return Status.OK;
    }
}
