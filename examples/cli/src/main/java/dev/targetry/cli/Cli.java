package dev.targetry.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Picks the subcommand, runs it and turns whatever it throws into a message and an exit status. */
final class Cli {
    private static final List<String> SUBCOMMANDS = List.of(
            "list", //
            "triple",
            "resolve",
            "gpus",
            "macros",
            "as",
            "inspect",
            "check",
            "extract",
            "completion");

    private final Terminal terminal;

    Cli(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Only the invoked subcommand is built, to start sooner. */
    private static Subcommand create(String name) {
        return switch (name) {
            case "list" -> new ListCommand();
            case "triple" -> new TripleCommand();
            case "resolve" -> new ResolveCommand();
            case "gpus" -> new GpusCommand();
            case "macros" -> new MacrosCommand();
            case "as" -> new AsCommand();
            case "inspect" -> new InspectCommand();
            case "check" -> new CheckCommand();
            case "extract" -> new ExtractCommand();
            case "completion" -> new CompletionCommand();
            default -> new TopCommand();
        };
    }

    /** Returns the model of the whole command, for its help and for shell completion. */
    static CommandLine model() {
        var top = new TopCommand().options.parser();
        for (String name : SUBCOMMANDS) {
            top.addSubcommand(name, create(name).options.parser());
        }
        return top;
    }

    static List<String> subcommands() {
        return SUBCOMMANDS;
    }

    int run(String... arguments) {
        var rest = new ArrayList<>(List.of(arguments));
        String name = takeSubcommand(rest);
        Subcommand command = create(name == null ? "" : name);
        Status status = command.statusIfCutShort();
        try {
            status = execute(command, name == null ? "targetry" : "targetry " + name, rest);
            terminal.flush();
            return status.code();
        } catch (Terminal.Unwritable e) {
            if (e.isClosedPipe()) {
                return status.code();
            }
            terminal.diagnose("targetry: error: standard output: " + e.getMessage());
            return Status.UNUSABLE.code();
        }
    }

    private Status execute(Subcommand command, String title, List<String> arguments) {
        command.attach(terminal);
        CommandLine parser = command.options.parser().setCommandName(title);
        try {
            parser.parseArgs(arguments.toArray(new String[0]));
            if (parser.isUsageHelpRequested()) {
                CommandLine described = command instanceof TopCommand ? model() : parser;
                terminal.print(described.setUsageHelpWidth(100).getUsageMessage(CommandLine.Help.Ansi.OFF));
            } else if (parser.isVersionHelpRequested()) {
                terminal.println(TopCommand.version());
            } else {
                return command.run();
            }
            return Status.OK;
        } catch (ParameterException e) {
            return command.fail(new Failure(e.getMessage() + "; see '" + title + " --help'", Status.UNUSABLE));
        } catch (Terminal.Unwritable e) {
            throw e;
        } catch (UncheckedIOException e) {
            return command.fail(Failure.of(e.getCause()));
        } catch (IOException | RuntimeException | LinkageError | VirtualMachineError e) {
            return command.fail(Failure.of(e));
        }
    }

    /** Removes and returns the subcommand's name, which the options that all subcommands take may precede. */
    private static @Nullable String takeSubcommand(List<String> arguments) {
        int at = 0;
        while (at < arguments.size() && arguments.get(at).startsWith("-")) {
            at += arguments.get(at).equals("--plugins") ? 2 : 1;
        }
        return at < arguments.size() && SUBCOMMANDS.contains(arguments.get(at)) ? arguments.remove(at) : null;
    }
}
