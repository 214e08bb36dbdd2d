package dev.targetry.cli;

import dev.targetry.amdgpu.GpuNames;
import dev.targetry.amdgpu.TargetId;
import dev.targetry.amdgpu.codeobject.Extraction;
import dev.targetry.amdgpu.codeobject.Inventory;
import dev.targetry.amdgpu.codeobject.SplitCode;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

final class ExtractCommand extends AnsweringCommand {
    private final Supplier<String> file = options.parameter("FILE", "1", "", "A library, object, archive or folder.");

    private final Supplier<String> output =
            options.required("-o --output", "DIR", "The folder to write to; it is created if need be.");

    private final Supplier<Optional<String>> gpu =
            options.optional("--gpu", "GPU", String.class, "Write only the images for this GPU.");

    private final Supplier<Boolean> force = options.flag("--force", "Replace files that exist already.");

    ExtractCommand() {
        super(
                "Writes the AMD GPU images in a file to a folder, and lists the new files.",
                "  targetry extract --gpu gfx90a librocrand.so -o images");
    }

    @Override
    Status run() throws IOException {
        TargetId device = gpu.get().map(GpuNames::parseOne).orElse(null);
        Path folder = ScanProgress.nonEmpty(output.get());
        Inventory inventory = new ScanProgress(terminal()).scan(List.of(file.get()));
        Extraction extraction = device == null ? Extraction.of(inventory) : Extraction.of(inventory, device);
        if (extraction.fileNames().isEmpty()) {
            return fail(new Failure(file.get() + ": " + whyNothing(inventory, device), Status.FAILED));
        }
        try {
            extraction.writeTo(folder, force.get() ? Extraction.Existing.REPLACE : Extraction.Existing.REFUSE);
        } catch (FileAlreadyExistsException e) {
            String remedy = force.get() ? "move it away" : "choose another folder, or replace it with --force";
            return fail(new Failure(e.getFile() + ": it exists already; " + remedy, Status.UNUSABLE));
        }
        for (String name : extraction.fileNames()) {
            if (isJson()) {
                print(new Answer().with("file", folder.resolve(name).toString()));
            } else {
                terminal().println(folder.resolve(name).toString());
            }
        }
        return Status.OK;
    }

    private static String whyNothing(Inventory inventory, @Nullable TargetId device) {
        if (!inventory.images().isEmpty()) {
            return "holds no image for " + device + ", only for "
                    + Answer.text(inventory.byTarget().keySet());
        }
        List<SplitCode> splits = inventory.splits();
        return splits.isEmpty() ? "holds no AMD GPU code" : splits.get(0).message();
    }
}
