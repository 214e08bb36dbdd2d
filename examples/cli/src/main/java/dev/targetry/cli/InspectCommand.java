package dev.targetry.cli;

import dev.targetry.amdgpu.ElfIdentity;
import dev.targetry.amdgpu.codeobject.Image;
import dev.targetry.amdgpu.codeobject.Inventory;
import dev.targetry.amdgpu.codeobject.KernelArgument;
import dev.targetry.amdgpu.codeobject.KernelInfo;
import dev.targetry.amdgpu.codeobject.SplitCode;
import dev.targetry.registry.Subtarget;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

final class InspectCommand extends AnsweringCommand {
    private final Supplier<List<String>> paths =
            options.parameters("PATH", "1..*", "A file or a folder, or - to read one per line from standard input.");

    private final Supplier<Boolean> kernels =
            options.flag("--kernels", "List each image's kernels with the resources that they use.");

    private final Supplier<Boolean> arguments = options.flag("--arguments", "List the kernels and their arguments.");

    private final Map<String, Optional<Subtarget>> subtargets = new HashMap<>();

    InspectCommand() {
        super(
                "Lists the AMD GPU code in libraries, objects, archives and folders.",
                "  targetry inspect --kernels librocrand.so");
    }

    @Override
    Status run() throws IOException {
        return answerEach(paths.get(), this::inspect);
    }

    private boolean showsKernels() {
        return kernels.get() || arguments.get();
    }

    private Status inspect(String path) throws IOException {
        Map<String, Integer> kernelCounts = new HashMap<>();
        var listener = new ScanProgress(terminal()) {
            @Override
            public void image(Image image) throws IOException {
                List<KernelInfo> found = showsKernels() ? image.kernels() : List.of();
                if (isJson()) {
                    erase();
                    print(describe(image, found));
                } else if (showsKernels()) {
                    erase();
                    kernelCounts.merge(image.targetLabel(), found.size(), Integer::sum);
                    printKernels(image, found);
                }
            }
        };
        Inventory inventory = listener.scan(List.of(path));
        if (!inventory.withoutCode().isEmpty()) {
            return fail(new Failure(path + ": holds no AMD GPU code", Status.FAILED));
        }
        if (!isJson() && !inventory.images().isEmpty()) {
            printSummary(path, inventory, kernelCounts);
        }
        for (SplitCode split : inventory.splits()) {
            if (isJson()) {
                print(new Answer()
                        .with("file", split.file())
                        .with("kind", "kpack-reference")
                        .with("key", split.key())
                        .with("splitTo", split.searchPaths()));
            } else {
                terminal().println(split.message() + ".");
            }
        }
        return Status.OK;
    }

    private void printSummary(String path, Inventory inventory, Map<String, Integer> kernelCounts) {
        var table = new Table().row("TARGET", "KIND", "VERSION", "IMAGES", "BYTES", showsKernels() ? "KERNELS" : "");
        Set<String> groups = new HashSet<>();
        for (Map.Entry<String, List<Image>> target : inventory.byTarget().entrySet()) {
            Set<String> kinds = new TreeSet<>();
            Set<Integer> versions = new TreeSet<>();
            long size = 0;
            for (Image image : target.getValue()) {
                groups.add(image.group());
                kinds.add(image.kind().toString());
                image.codeObjectVersion().ifPresent(versions::add);
                size += image.size();
            }
            table.row(
                    target.getKey(),
                    kinds,
                    versions,
                    target.getValue().size(),
                    size,
                    kernelCounts.get(target.getKey()));
        }
        int images = inventory.images().size();
        String spread = groups.size() > 1 ? " in " + groups.size() + " bundles" : "";
        terminal().println(path + ": " + images + (images == 1 ? " image" : " images") + spread);
        table.print(terminal(), "  ", "  ");
    }

    private void printKernels(Image image, List<KernelInfo> found) {
        terminal().println(image.toString());
        var table = new Table().row("VGPRS", "AGPRS", "SGPRS", "VSPILL", "SSPILL", "LDS", "SCRATCH", "WAVE", "KERNEL");
        for (KernelInfo kernel : found) {
            table.row(
                    boxed(kernel.vgprs()),
                    boxed(kernel.agprs()),
                    boxed(kernel.sgprs()),
                    boxed(kernel.vgprSpills()),
                    boxed(kernel.sgprSpills()),
                    kernel.ldsSize(),
                    kernel.scratchSize(),
                    boxed(kernel.wavefrontSize()),
                    kernel.name());
            for (KernelArgument argument : arguments.get() ? kernel.arguments() : List.<KernelArgument>of()) {
                String declaration = String.join(" ", argument.valueKind(), argument.typeName(), argument.name());
                String place = "  " + argument.size() + " bytes at " + argument.offset() + ": ";
                table.row("", "", "", "", "", "", "", "", place + declaration);
            }
        }
        if (!found.isEmpty()) {
            table.print(terminal(), "  ", "  ");
        }
        terminal().print("\n");
    }

    private Answer describe(Image image, List<KernelInfo> found) throws IOException {
        Optional<Subtarget> subtarget = resolve(image);
        var answer = new Answer()
                .with("file", image.file())
                .with("group", image.group())
                .with("entryId", image.entryId())
                .with("targetId", image.gpuName())
                .with("kind", image.kind())
                .with("codeObjectVersion", boxed(image.codeObjectVersion()))
                .with("size", image.size())
                .with("mach", image.elfIdentity().map(ElfIdentity::mach))
                .with("target", subtarget.map(Subtarget::target))
                .with("triple", subtarget.map(Subtarget::triple))
                .with("processor", subtarget.map(Subtarget::processor));
        return showsKernels()
                ? answer.with("kernels", found.stream().map(this::describe).toList())
                : answer;
    }

    /** A library has hundreds of images, but only a few targets. */
    private Optional<Subtarget> resolve(Image image) throws IOException {
        String key = image.targetLabel() + " " + image.elfIdentity().map(ElfIdentity::osAbi);
        Optional<Subtarget> known = subtargets.get(key);
        if (known == null) {
            known = image.subtarget(registry());
            subtargets.put(key, known);
        }
        return known;
    }

    private Answer describe(KernelInfo kernel) {
        var answer = new Answer()
                .with("name", kernel.name())
                .with("vgprs", boxed(kernel.vgprs()))
                .with("agprs", boxed(kernel.agprs()))
                .with("sgprs", boxed(kernel.sgprs()))
                .with("vgprSpills", boxed(kernel.vgprSpills()))
                .with("sgprSpills", boxed(kernel.sgprSpills()))
                .with("lds", kernel.ldsSize())
                .with("scratch", kernel.scratchSize())
                .with("wavefrontSize", boxed(kernel.wavefrontSize()))
                .with("maxWorkgroupSize", boxed(kernel.maxWorkgroupSize()))
                .with("kernargSize", kernel.kernargSize());
        return arguments.get()
                ? answer.with(
                        "arguments",
                        kernel.arguments().stream()
                                .map(InspectCommand::describeArgument)
                                .toList())
                : answer;
    }

    private static Answer describeArgument(KernelArgument argument) {
        return new Answer()
                .with("name", argument.name())
                .with("typeName", argument.typeName())
                .with("valueKind", argument.valueKind())
                .with("addressSpace", argument.addressSpace())
                .with("offset", argument.offset())
                .with("size", argument.size());
    }

    private static @Nullable Integer boxed(OptionalInt number) {
        return number.isPresent() ? number.getAsInt() : null;
    }
}
