package dev.targetry.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.testsupport.Processes;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.spi.ToolProvider;

/** Runs javac and jar inside the test's JVM. */
final class JdkTools {
    private JdkTools() {}

    static void run(String tool, Object... arguments) {
        var printed = new StringWriter();
        var writer = new PrintWriter(printed, true);
        String[] words = Processes.command(arguments).command().toArray(new String[0]);
        int status = ToolProvider.findFirst(tool).orElseThrow().run(writer, writer, words);
        assertThat(status).as("%s", printed).isZero();
    }
}
