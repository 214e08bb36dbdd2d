package dev.targetry.cli;

import dev.targetry.amdgpu.AmdgpuConfiguration;
import dev.targetry.amdgpu.BfdArchitecture;
import dev.targetry.amdgpu.ElfIdentity;
import dev.targetry.amdgpu.Processor;
import dev.targetry.registry.Subtarget;
import dev.targetry.registry.TargetException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = "Normalizes a triple, finds its target and settles the processor and features.",
        footer = "  targetry resolve amdgcn-amd-amdhsa -mcpu=gfx90a:xnack+")
final class ResolveCommand extends AnsweringCommand {
    /** What the command line, or one line of standard input, asks. */
    static final class Query {
        @Mixin
        TargetOptions target = new TargetOptions();

        @Parameters(
                arity = "0..1",
                paramLabel = "TRIPLE",
                description = "The triple, or - to read a triple and these options from each line of standard input.")
        String triple = "";

        TargetOptions options() {
            if (!triple.isEmpty()) {
                if (!target.triple.isEmpty() && !target.triple.equals(triple)) {
                    throw new TargetException("triples '" + target.triple + "' and '" + triple + "': give only one");
                }
                target.triple = triple;
            }
            return target;
        }
    }

    @Mixin
    Query query = new Query();

    @Override
    Status run() throws IOException {
        if (!query.triple.equals("-")) {
            return answer(query.options());
        }
        var line = new Query();
        CommandLine parser = Cli.parser(line);
        return answerEach(List.of("-"), text -> {
            parser.parseArgs(words(text));
            return answer(withDefaults(line.options(), query.target));
        });
    }

    private static String[] words(String line) {
        return Collections.list(new StringTokenizer(line)).toArray(new String[0]);
    }

    /** Options on the command line hold for every line that does not give its own. */
    private static TargetOptions withDefaults(TargetOptions own, TargetOptions defaults) {
        var merged = new TargetOptions();
        merged.triple = own.triple.isEmpty() ? defaults.triple : own.triple;
        merged.march = own.march.isEmpty() ? defaults.march : own.march;
        merged.cpu = own.cpu.isEmpty() ? defaults.cpu : own.cpu;
        merged.codeObjectVersion = own.codeObjectVersion.isEmpty() ? defaults.codeObjectVersion : own.codeObjectVersion;
        merged.features = new ArrayList<>(defaults.features);
        merged.features.addAll(own.features);
        return merged;
    }

    private Status answer(TargetOptions options) throws IOException {
        Subtarget subtarget = options.resolve(this);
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
                .with("elfFlags", json ? (Object) elf.flags() : "0x" + Integer.toHexString(elf.flags()))
                .with("osAbi", elf.osAbi())
                .with("abiVersion", elf.abiVersion())
                .with("bfdName", BfdArchitecture.fromProcessor(processor));
    }
}
