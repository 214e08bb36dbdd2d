package dev.targetry.objectwriter;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;

/**
 * A growing array of little-endian output. Each {@code put} appends the low bytes of its argument and returns this
 * sink. It is for one thread at a time.
 */
public final class ByteSink {
    /** The most that a sink, and so a section or a file, can hold: 1 GiB. More is an {@link ObjectFileException}. */
    public static final int MAX_SIZE = 1 << 30;

    private byte[] bytes;
    private int size;

    /** Creates an empty sink. */
    public ByteSink() {
        this(64);
    }

    /** Creates an empty sink with room for this many bytes. */
    public ByteSink(long capacity) {
        bytes = new byte[checkedSize(capacity)];
    }

    /** Returns the number of bytes written. */
    public int size() {
        return size;
    }

    /** Appends one byte. */
    public ByteSink put8(int value) {
        int at = extend(1);
        bytes[at] = (byte) value;
        return this;
    }

    /** Appends two bytes. */
    public ByteSink put16(int value) {
        return put(value, 2);
    }

    /** Appends four bytes. */
    public ByteSink put32(int value) {
        int at = extend(4);
        byte[] array = bytes;
        array[at] = (byte) value;
        array[at + 1] = (byte) (value >> 8);
        array[at + 2] = (byte) (value >> 16);
        array[at + 3] = (byte) (value >> 24);
        return this;
    }

    /** Appends eight bytes. */
    public ByteSink put64(long value) {
        return put32((int) value).put32((int) (value >> 32));
    }

    /** Appends {@code width} bytes, at most eight. */
    public ByteSink put(long value, int width) {
        set(extend(width), value, width);
        return this;
    }

    /** Appends an array. */
    public ByteSink put(byte[] source) {
        return put(source, 0, source.length);
    }

    /** Appends part of an array. */
    public ByteSink put(byte[] source, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, source.length);
        int at = extend(length);
        System.arraycopy(source, offset, bytes, at, length);
        return this;
    }

    /** Appends what another sink holds. */
    public ByteSink put(ByteSink source) {
        return put(source, 0, source.size);
    }

    /** Appends part of what another sink holds. */
    public ByteSink put(ByteSink source, int offset, int length) {
        Objects.checkFromToIndex(offset, offset + length, source.size);
        return put(source.bytes, offset, length);
    }

    /** Appends text as UTF-8, and a zero byte. */
    public ByteSink putCString(String text) {
        return put(text.getBytes(StandardCharsets.UTF_8)).put8(0);
    }

    /** Appends an unsigned number as LEB128 (DWARF 5, section 7.6). */
    public ByteSink putUleb128(long value) {
        long rest = value;
        for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
            put8((int) rest | 0x80);
        }
        return put8((int) rest);
    }

    /** Appends a signed number as LEB128 (DWARF 5, section 7.6). */
    public ByteSink putSleb128(long value) {
        long rest = value;
        for (; rest < -0x40 || rest >= 0x40; rest >>= 7) {
            put8((int) rest | 0x80);
        }
        return put8((int) rest & 0x7f);
    }

    /** Appends {@code count} copies of one byte. */
    public ByteSink fill(long count, int value) {
        int at = extend(checkedSize(count));
        Arrays.fill(bytes, at, size, (byte) value);
        return this;
    }

    /** Appends zeros until the size is a multiple of {@code alignment}, a power of two. */
    public ByteSink alignTo(long alignment) {
        return fill(-size & (alignment - 1), 0);
    }

    /** Returns the unsigned value of {@code width} bytes, at most eight, that were written at an offset. */
    public long get(int offset, int width) {
        Objects.checkFromIndexSize(offset, width, size);
        long value = 0;
        for (int i = width - 1; i >= 0; i--) {
            value = (value << 8) | (bytes[offset + i] & 0xff);
        }
        return value;
    }

    /** Replaces {@code width} bytes, at most eight, that were written at an offset. */
    public void set(int offset, long value, int width) {
        Objects.checkFromIndexSize(offset, width, size);
        for (int i = 0; i < width; i++) {
            bytes[offset + i] = (byte) (value >> (8 * i));
        }
    }

    /** Forgets all but the first {@code newSize} bytes. */
    public void truncate(int newSize) {
        size = Objects.checkIndex(newSize, size + 1);
    }

    /** Returns a copy of the bytes written. */
    public byte[] toByteArray() {
        return Arrays.copyOf(bytes, size);
    }

    /** Gives the bytes away, without a copy if the capacity was exact. The sink must not be used again. */
    byte[] release() {
        return size == bytes.length ? bytes : toByteArray();
    }

    /** Makes room at the end and returns its offset. It may replace the array, so call it before reading the field. */
    private int extend(int count) {
        int at = size;
        if (count > bytes.length - at) {
            int needed = checkedSize((long) at + count);
            bytes = Arrays.copyOf(bytes, (int) Math.min(MAX_SIZE, Math.max(needed, 2L * bytes.length)));
        }
        size = at + count;
        return at;
    }

    static int checkedSize(long size) {
        if (size < 0 || size > MAX_SIZE) {
            throw new ObjectFileException(
                    "the output needs " + Long.toUnsignedString(size) + " bytes, and the limit is 1 GiB");
        }
        return (int) size;
    }
}
