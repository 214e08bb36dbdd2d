package dev.targetry.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.targetry.testsupport.Processes.Result;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** Runs the command inside the test's JVM. */
final class Invocation {
    private Invocation() {}

    static Result run(Object... words) {
        return feed("", words);
    }

    static Result feed(String input, Object... words) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var terminal = new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
        int status =
                new Cli(terminal).run(Arrays.stream(words).map(Object::toString).toArray(String[]::new));
        return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
