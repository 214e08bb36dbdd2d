package dev.targetry.amdgpu.codeobject;

import java.io.IOException;

/** Hears what a {@linkplain GpuBinary#scan scan} finds, in the order of the files. */
@FunctionalInterface
public interface ScanListener {
    /**
     * Receives an image. It stays usable afterwards, but one from compressed data is cheapest to read right now.
     *
     * @param image the image
     * @throws IOException to end the scan
     */
    void image(Image image) throws IOException;

    /**
     * Hears of a library whose GPU code is kept in other files.
     *
     * @param split where the code went
     */
    default void splitOut(SplitCode split) {}

    /**
     * Hears of each read, so very often. Positions mostly rise, but a format may start with a look at its end.
     *
     * @param file the file being read
     * @param position where in it
     * @param size its size
     */
    default void progress(String file, long position, long size) {}
}
