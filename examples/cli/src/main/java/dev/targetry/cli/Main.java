package dev.targetry.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.List;

/** The process's entry point. */
public final class Main {
    private Main() {}

    /** Runs one command and exits with its status. */
    public static void main(String[] arguments) {
        if (!List.of(arguments).contains("--verbose")) {
            // Starting logback takes longer than most commands do.
            System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
            System.setProperty("slf4j.internal.verbosity", "WARN");
        }
        // No option has these types, and looking for them slows every start.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        // Not System.out, which hides a full disk and a closed pipe.
        var terminal = new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err);
        System.exit(new Cli(terminal).run(arguments));
    }
}
