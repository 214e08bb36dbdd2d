package dev.targetry.amdgpu.codeobject;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;

/**
 * A file, a folder or a buffer that may hold AMD GPU code. Making one reads nothing, and there is nothing to close.
 * Formats are told by content: code objects, offload bundles (plain or compressed), offload binaries, host ELF, COFF and
 * PE files, ar and zip archives, and kpack archives. It is immutable, and threads can share it.
 *
 * <pre>{@code
 * Inventory inventory = GpuBinary.of(Path.of("librocrand.so")).inventory();
 * for (Image image : inventory.images()) {
 *     System.out.println(image.targetLabel() + ": " + image.kernels().size() + " kernels");
 * }
 * Verdict verdict = inventory.check(TargetId.parse("gfx1032"));
 * }</pre>
 */
public final class GpuBinary {
    private interface Source {
        void scan(ScanListener listener) throws IOException;
    }

    private final String name;
    private final Source source;

    private GpuBinary(String name, Source source) {
        this.name = name;
        this.source = source;
    }

    /** Returns a file, or a folder with all that is below it. */
    public static GpuBinary of(Path path) {
        return new GpuBinary(path.toString(), listener -> FolderWalk.scan(path, listener));
    }

    /** Returns the remaining bytes of a buffer, which are not copied and must not change, called {@code name}. */
    public static GpuBinary of(String name, ByteBuffer buffer) {
        ByteBuffer bytes = buffer.slice();
        return new GpuBinary(
                name, listener -> Scan.runNamed(new Input(name, bytes), Origin.looseGroupOf(name), listener));
    }

    /** Returns the path, or the name given to the buffer. */
    public String name() {
        return name;
    }

    /**
     * Reports each image as it is found, and keeps none. Only the containers' tables and the images' headers are read.
     *
     * @param listener hears of the images
     * @throws IOException if a file cannot be read
     * @throws ContainerException if a file is truncated, damaged or past a limit; the listener may have heard of some
     *     images by then
     */
    public void scan(ScanListener listener) throws IOException {
        source.scan(listener);
    }

    /**
     * Lists all the GPU code.
     *
     * @return what a {@link #scan} finds
     * @throws IOException if a file cannot be read
     * @throws ContainerException if a file is truncated, damaged or past a limit
     */
    public Inventory inventory() throws IOException {
        return Inventory.of(List.of(this), image -> {});
    }

    @Override
    public String toString() {
        return name;
    }
}
