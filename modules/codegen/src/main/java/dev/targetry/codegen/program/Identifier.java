package dev.targetry.codegen.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.targetry.codegen.spi.Name;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An interned name, and the symbol that it stands for at present. */
public final class Identifier implements Name {
    /** Up to this many bytes, a key never overflows and so tells names apart by itself. */
    private static final int LONGEST_EXACT_KEY = 7;

    final long key;
    private final byte[] bytes;
    private final int index;
    private @Nullable String text;

    @Nullable
    DraftSymbol symbol;

    Identifier(byte[] bytes, long key, int index) {
        this.key = key;
        this.bytes = bytes;
        this.index = index;
    }

    @Override
    public String text() {
        if (text == null) {
            text = new String(bytes, UTF_8);
        }
        return text;
    }

    @Override
    public int index() {
        return index;
    }

    /** The symbol of this name, if anything has mentioned one. */
    public @Nullable DraftSymbol symbol() {
        return symbol;
    }

    /** Whether text with this name's key is the name. */
    boolean hasSpelling(byte[] text, int start, int end) {
        int length = bytes.length;
        return end - start == length
                && (length <= LONGEST_EXACT_KEY || Arrays.equals(bytes, 0, length, text, start, end));
    }

    /** Whether the name is that of an assembler's own label, which stays out of the symbol table. */
    boolean isTemporary() {
        return bytes.length >= 2 && bytes[0] == '.' && bytes[1] == 'L';
    }

    @Override
    public String toString() {
        return text();
    }
}
