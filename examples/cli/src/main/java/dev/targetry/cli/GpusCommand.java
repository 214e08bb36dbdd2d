package dev.targetry.cli;

import dev.targetry.amdgpu.BfdArchitecture;
import dev.targetry.amdgpu.GpuNames;
import dev.targetry.amdgpu.Processor;
import dev.targetry.amdgpu.TargetFeature;
import dev.targetry.amdgpu.TargetId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;

final class GpusCommand extends AnsweringCommand {
    /** The ways to print a cleaned list. */
    enum Format {
        CMAKE,
        FLAGS
    }

    /** Lets a build's own flags be pasted in as they are. */
    private static final List<String> FLAG_PREFIXES = List.of("--offload-arch=", "--amdgpu-target=", "-mcpu=", "-D");

    private static final int PRODUCTS_SHOWN = 3;

    private final Supplier<List<String>> lists = options.parameters(
            "LIST",
            "0..*",
            "Target IDs, versions, wildcards or products; or - to read a list from each line of standard input.");

    private final Supplier<Optional<Format>> format = options.optional(
            "--format",
            "cmake|flags",
            Format.class,
            "Print only the target IDs: joined with ';' for CMake, or as --offload-arch flags.");

    GpusCommand() {
        super(
                "Describes every processor, or the GPUs that a list names in any common spelling.",
                "  targetry gpus Radeon RX 7900 XTX%n  targetry gpus --format=cmake \"$PYTORCH_ROCM_ARCH\" MI300X");
        options.spec.parser().unmatchedOptionsArePositionalParams(true);
    }

    @Override
    Status run() throws IOException {
        if (isJson() && format.get().isPresent()) {
            return fail(new Failure("--json and --format: give only one", Status.UNUSABLE));
        }
        if (lists.get().isEmpty()) {
            return show(Processor.all().stream()
                    .filter(processor -> !processor.isRetired())
                    .map(TargetId::of)
                    .toList());
        }
        for (String list : lists.get()) {
            boolean isOption = list.startsWith("-") && !lists.get().equals(List.of("-"));
            if (isOption && FLAG_PREFIXES.stream().noneMatch(list::startsWith)) {
                return fail(new Failure("'" + list + "': no option here; see 'targetry gpus --help'", Status.UNUSABLE));
            }
        }
        return answerEach(List.of(asOneList()), list -> show(GpuNames.parseList(list)));
    }

    /** Joins the arguments, so that a product's name needs no quotes. One that was quoted stays apart. */
    private String asOneList() {
        var joined = new StringJoiner(" ");
        for (String list : lists.get()) {
            joined.add(lists.get().size() > 1 && list.contains(" ") ? ";" + list + ";" : list);
        }
        return joined.toString();
    }

    private Status show(List<TargetId> gpus) {
        if (format.get().isPresent()) {
            TargetId.requireBuildableTogether(gpus);
            var joined = format.get().orElseThrow() == Format.CMAKE
                    ? new StringJoiner(";")
                    : new StringJoiner(" --offload-arch=", "--offload-arch=", "");
            gpus.forEach(gpu -> joined.add(gpu.toString()));
            terminal().println(joined.toString());
        } else if (isJson()) {
            gpus.forEach(gpu -> print(describe(gpu)));
        } else {
            printTable(gpus);
        }
        for (TargetId gpu : gpus) {
            if (gpu.processor().isRetired()) {
                warn(gpu + " is retired; today's compilers build for "
                        + gpu.processor().successor().orElseThrow());
            }
        }
        return Status.OK;
    }

    private void printTable(List<TargetId> gpus) {
        var table = new Table().row("TARGET ID", "ISA", "WAVES", "MODES", "GENERIC", "ALSO KNOWN AS");
        for (TargetId gpu : gpus) {
            Processor processor = gpu.processor();
            table.row(
                    gpu,
                    processor.isaVersion().major() == 0 ? processor.generation() : processor.isaVersion(),
                    processor.wavefrontSizes(),
                    modes(processor),
                    processor.generic().orElse(null),
                    otherNames(processor));
        }
        table.print(terminal());
    }

    private static List<Object> otherNames(Processor processor) {
        List<Object> names = new ArrayList<>(processor.aliases());
        names.addAll(processor.covers());
        List<String> products = processor.products();
        names.addAll(products.subList(0, Math.min(products.size(), PRODUCTS_SHOWN)));
        if (products.size() > PRODUCTS_SHOWN) {
            names.add("and " + (products.size() - PRODUCTS_SHOWN) + " more");
        }
        return names;
    }

    private static List<TargetFeature> modes(Processor processor) {
        List<TargetFeature> modes = new ArrayList<>(List.of(TargetFeature.values()));
        modes.removeIf(feature -> !processor.supports(feature));
        return modes;
    }

    private static Answer describe(TargetId gpu) {
        Processor processor = gpu.processor();
        return new Answer()
                .with("processor", processor)
                .with("targetId", gpu)
                .with("aliases", processor.aliases())
                .with("arch", processor.targetName())
                .with("subarch", processor.subarch())
                .with("generation", processor.generation())
                .with("isaVersion", processor.isaVersion().major() == 0 ? null : processor.isaVersion())
                .with("mach", processor.mach())
                .with("wavefrontSizes", processor.wavefrontSizes())
                .with("modes", modes(processor))
                .with("generic", processor.generic())
                .with("covers", processor.covers())
                .with("retired", processor.isRetired())
                .with("bfdName", BfdArchitecture.fromProcessor(processor))
                .with("products", processor.products())
                .with("defaultFeatures", processor.defaultFeatures());
    }
}
