package dev.targetry.elf;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;

/**
 * A window on a file or a buffer, of any length. Nothing is read until it is asked for, and nothing outside the window
 * can be read: an offset or a length taken from damaged input ends in an {@link ElfFormatException}. Ranges are
 * immutable and can be shared by threads. A failure of the file underneath is an {@link UncheckedIOException}.
 */
public final class ByteRange {
    /** The most bytes that one {@link #read} takes from a file into memory: 256 MiB. */
    public static final int MAX_READ = 256 << 20;

    /** Bytes that can be read in any order. Implement it to read from something other than a file or a buffer. */
    @FunctionalInterface
    public interface Source {
        /**
         * Reads bytes that are known to lie within the source.
         *
         * @param position where they start
         * @param length how many there are
         * @return a buffer whose position is zero and whose limit is {@code length}
         * @throws IOException if they cannot be read
         */
        ByteBuffer read(long position, int length) throws IOException;
    }

    private final String name;
    private final Source source;
    private final long start;
    private final long size;

    private ByteRange(String name, Source source, long start, long size) {
        this.name = name;
        this.source = source;
        this.start = start;
        this.size = size;
    }

    /** Returns the first {@code size} bytes of a source, called {@code name} in messages. */
    public static ByteRange of(String name, Source source, long size) {
        return new ByteRange(name, source, 0, size);
    }

    /** Returns the remaining bytes of a buffer, which are not copied, called {@code name} in messages. */
    public static ByteRange of(String name, ByteBuffer buffer) {
        ByteBuffer bytes = buffer.slice();
        return of(name, (position, length) -> bytes.slice((int) position, length), bytes.remaining());
    }

    /**
     * Covers a whole file. The caller keeps the channel open while the range is in use, and closes it.
     *
     * @param name what messages call the file
     * @param channel the open file
     * @return the file's bytes
     * @throws IOException if its size cannot be read
     */
    public static ByteRange of(String name, FileChannel channel) throws IOException {
        return of(name, new FileSource(name, channel), channel.size());
    }

    /** Returns what messages call the file or buffer. */
    public String name() {
        return name;
    }

    /** Returns where this range starts in its file or buffer. */
    public long start() {
        return start;
    }

    /** Returns the number of bytes. */
    public long size() {
        return size;
    }

    /** Returns whether {@code length} bytes at {@code offset} lie within this range. */
    public boolean contains(long offset, long length) {
        return offset >= 0 && length >= 0 && offset <= size && length <= size - offset;
    }

    /**
     * Narrows the window.
     *
     * @param offset where the part starts within this range
     * @param length its size
     * @param what what it holds, for the message if it does not fit
     * @return the part
     */
    public ByteRange slice(long offset, long length, String what) {
        requireWithin(offset, length, what);
        return new ByteRange(name, source, start + offset, length);
    }

    /** Returns the same bytes as a file of their own, such as a member of an archive, whose offsets start at zero. */
    public ByteRange asFile(String fileName) {
        return of(fileName, (position, length) -> source.read(start + position, length), size);
    }

    /**
     * Reads a part.
     *
     * @param offset where the part starts within this range
     * @param length its size, at most {@link #MAX_READ}
     * @param what what it holds, for the message if it does not fit
     * @return a little-endian buffer at position zero, which may share its bytes with the source and must not be changed
     */
    public ByteBuffer read(long offset, long length, String what) {
        requireWithin(offset, length, what);
        if (length > MAX_READ) {
            throw error(offset, what + " has " + length + " bytes, and the limit is " + MAX_READ);
        }
        try {
            return source.read(start + offset, (int) length).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a copy of the whole range, which may hold at most {@link #MAX_READ} bytes. */
    public byte[] toByteArray() {
        ByteBuffer buffer = read(0, size, "the data");
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        return bytes;
    }

    /** Returns the name and the position in the file of an offset within this range, as messages give them. */
    public String place(long offset) {
        return name + ": offset 0x" + Long.toHexString(start + offset);
    }

    ElfFormatException error(long offset, String cause) {
        return new ElfFormatException(place(offset) + ": " + cause);
    }

    private void requireWithin(long offset, long length, String what) {
        if (!contains(offset, length)) {
            throw error(
                    offset,
                    what + " needs " + Long.toUnsignedString(length) + " bytes, but the data ends at 0x"
                            + Long.toHexString(start + size) + "; the file is truncated or damaged");
        }
    }

    /** Reads rather than maps, so that memory use stays flat and a file that shrinks is an ordinary error. */
    private record FileSource(String name, FileChannel channel) implements Source {
        @Override
        public ByteBuffer read(long position, int length) throws IOException {
            ByteBuffer buffer = ByteBuffer.allocate(length);
            while (buffer.hasRemaining()) {
                if (channel.read(buffer, position + buffer.position()) < 0) {
                    throw new EOFException(name + ": the file became shorter while it was being read");
                }
            }
            return buffer.flip();
        }
    }
}
