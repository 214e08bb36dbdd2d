package dev.targetry.codegen.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.targetry.codegen.spi.Location;
import dev.targetry.codegen.spi.Tokens;
import dev.targetry.objectwriter.ByteSink;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lines that a directive reads as text of another language, with every byte in the column that it had. */
record RawBlock(String text, Place start) implements Tokens.RawText {
    /** Reads up to the statement that starts with a word and leaves the input there; null if the source has none. */
    static @Nullable RawBlock read(Input input, Lexer lexer, String terminator) {
        byte[] text = input.source.bytes;
        byte[] word = terminator.getBytes(UTF_8);
        Place start = new Place(input.source, input.position);
        ByteSink out = new ByteSink(1024);
        while (input.position < input.source.end) {
            int line = input.position;
            int first = Lexer.skipBlanks(text, line);
            if (text[first] == word[0]
                    && Arrays.equals(text, first, Lexer.nameEnd(text, first), word, 0, word.length)) {
                return new RawBlock(new String(out.toByteArray(), UTF_8), start);
            }
            int end = lexer.statementEnd(text, first);
            copyWithoutComments(text, line, first, end, out);
            input.position = lexer.statementAfter(text, end);
        }
        return null;
    }

    private static void copyWithoutComments(byte[] text, int line, int first, int end, ByteSink out) {
        for (int at = line; at < first; at++) {
            out.put8(text[at] == '\n' || text[at] == '\t' ? text[at] : ' ');
        }
        out.put(text, first, end - first).put8('\n');
    }

    @Override
    public Location location(int line, int column) {
        Source source = start.source();
        int at = Math.min(source.lines().lineStart(start.offset(), line), source.end - 1);
        for (int left = column; left > 0 && !Characters.endsLine(source.bytes[at]); left--) {
            at++;
        }
        return new Place(source, at);
    }
}
