package dev.targetry.amdgpu.codeobject;

import dev.targetry.amdgpu.TargetId;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes images into a folder as files named {@code <file>.<number>.<target>.<extension>}. The number is the image's
 * place in the inventory, from 1, and the other parts keep only harmless characters, so no name leaves the folder.
 */
public final class Extraction {
    private static final int MAX_PART = 80;
    private static final int BUFFER_SIZE = 1 << 16;

    /** What to do about a file that exists already. */
    public enum Existing {
        /** Write nothing at all. */
        REFUSE,
        /** Replace it. A link is replaced, not followed. */
        REPLACE
    }

    private final Inventory inventory;
    private final Map<Image, String> names = new LinkedHashMap<>();

    private Extraction(Inventory inventory, List<Image> wanted) {
        this.inventory = inventory;
        Set<Image> selected = new HashSet<>(wanted);
        int number = 0;
        for (Image image : inventory.images()) {
            number++;
            if (selected.contains(image)) {
                names.put(image, fileName(image, number));
            }
        }
    }

    /** Returns an extraction of every image. */
    public static Extraction of(Inventory inventory) {
        return new Extraction(inventory, inventory.images());
    }

    /** Returns an extraction of the {@linkplain Inventory#imagesFor images for one GPU}. */
    public static Extraction of(Inventory inventory, TargetId device) {
        return new Extraction(inventory, inventory.imagesFor(device));
    }

    /** Returns the names of the files, in the order of the inventory. */
    public List<String> fileNames() {
        return List.copyOf(names.values());
    }

    /**
     * Writes the files. They get their names only once all are written, so a failure leaves earlier files untouched.
     *
     * @param folder where to; it is created if need be
     * @param existing what to do about a file that is there already
     * @throws FileAlreadyExistsException if one is, and that is refused or it is a folder
     * @throws IOException if a file cannot be read or written
     */
    public void writeTo(Path folder, Existing existing) throws IOException {
        for (String name : names.values()) {
            Path file = folder.resolve(name);
            if (existing == Existing.REFUSE
                    ? Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                    : Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new FileAlreadyExistsException(file.toString());
            }
        }
        if (!Files.isDirectory(folder)) {
            if (Files.exists(folder)) {
                throw new FileSystemException(folder.toString(), null, "not a folder");
            }
            Files.createDirectories(folder);
        }
        Path drafts = Files.createTempDirectory(folder, ".targetry-");
        try {
            writeDrafts(drafts, folder);
            for (String name : names.values()) {
                if (existing == Existing.REPLACE) {
                    Files.move(drafts.resolve(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
                } else {
                    Files.move(drafts.resolve(name), folder.resolve(name));
                }
            }
        } finally {
            for (String name : names.values()) {
                Files.deleteIfExists(drafts.resolve(name));
            }
            Files.delete(drafts);
        }
    }

    /** Scans again, since compressed data would be inflated afresh for each image of the inventory. */
    private void writeDrafts(Path drafts, Path folder) throws IOException {
        Iterator<Image> listed = inventory.images().iterator();
        for (GpuBinary binary : inventory.binaries()) {
            binary.scan(image -> {
                String name = listed.hasNext() ? names.get(listed.next()) : null;
                if (name != null) {
                    write(image, drafts.resolve(name), folder);
                }
            });
        }
    }

    private static void write(Image image, Path draft, Path folder) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft), BUFFER_SIZE)) {
            image.writeTo(out);
        } catch (IOException e) {
            throw new IOException(folder.resolve(draft.getFileName()) + ": cannot write: " + e.getMessage(), e);
        }
    }

    private static String fileName(Image image, int number) {
        String file = image.file();
        int start = Math.max(file.lastIndexOf('!'), Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\'))) + 1;
        return harmless(file.substring(start)) + "." + number + "."
                + harmless(image.gpuName().orElse("unknown")) + "."
                + image.kind().extension();
    }

    /** Leaves out what a shell or any system's file names make special, and a leading dot or dash. */
    private static String harmless(String part) {
        String shortened = part.substring(0, Math.min(part.length(), MAX_PART));
        return shortened.replaceAll("[^A-Za-z0-9.+_-]|^[.-]|^$", "_");
    }
}
