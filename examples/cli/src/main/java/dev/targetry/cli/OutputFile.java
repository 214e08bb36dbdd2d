package dev.targetry.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a file whole or not at all, so that a failed run leaves an earlier one untouched. */
final class OutputFile {
    private OutputFile() {}

    static void write(Path path, byte[] contents) throws IOException {
        try {
            if (!Files.exists(path)) {
                replace(path, contents);
            } else if (Files.isRegularFile(path)) {
                replace(path.toRealPath(), contents);
            } else {
                // A device or a pipe, such as /dev/null, must stay what it is.
                Files.write(path, contents);
            }
        } catch (IOException e) {
            throw new IOException(path + ": cannot write: " + Failure.reason(e), e);
        }
    }

    private static void replace(Path path, byte[] contents) throws IOException {
        // Not createTempFile: it starts SecureRandom, and makes a file that only its owner can read.
        Path draft = path.resolveSibling(".targetry-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
        try {
            Files.write(draft, contents, CREATE_NEW);
            Files.move(draft, path, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
