package dev.targetry.cli;

import dev.targetry.triple.Triple;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;

final class TripleCommand extends AnsweringCommand {
    private final Supplier<List<String>> triples =
            options.parameters("TRIPLE", "1..*", "A triple, or - to read one per line from standard input.");

    private final Supplier<Boolean> strict =
            options.flag("--strict", "Refuse a triple with an unknown or misplaced part.");

    TripleCommand() {
        super("Prints a triple's normal form and its parts.", "  targetry triple amd-amdhsa-amdgpu9.0a");
    }

    @Override
    Status run() throws IOException {
        return answerEach(triples.get(), input -> {
            String text = input.strip();
            if (strict.get()) {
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
