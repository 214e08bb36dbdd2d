package dev.targetry.cli;

import picocli.AutoComplete;

final class CompletionCommand extends Subcommand {
    CompletionCommand() {
        super("Prints a completion script for bash and zsh.", "  source <(targetry completion)");
    }

    @Override
    Status run() {
        terminal().print(AutoComplete.bash("targetry", Cli.model()));
        return Status.OK;
    }
}
