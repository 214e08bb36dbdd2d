package dev.targetry.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.ParameterException;

/** What the user is told about something that went wrong, and the exit status that goes with it. */
record Failure(String message, Status status) {
    static Failure of(@Nullable Throwable thrown) {
        LoggerFactory.getLogger(Failure.class).debug("The command failed", thrown);
        if (thrown instanceof IllegalArgumentException
                && thrown.getClass().getName().startsWith("dev.targetry.")) {
            return new Failure(String.valueOf(thrown.getMessage()), Status.FAILED);
        }
        return new Failure(describe(thrown), Status.UNUSABLE);
    }

    private static String describe(@Nullable Throwable thrown) {
        if (thrown instanceof FileSystemException e && e.getReason() == null) {
            return e.getFile() + ": " + reason(e);
        }
        if (thrown instanceof IOException
                || thrown instanceof InvalidPathException
                || thrown instanceof ParameterException) {
            return String.valueOf(thrown.getMessage());
        }
        if (thrown instanceof OutOfMemoryError) {
            return "out of memory; give Java more, for example with TARGETRY_OPTS=-Xmx4g";
        }
        return "internal error, in Targetry or a plugin: " + thrown + "; --verbose shows where";
    }

    /** Returns why a file operation failed. The JDK leaves the commonest causes to the exception's type. */
    static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder; check the path";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof FileAlreadyExistsException) {
            return "it exists already";
        }
        String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
        return reason != null ? reason : e.getClass().getSimpleName();
    }
}
