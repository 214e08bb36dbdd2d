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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Writes the AMD GPU images in a file to a folder, and lists the new files.",
        footer = "  targetry extract --gpu gfx90a librocrand.so -o images")
final class ExtractCommand extends AnsweringCommand {
    @Parameters(paramLabel = "FILE", description = "A library, object, archive or folder.")
    String file = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder to write to; it is created if need be.")
    String output = "";

    @Option(names = "--gpu", paramLabel = "GPU", description = "Write only the images for this GPU.")
    @Nullable
    String gpu;

    @Option(names = "--force", description = "Replace files that exist already.")
    boolean force;

    @Override
    Status run() throws IOException {
        TargetId device = gpu == null ? null : GpuNames.parseOne(gpu);
        Path folder = ScanProgress.nonEmpty(output);
        Inventory inventory = new ScanProgress(terminal()).scan(List.of(file));
        Extraction extraction = device == null ? Extraction.of(inventory) : Extraction.of(inventory, device);
        if (extraction.fileNames().isEmpty()) {
            return fail(new Failure(file + ": " + whyNothing(inventory, device), Status.FAILED));
        }
        try {
            extraction.writeTo(folder, force ? Extraction.Existing.REPLACE : Extraction.Existing.REFUSE);
        } catch (FileAlreadyExistsException e) {
            String remedy = force ? "move it away" : "choose another folder, or replace it with --force";
            return fail(new Failure(e.getFile() + ": it exists already; " + remedy, Status.UNUSABLE));
        }
        for (String name : extraction.fileNames()) {
            if (json) {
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
