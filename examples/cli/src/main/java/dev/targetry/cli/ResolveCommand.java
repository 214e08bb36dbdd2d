package dev.targetry.cli;

import dev.targetry.amdgpu.AmdgpuConfiguration;
import dev.targetry.amdgpu.BfdArchitecture;
import dev.targetry.amdgpu.ElfIdentity;
import dev.targetry.amdgpu.Processor;
import dev.targetry.registry.Subtarget;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.function.Supplier;
import picocli.CommandLine;

final class ResolveCommand extends AnsweringCommand {
    /** What the command line, or one line of standard input, asks. */
    private record Query(Supplier<TargetQuery> target, Supplier<String> triple) {
        Query(Options options) {
            this(
                    TargetQuery.declare(options),
                    options.parameter(
                            "TRIPLE",
                            "0..1",
                            "",
                            "The triple, or - to read a triple and these options from each line of standard input."));
        }

        TargetQuery get() {
            return target.get().withTriple(triple.get());
        }
    }

    private final Query query = new Query(options);

    ResolveCommand() {
        super(
                "Normalizes a triple, finds its target and settles the processor and features.",
                "  targetry resolve amdgcn-amd-amdhsa -mcpu=gfx90a:xnack+");
    }

    @Override
    Status run() throws IOException {
        if (!query.triple.get().equals("-")) {
            return answer(query.get());
        }
        var lineOptions = new Options();
        var line = new Query(lineOptions);
        CommandLine parser = lineOptions.parser();
        return answerEach(List.of("-"), text -> {
            parser.parseArgs(words(text));
            return answer(line.get().withDefaults(query.target.get()));
        });
    }

    private static String[] words(String line) {
        return Collections.list(new StringTokenizer(line)).toArray(new String[0]);
    }

    private Status answer(TargetQuery asked) throws IOException {
        Subtarget subtarget = asked.resolve(this);
        var answer = new Answer()
                .with("target", subtarget.target())
                .with("triple", subtarget.triple())
                .with("processor", subtarget.processor())
                .with("defaultProcessor", subtarget.isDefaultProcessor())
                .with("features", subtarget.features());
        Optional<AmdgpuConfiguration> gpu = subtarget.find(AmdgpuConfiguration.class);
        if (gpu.isPresent()) {
            describe(gpu.get(), answer);
        }
        print(answer);
        return Status.OK;
    }

    private void describe(AmdgpuConfiguration gpu, Answer answer) {
        Processor processor = gpu.processor();
        ElfIdentity elf = gpu.elfIdentity();
        answer.with("targetId", gpu.targetId())
                .with("isaName", gpu.isaName())
                .with("generation", processor.generation())
                .with("subarch", processor.subarch())
                .with("generic", processor.generic())
                .with("wavefrontSize", gpu.wavefrontSize())
                .with("codeObjectVersion", gpu.codeObjectVersion().number())
                .with("elfFlags", isJson() ? (Object) elf.flags() : "0x" + Integer.toHexString(elf.flags()))
                .with("osAbi", elf.osAbi())
                .with("abiVersion", elf.abiVersion())
                .with("bfdName", BfdArchitecture.fromProcessor(processor));
    }
}
