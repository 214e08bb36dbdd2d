package dev.targetry.cli;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Declares what a command takes. Each declaration returns the way to its value, once a line has been parsed. The
 * spellings of one option are separated by spaces.
 *
 * <p>There are no picocli annotations because reading them would take a third of a short command's time.
 */
final class Options {
    final CommandSpec spec;

    private final int order;

    Options() {
        this(CommandSpec.create(), 0);
    }

    private Options(CommandSpec spec, int order) {
        this.spec = spec;
        this.order = order;
    }

    /** Returns a view whose options the help lists after those of a lower rank. */
    Options ranked(int rank) {
        return new Options(spec, rank);
    }

    /** Returns a parser that takes LLVM's one-dash options, and {@code @name} as plain text. */
    CommandLine parser() {
        return new CommandLine(spec)
                .setExpandAtFiles(false)
                .setPosixClusteredShortOptionsAllowed(false)
                .setOverwrittenOptionsAllowed(true)
                .setCaseInsensitiveEnumValuesAllowed(true);
    }

    Supplier<Boolean> flag(String names, String description) {
        return add(option(names, description)
                .type(boolean.class)
                .initialValue(false)
                .build());
    }

    void helpAndVersion() {
        add(option("--version", "Print the version.").versionHelp(true).build());
        add(option("-h --help", "Print this help.").usageHelp(true).build());
    }

    <T> Supplier<T> value(String names, String label, T unlessGiven, String description) {
        return add(option(names, description)
                .paramLabel(label)
                .type(unlessGiven.getClass())
                .initialValue(unlessGiven)
                .build());
    }

    <T> Supplier<Optional<T>> optional(String names, String label, Class<T> type, String description) {
        OptionSpec option =
                option(names, description).paramLabel(label).type(type).build();
        spec.add(option);
        return () -> Optional.ofNullable(option.getValue());
    }

    Supplier<String> required(String names, String label, String description) {
        return add(option(names, description)
                .paramLabel(label)
                .type(String.class)
                .required(true)
                .build());
    }

    Supplier<List<String>> repeated(String names, String label, String description) {
        return addList(option(names, description)
                .paramLabel(label)
                .type(List.class)
                .auxiliaryTypes(String.class)
                .build());
    }

    /** Declares one parameter, whose arity is {@code 1} or {@code 0..1}. */
    Supplier<String> parameter(String label, String arity, String unlessGiven, String description) {
        return add(positional(label, arity, description)
                .index("0")
                .type(String.class)
                .initialValue(unlessGiven)
                .build());
    }

    /** Declares all parameters, whose arity is {@code 0..*} or {@code 1..*}. */
    Supplier<List<String>> parameters(String label, String arity, String description) {
        return addList(positional(label, arity, description)
                .type(List.class)
                .auxiliaryTypes(String.class)
                .build());
    }

    /** Takes every word that is no declared option. */
    Supplier<List<String>> rest() {
        spec.parser().unmatchedArgumentsAllowed(true);
        return () -> spec.commandLine().getUnmatchedArguments();
    }

    private OptionSpec.Builder option(String names, String description) {
        return OptionSpec.builder(names.split(" ")).description(description).order(order);
    }

    private static PositionalParamSpec.Builder positional(String label, String arity, String description) {
        return PositionalParamSpec.builder()
                .paramLabel(label)
                .arity(arity)
                .required(arity.startsWith("1"))
                .description(description);
    }

    private <T> Supplier<T> add(ArgSpec argument) {
        spec.add(argument);
        return argument::getValue;
    }

    private Supplier<List<String>> addList(ArgSpec argument) {
        spec.add(argument);
        return () -> Objects.requireNonNullElse(argument.getValue(), List.of());
    }
}
