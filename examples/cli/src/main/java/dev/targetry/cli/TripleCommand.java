package dev.targetry.cli;

import dev.targetry.triple.Triple;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Prints a triple's normal form and its parts.",
        footer = "  targetry triple amd-amdhsa-amdgpu9.0a")
final class TripleCommand extends AnsweringCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "TRIPLE",
            description = "A triple, or - to read one per line from standard input.")
    List<String> triples = new ArrayList<>();

    @Option(names = "--strict", description = "Refuse a triple with an unknown or misplaced part.")
    boolean strict;

    @Override
    Status run() throws IOException {
        return answerEach(triples, input -> {
            String text = input.strip();
            if (strict) {
                Triple.parseStrict(text);
            }
            print(describe(input, Triple.normalize(text)));
            return Status.OK;
        });
    }

    private static Answer describe(String input, Triple triple) {
        return new Answer()
                .with("input", input)
                .with("normalized", triple)
                .with("arch", triple.arch())
                .with("subarch", triple.subArch())
                .with("vendor", triple.vendor())
                .with("os", triple.os())
                .with("environment", triple.environment())
                .with("objectFormat", triple.objectFormat())
                .with("osVersion", triple.osVersion())
                .with("environmentVersion", triple.environmentVersion())
                .with("pointerWidth", triple.pointerWidth())
                .with("littleEndian", triple.isLittleEndian())
                .with("variant32", triple.variant32())
                .with("variant64", triple.variant64())
                .with("dataLayout", triple.dataLayout());
    }
}
