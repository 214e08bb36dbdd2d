package dev.targetry.amdgpu.codeobject;

import dev.targetry.amdgpu.TargetId;
import java.io.IOException;
import java.io.OutputStream;

/** Uses all of the reader on arbitrary bytes. It is also a target for Jazzer. */
public final class ContainerFuzzer {
    private ContainerFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        accepts(bytes);
    }

    /** Any exception but the documented one escapes. */
    static boolean accepts(byte[] bytes) throws IOException {
        try {
            Inventory inventory = Samples.inventory(bytes);
            inventory.check(TargetId.parse("gfx90a"));
            Extraction.of(inventory, TargetId.parse("gfx1100"));
            for (Image image : inventory.images()) {
                image.kernels().forEach(KernelInfo::arguments);
                image.subtarget(Samples.REGISTRY);
                image.writeTo(OutputStream.nullOutputStream());
            }
            return true;
        } catch (ContainerException expected) {
            return false;
        }
    }
}
