package dev.targetry.amdgpu;

import dev.targetry.registry.TargetException;
import dev.targetry.triple.Triple;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the spellings of a processor that tools write, each of which is one word without feature settings. */
final class GpuWord {
    private static final Pattern CPU_AGENT = Pattern.compile("(?:gfx)?0+|0\\.0\\.0");
    private static final Pattern DOTTED_VERSION = Pattern.compile("[0-9]{1,2}\\.[0-9]{1,3}\\.[0-9]{1,3}");
    private static final Pattern SYSFS_VERSION = Pattern.compile("[0-9]{5,6}");
    private static final Pattern WITH_TRIPLE = Pattern.compile("(?:[a-z0-9]+-)?((?:amdgcn-|amdgpu[-0-9]).*)");

    /** A gfx name, alone or at the end of a BFD name, a macro or a file's name. */
    private static final Pattern GFX_NAME = Pattern.compile("(?:^|^amdgcn|[-_.:])(gfx.*?)(?:__|\\.[a-z]+|:)?$");

    /** As in ROCm's package names: gfx110X, gfx94X-dcgpu, gfx950-dcgpu. */
    private static final Pattern WILDCARD = Pattern.compile("(gfx[0-9a-f]*)(x{0,2}|\\*)(?:-(all|dgpu|igpu|dcgpu))?");

    /** The APUs of the processor table in LLVM's AMDGPUUsage. */
    private static final Pattern INTEGRATED =
            Pattern.compile("gfx(?:70[035]|801|810|90[29c]|1013|103[356]|1103|11[57].)");

    private static final Set<String> NOT_ONE_GPU = Set.of("amdgcn", "amdgpu", "amdgcnspirv", "native", "all");

    private GpuWord() {}

    /**
     * Returns the processors that a word names; none for a CPU agent, and no list if it is no such spelling.
     *
     * @throws TargetException if it is such a spelling, but of no known processor
     */
    static Optional<List<Processor>> read(String word) {
        Optional<Processor> exact = Processor.find(word).or(() -> Processor.find("gfx" + word));
        if (exact.isPresent()) {
            return Optional.of(List.of(exact.get()));
        }
        if (CPU_AGENT.matcher(word).matches()) {
            return Optional.of(List.of());
        }
        if (NOT_ONE_GPU.contains(word)) {
            throw failure(word, "stands for no particular GPU; name one, such as gfx90a");
        }
        if (DOTTED_VERSION.matcher(word).matches()) {
            return byVersion(word, IsaVersion.ofDotted(word));
        }
        if (SYSFS_VERSION.matcher(word).matches()) {
            return byVersion(word, IsaVersion.fromGfxTargetVersion(Integer.parseInt(word)));
        }
        Matcher triple = WITH_TRIPLE.matcher(word);
        if (triple.matches()) {
            return Optional.of(byTriple(triple.group(1)));
        }
        Matcher gfx = GFX_NAME.matcher(word);
        return gfx.find() ? Optional.of(byGfxName(gfx.group(1))) : Optional.empty();
    }

    private static Optional<List<Processor>> byVersion(String word, IsaVersion version) {
        Processor processor = Processor.fromIsaVersion(version)
                .orElseThrow(() -> failure(
                        word,
                        "no processor has version " + version + "; "
                                + ProcessorAdvice.forName(version.processorName())));
        return Optional.of(List.of(processor));
    }

    private static List<Processor> byTriple(String word) {
        boolean hasTargetName = word.split("-", -1).length > 3;
        EntryId entry = hasTargetName ? EntryId.parse("hip-" + word) : new EntryId("hip", Triple.parse(word), "");
        var subarch = new Subarchitecture(entry.triple());
        if (entry.gpuName().isEmpty()) {
            return List.of(subarch.processor()
                    .orElseThrow(() -> failure(
                            word, "this triple names no processor; add one, as in " + "amdgcn-amd-amdhsa--gfx90a")));
        }
        Matcher gfx = GFX_NAME.matcher(entry.gpuName());
        List<Processor> named = byGfxName(gfx.find() ? gfx.group(1) : entry.gpuName());
        named.forEach(subarch::require);
        return named;
    }

    private static List<Processor> byGfxName(String name) {
        Processor exact = ProcessorTable.named(name.replace('_', '-').replace('.', '-'));
        if (exact != null) {
            return List.of(exact);
        }
        Matcher wildcard = WILDCARD.matcher(name);
        List<Processor> matches = wildcard.matches()
                ? Processor.all().stream().filter(each -> fits(each, wildcard)).toList()
                : List.of();
        if (matches.isEmpty()) {
            throw failure(name, "unknown; " + ProcessorAdvice.forName(name));
        }
        return matches;
    }

    private static boolean fits(Processor processor, Matcher wildcard) {
        String name = processor.name();
        String prefix = wildcard.group(1);
        String open = wildcard.group(2);
        if (processor.isGeneric()
                || processor.isRetired()
                || !name.startsWith(prefix)
                || !(open.equals("*") || name.length() == prefix.length() + open.length())) {
            return false;
        }
        boolean integrated = INTEGRATED.matcher(name).matches();
        return switch (String.valueOf(wildcard.group(3))) {
            case "igpu" -> integrated;
            case "dgpu" -> !integrated;
            case "dcgpu" -> processor.supports(TargetFeature.SRAMECC); // only data-centre chips have it
            default -> true;
        };
    }

    static TargetException failure(String name, String causeAndRemedy) {
        return new TargetException("GPU '" + name + "': " + causeAndRemedy);
    }
}
