package dev.targetry.codegen.text;

import dev.targetry.codegen.AssemblyException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads source files, and finds those that a program names: in the working folder, then in the include folders. */
public final class SourceFiles {
    private static final int MAX_SIZE = 1 << 30;

    /** A read goes through a native buffer of the size asked for, so a large file is taken in steps. */
    private static final int READ_STEP = 1 << 18;

    @SuppressWarnings("ArrayRecordComponent") // never compared or changed
    record File(String name, byte[] content) {}

    private final List<Path> includeDirectories;
    private final Map<String, File> found = new HashMap<>();

    SourceFiles(List<Path> includeDirectories) {
        this.includeDirectories = includeDirectories;
    }

    /** Reads a file, or a pipe, of up to 1 GiB. */
    public static byte[] read(Path file) throws IOException {
        long size = Files.size(file);
        checkSize(file.toString(), size);
        try (InputStream in = Files.newInputStream(file)) {
            if (size == 0) {
                return read(file.toString(), in);
            }
            byte[] content = new byte[(int) size];
            for (int filled = 0; filled < size; ) {
                int count = in.read(content, filled, Math.min(READ_STEP, content.length - filled));
                if (count < 0) {
                    return Arrays.copyOf(content, filled);
                }
                filled += count;
            }
            return content;
        }
    }

    /** Reads a stream of up to 1 GiB. */
    public static byte[] read(String name, InputStream in) throws IOException {
        byte[] content = in.readNBytes(MAX_SIZE + 1);
        checkSize(name, content.length);
        return content;
    }

    private static void checkSize(String name, long size) {
        if (size > MAX_SIZE) {
            throw new AssemblyException(name + " is larger than 1 GiB; split it");
        }
    }

    File find(String name) {
        File file = found.get(name);
        if (file == null) {
            try {
                file = search(Path.of(name));
            } catch (IOException | InvalidPathException e) {
                throw new AssemblyException("could not read '" + name + "': " + e);
            }
            found.put(name, file);
        }
        return file;
    }

    private File search(Path name) throws IOException {
        List<Path> candidates = new ArrayList<>(List.of(name));
        for (Path directory : includeDirectories) {
            candidates.add(directory.resolve(name));
        }
        for (Path candidate : candidates) {
            if (Files.isRegularFile(candidate)) {
                return new File(candidate.toString(), read(candidate));
            }
        }
        throw new AssemblyException(
                "could not find include file '" + name + "'; add its folder to the include directories (-I)");
    }
}
