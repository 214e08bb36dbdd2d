package dev.targetry.cli;

import dev.targetry.amdgpu.GpuNames;
import dev.targetry.amdgpu.TargetId;
import dev.targetry.amdgpu.codeobject.Inventory;
import dev.targetry.amdgpu.codeobject.LocalGpu;
import dev.targetry.amdgpu.codeobject.Verdict;
import dev.targetry.amdgpu.codeobject.Verdict.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

final class CheckCommand extends AnsweringCommand {
    private final Supplier<List<String>> paths = options.parameters(
            "PATH",
            "1..*",
            "Files and folders to judge together, or - to judge each line of standard input by itself.");

    private final Supplier<List<String>> gpus = options.repeated(
            "--gpu", "GPU", "One GPU or a list, such as gfx90a:xnack- or MI300X. Without it, this machine's GPUs.");

    private final Supplier<String> topology = options.value(
            "--topology",
            "DIR",
            LocalGpu.TOPOLOGY,
            "Where to find this machine's GPUs, if not in " + LocalGpu.TOPOLOGY + ".");

    private final Set<TargetId> named = new LinkedHashSet<>();
    private List<LocalGpu> local = List.of();
    private boolean hasJudged;

    CheckCommand() {
        super(
                "Tells whether the GPU code in files and folders runs on a GPU, and if not, why.",
                "  targetry check --gpu 'Radeon RX 6600' librocrand.so");
    }

    @Override
    Status run() throws IOException {
        for (String list : gpus.get()) {
            named.addAll(GpuNames.parseList(list));
        }
        if (named.isEmpty()) {
            local = LocalGpu.find(Path.of(topology.get()), System.getenv());
            if (local.isEmpty()) {
                String cause = "no AMD GPU found in " + topology.get() + "; name one with --gpu, as in --gpu gfx1100";
                return fail(new Failure(cause, Status.UNUSABLE));
            }
        }
        List<String> together = new ArrayList<>(paths.get());
        if (!together.removeAll(List.of("-"))) {
            return check(together);
        }
        Status status = together.isEmpty() ? Status.OK : check(together);
        status = status.worse(answerEach(List.of("-"), path -> check(List.of(path))));
        return hasJudged || status != Status.OK
                ? status
                : fail(new Failure("standard input names no file; give one path per line", Status.UNUSABLE));
    }

    /** Only a "yes" that was reached may exit with 0. */
    @Override
    Status statusIfCutShort() {
        return Status.FAILED;
    }

    private Status check(List<String> files) throws IOException {
        Inventory inventory = new ScanProgress(terminal()).scan(files);
        hasJudged = true;
        Status status = Status.OK;
        for (TargetId device : named) {
            Verdict verdict = inventory.check(device);
            status = status.worse(report(inventory, device.toString(), verdict.outcome(), verdict.reasons()));
        }
        for (LocalGpu gpu : local) {
            status = status.worse(check(inventory, gpu));
        }
        return status;
    }

    private Status check(Inventory inventory, LocalGpu gpu) {
        if (gpu.targetId().isEmpty()) {
            String cause = gpu.description() + " Targetry knows no "
                    + gpu.effective().processorName() + ", and a runtime that does not know a GPU hides it.";
            return report(inventory, gpu.effective().processorName(), Outcome.NO, List.of(cause));
        }
        Verdict verdict = inventory.check(gpu.targetId().get());
        List<String> reasons = new ArrayList<>(verdict.reasons());
        reasons.add(0, gpu.description());
        return report(inventory, verdict.device().toString(), verdict.outcome(), reasons);
    }

    private Status report(Inventory inventory, String gpu, Outcome outcome, List<String> reasons) {
        if (isJson()) {
            print(new Answer()
                    .with("gpu", gpu)
                    .with("verdict", outcome)
                    .with("reasons", reasons)
                    .with("paths", inventory.binaries()));
        } else {
            String subject = paths.get().contains("-") ? Answer.text(inventory.binaries()) + " on " + gpu : gpu;
            terminal().println(subject + ": " + outcome);
            for (String reason : reasons) {
                terminal().println("  " + reason);
            }
        }
        return outcome == Outcome.YES ? Status.OK : Status.FAILED;
    }
}
