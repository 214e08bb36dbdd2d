package dev.targetry.amdgpu.codeobject;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Scans the files below a folder in order of name, each once however many links lead to it. */
final class FolderWalk {
    private final Path root;
    private final ScanListener listener;
    private final Set<Path> visited = new HashSet<>();

    private FolderWalk(Path root, ScanListener listener) {
        this.root = root;
        this.listener = listener;
    }

    static void scan(Path path, ScanListener listener) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
        if (attributes.isDirectory()) {
            new FolderWalk(path.toRealPath(), listener).walk(path);
        } else if (attributes.isRegularFile()) {
            Scan.runNamed(new Input(path), looseGroupOf(path), listener);
        } else {
            throw new FileSystemException(path.toString(), null, "not a regular file; save it to one first");
        }
    }

    private void walk(Path folder) throws IOException {
        for (Path entry : sortedEntries(folder)) {
            boolean isFolder = Files.isDirectory(entry);
            if ((isFolder || Files.isRegularFile(entry)) && isNew(entry)) {
                if (isFolder) {
                    walk(entry);
                } else {
                    Scan.runFound(new Input(entry), looseGroupOf(entry), listener);
                }
            }
        }
    }

    /** A link into the folder is left out, since its target has its own turn, and so is one to a folder above. */
    private boolean isNew(Path entry) throws IOException {
        Path real = entry.toRealPath();
        if (Files.isSymbolicLink(entry) && (real.startsWith(root) || root.startsWith(real))) {
            return false;
        }
        return visited.add(real);
    }

    private static List<Path> sortedEntries(Path folder) throws IOException {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            stream.forEach(entries::add);
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        Collections.sort(entries);
        return entries;
    }

    private static String looseGroupOf(Path file) {
        return Origin.looseGroupOf(folderOfVariants(file));
    }

    /** Names a file's folder so that sibling folders for different GPUs, such as {@code kernels/gfx90a}, count as one. */
    private static String folderOfVariants(Path file) {
        Path folder = file.normalize().getParent();
        if (folder == null) {
            return ".";
        }
        List<String> names = new ArrayList<>();
        for (Path name : folder) {
            names.add(name.toString().toLowerCase(Locale.ROOT).contains("gfx") ? "*" : name.toString());
        }
        return (folder.getRoot() == null ? "" : folder.getRoot().toString())
                + String.join(file.getFileSystem().getSeparator(), names);
    }
}
