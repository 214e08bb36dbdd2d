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
import picocli.CommandLine.Option;

/** The options that choose a target, in the spellings of clang, llc and llvm-mc. Use it as a mixin. */
final class TargetOptions {
    private static final String DEFAULT_TRIPLE = "amdgcn-amd-amdhsa";

    @Option(
            names = {"-mtriple", "--mtriple", "-triple", "--triple", "-target", "--target"},
            paramLabel = "TRIPLE",
            description = "The target triple; " + DEFAULT_TRIPLE + " unless this or -march is given.")
    String triple = "";

    @Option(
            names = {"-march", "--march", "-arch", "--arch"},
            paramLabel = "NAME",
            description = "A target from 'targetry list'; it overrides the triple's architecture.")
    String march = "";

    @Option(
            names = {"-mcpu", "--mcpu"},
            paramLabel = "CPU",
            description = "The processor or target ID, such as gfx90a:xnack+.")
    String cpu = "";

    @Option(
            names = {"-mattr", "--mattr"},
            paramLabel = "+A,-B",
            description = "Features to switch on or off.")
    List<String> features = new ArrayList<>();

    @Option(
            names = {"-mcode-object-version", "--amdhsa-code-object-version", "-amdhsa-code-object-version"},
            paramLabel = "N",
            description = "The code object version: 4, 5 or 6 (the default).")
    String codeObjectVersion = "";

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
