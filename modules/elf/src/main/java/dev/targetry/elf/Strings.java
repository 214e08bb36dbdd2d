package dev.targetry.elf;

import java.nio.charset.StandardCharsets;

/** A string table, read once. */
final class Strings {
    /**
     * Names may share their tails, so a small table can spell out far more text than it holds. Real files stay within a
     * few times the table's size.
     */
    private static final int MAX_EXPANSION = 64;

    private static final int FREE_BYTES = 16 << 20;

    private final ByteRange range;
    private final byte[] bytes;
    private long budget;

    Strings(ByteRange range) {
        this.range = range;
        this.bytes = range.toByteArray();
        this.budget = FREE_BYTES + (long) MAX_EXPANSION * bytes.length;
    }

    String at(int offset) {
        if (offset == 0) {
            return "";
        }
        for (int end = offset; end >= 0 && end < bytes.length; end++) {
            if (bytes[end] == 0) {
                budget -= end - offset;
                if (budget < 0) {
                    throw range.error(0, "the names are over " + MAX_EXPANSION + " times as long as their table");
                }
                return new String(bytes, offset, end - offset, StandardCharsets.UTF_8);
            }
        }
        throw range.error(0, "a name at " + Integer.toUnsignedString(offset) + " runs past the end of its table");
    }
}
