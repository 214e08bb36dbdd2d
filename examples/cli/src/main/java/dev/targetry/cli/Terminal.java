package dev.targetry.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.targetry.triple.text.Printable;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;

/** The three standard streams. Text is UTF-8, and lines never carry control characters. */
final class Terminal {
    /** Standard output cannot take any more. */
    static final class Unwritable extends RuntimeException {
        private static final long serialVersionUID = 1;

        Unwritable(IOException cause) {
            super(cause.getMessage(), cause);
        }

        /** Java reports EPIPE only in words. */
        boolean isClosedPipe() {
            return String.valueOf(getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
        }
    }

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;

    Terminal(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = new BufferedOutputStream(out, 1 << 16);
        this.err = new PrintStream(err, false, UTF_8);
    }

    InputStream in() {
        return in;
    }

    /** Prints a line to standard output, with its control characters escaped. */
    void println(String line) {
        print(Printable.escape(line) + "\n");
    }

    /** Prints text that is known to be safe, such as help. */
    void print(String text) {
        write(text.getBytes(UTF_8));
    }

    void write(byte[] bytes) {
        try {
            out.write(bytes);
        } catch (IOException e) {
            throw new Unwritable(e);
        }
    }

    void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new Unwritable(e);
        }
    }

    /** Prints a line to standard error, with its control characters escaped. */
    void diagnose(String line) {
        printError(Printable.escape(line) + "\n");
    }

    /** Prints text that is known to be safe to standard error, such as a progress line. */
    void printError(String text) {
        err.writeBytes(text.getBytes(UTF_8));
        err.flush();
    }
}
