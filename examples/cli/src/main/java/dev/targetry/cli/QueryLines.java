package dev.targetry.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads one query per line of standard input, in bounded memory. */
final class QueryLines {
    static final int MAX_LENGTH = 1 << 16;

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Terminal terminal;
    private final Reader reader;
    private final char[] buffer = new char[8192];
    private final StringBuilder line = new StringBuilder();
    private int position;
    private int limit;
    private long newlines;
    private long number;

    QueryLines(Terminal terminal) {
        this.terminal = terminal;
        this.reader = new InputStreamReader(terminal.in(), UTF_8);
    }

    /** Returns the next line that is not blank, stripped; one that is too long is cut just past the limit. */
    @Nullable
    String next() throws IOException {
        for (int c = 0; c >= 0; ) {
            line.setLength(0);
            number = newlines + 1;
            while ((c = read()) >= 0 && c != '\n' && c != '\r') {
                if (c != BYTE_ORDER_MARK && line.length() <= MAX_LENGTH) {
                    line.append(Character.isSpaceChar(c) ? ' ' : (char) c);
                }
            }
            newlines += c == '\n' ? 1 : 0;
            String query = line.length() > MAX_LENGTH
                    ? line.toString()
                    : line.toString().strip();
            if (!query.isEmpty()) {
                return query;
            }
        }
        return null;
    }

    /** Returns the number of the line that {@link #next} gave last. */
    long number() {
        return number;
    }

    private int read() throws IOException {
        if (position == limit) {
            // The other side may be waiting for its answer before it asks again.
            terminal.flush();
            position = 0;
            limit = reader.read(buffer);
        }
        return limit < 0 ? -1 : buffer[position++];
    }
}
