package dev.targetry.testsupport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs child processes under a time limit, since LLVM can hang. */
public final class Processes {
    private static final Duration LIMIT = Duration.ofMinutes(5);

    private Processes() {}

    /** How a process ended, and what it printed. */
    public record Result(int status, String out, String err) {
        /** Returns the standard output, and fails the test unless the status is 0. */
        public String orFail() {
            if (status != 0) {
                throw new AssertionError("exit status " + status + "\n" + out + err);
            }
            return out;
        }
    }

    /** Returns a program of the JDK that runs the tests, such as {@code java} or {@code jlink}. */
    public static Path jdkTool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name);
    }

    /** Describes a command. Words are turned into strings, and collections are spliced in. */
    public static ProcessBuilder command(Object... words) {
        return new ProcessBuilder(Arrays.stream(words)
                .flatMap(word -> word instanceof Collection<?> many ? many.stream() : Stream.of(word))
                .map(Object::toString)
                .toList());
    }

    /** Runs a {@linkplain #command command} with empty standard input. */
    public static Result run(Object... words) {
        return feed("", command(words));
    }

    /** Runs a command with the given standard input. */
    public static Result feed(String input, ProcessBuilder command) {
        try {
            Path in = Files.writeString(Files.createTempFile("targetry", ".in"), input);
            Path out = Files.createTempFile("targetry", ".out");
            Path err = Files.createTempFile("targetry", ".err");
            try {
                command.redirectInput(in.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
                return new Result(await(command), text(out), text(err));
            } finally {
                Files.delete(in);
                Files.delete(out);
                Files.delete(err);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int await(ProcessBuilder command) throws IOException {
        Process process = command.start();
        try {
            if (!process.waitFor(LIMIT.toSeconds(), TimeUnit.SECONDS)) {
                throw new AssertionError(command.command() + " did not end within " + LIMIT);
            }
            return process.exitValue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError(e);
        } finally {
            process.destroyForcibly();
        }
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }
}
