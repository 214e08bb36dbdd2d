package dev.targetry.cli;

import dev.targetry.amdgpu.Processor;
import dev.targetry.registry.Lookup;
import dev.targetry.registry.Subtarget;
import dev.targetry.registry.SubtargetRequest;
import dev.targetry.registry.TargetException;
import dev.targetry.triple.Arch;
import dev.targetry.triple.InvalidTripleException;
import dev.targetry.triple.Os;
import dev.targetry.triple.Triple;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The choice of a target, as the options of clang, llc and llvm-mc make it. What was not given is empty. */
record TargetQuery(String triple, String march, String cpu, List<String> features, String codeObjectVersion) {
    private static final String DEFAULT_TRIPLE = "amdgcn-amd-amdhsa";

    static Supplier<TargetQuery> declare(Options options) {
        Supplier<String> triple = options.value(
                "-mtriple --mtriple -triple --triple -target --target",
                "TRIPLE",
                "",
                "The target triple; " + DEFAULT_TRIPLE + " unless this or -march is given.");
        Supplier<String> march = options.value(
                "-march --march -arch --arch",
                "NAME",
                "",
                "A target from 'targetry list'; it overrides the triple's architecture.");
        Supplier<String> cpu =
                options.value("-mcpu --mcpu", "CPU", "", "The processor or target ID, such as gfx90a:xnack+.");
        Supplier<List<String>> features = options.repeated("-mattr --mattr", "+A,-B", "Features to switch on or off.");
        Supplier<String> codeObjectVersion = options.value(
                "-mcode-object-version --amdhsa-code-object-version -amdhsa-code-object-version",
                "N",
                "",
                "The code object version: 4, 5 or 6 (the default).");
        return () -> new TargetQuery(triple.get(), march.get(), cpu.get(), features.get(), codeObjectVersion.get());
    }

    /** Takes a triple that was given as a parameter. */
    TargetQuery withTriple(String parameter) {
        if (!parameter.isEmpty() && !triple.isEmpty() && !triple.equals(parameter)) {
            throw new TargetException("triples '" + triple + "' and '" + parameter + "': give only one");
        }
        return new TargetQuery(either(parameter, triple), march, cpu, features, codeObjectVersion);
    }

    /** Fills in what was not given. Features add up, and these come last. */
    TargetQuery withDefaults(TargetQuery defaults) {
        List<String> all = new ArrayList<>(defaults.features);
        all.addAll(features);
        return new TargetQuery(
                either(triple, defaults.triple),
                either(march, defaults.march),
                either(cpu, defaults.cpu),
                all,
                either(codeObjectVersion, defaults.codeObjectVersion));
    }

    private static String either(String first, String second) {
        return first.isEmpty() ? second : first;
    }

    /** Normalizes the triple, looks the target up and configures it. */
    Subtarget resolve(Subcommand command) throws IOException {
        Lookup lookup = command.registry().lookupTarget(march, normalTriple());
        if (lookup instanceof Lookup.Failure failure) {
            String named = march.isEmpty() ? triple.strip() : march;
            boolean isGpu = Processor.find(named.split(":", 2)[0]).isPresent();
            throw new TargetException(failure.message() + (isGpu ? ". That is a processor: write -mcpu=" + named : ""));
        }
        Subtarget subtarget = lookup.orElseThrow().configure(request());
        warnOfTypo(subtarget.triple(), command);
        return subtarget;
    }

    /** LLVM takes a misspelt system for none at all, which changes the object's ABI. */
    private static void warnOfTypo(Triple resolved, Subcommand command) {
        if (resolved.os() == Os.UNKNOWN && resolved.arch() != Arch.UNKNOWN) {
            try {
                Triple.parseStrict(resolved.toString());
            } catch (InvalidTripleException e) {
                if (!e.suggestions().isEmpty()) {
                    command.warn(String.valueOf(e.getMessage()));
                }
            }
        }
    }

    private Triple normalTriple() {
        return Triple.normalize(!triple.isBlank() ? triple.strip() : march.isEmpty() ? DEFAULT_TRIPLE : "--");
    }

    private SubtargetRequest request() {
        SubtargetRequest request = SubtargetRequest.of(cpu);
        for (String list : features) {
            request = request.withFeatures(list);
        }
        return codeObjectVersion.isEmpty() ? request : request.withOption("code-object-version", codeObjectVersion);
    }
}
