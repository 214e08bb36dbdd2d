package dev.targetry.amdgpu.codeobject;

import dev.targetry.elf.ByteRange;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads compressed data in any order, in bounded memory and with no temporary file. The blocks inflated last are kept;
 * an earlier one is inflated again.
 */
final class Inflated implements ByteRange.Source, Closeable {
    static final long MAX_SIZE = 32L << 30;
    /** Past {@link #FREE_SIZE}, data may be this many times as large as its compressed form. */
    static final int MAX_RATIO = 500;

    private static final long FREE_SIZE = 64 << 20;
    private static final int BLOCK_SIZE = 1 << 16;
    private static final int MAX_BLOCKS = (24 << 20) / BLOCK_SIZE;
    /** An ELF file is read at its end and then at its start; with two streams, neither has to go back. */
    private static final int MAX_STREAMS = 2;

    private final Input input;
    private final ByteRange compressed;
    private final Compression compression;
    private final long size;
    private final Map<Long, byte[]> blocks = new LinkedHashMap<>(16, 0.75f, true);
    private final List<Cursor> cursors = new ArrayList<>();

    Inflated(Input input, ByteRange compressed, Compression compression, long size) {
        if (size < 0 || size > MAX_SIZE || (size > FREE_SIZE && size / MAX_RATIO > compressed.size())) {
            throw new ContainerException(
                    compressed,
                    0,
                    compressed.size() + " bytes claim to inflate to " + Long.toUnsignedString(size)
                            + "; the limits are 32 GiB and, past 64 MiB, " + MAX_RATIO
                            + " times the compressed size; it looks like a decompression bomb");
        }
        this.input = input;
        this.compressed = compressed;
        this.compression = compression;
        this.size = size;
    }

    ByteRange bytes(String name) {
        return ByteRange.of(name, this, size);
    }

    @Override
    public synchronized ByteBuffer read(long position, int length) throws IOException {
        input.spend(length);
        ByteBuffer result = ByteBuffer.allocate(length);
        while (result.hasRemaining()) {
            long at = position + result.position();
            byte[] block = block(at / BLOCK_SIZE);
            int offset = (int) (at % BLOCK_SIZE);
            result.put(block, offset, Math.min(result.remaining(), block.length - offset));
        }
        return result.flip();
    }

    private byte[] block(long index) throws IOException {
        byte[] block = blocks.get(index);
        if (block != null) {
            return block;
        }
        Cursor cursor = cursorAtOrBefore(index);
        do {
            block = cursor.advance();
        } while (cursor.next <= index);
        return block;
    }

    private Cursor cursorAtOrBefore(long index) throws IOException {
        Cursor nearest = null;
        for (Cursor cursor : cursors) {
            if (cursor.next <= index && (nearest == null || cursor.next > nearest.next)) {
                nearest = cursor;
            }
        }
        if (nearest == null) {
            if (cursors.size() == MAX_STREAMS) {
                cursors.remove(0).stream.close();
            }
            nearest = new Cursor(compression.open(compressed));
            cursors.add(nearest);
            input.opened(this);
        }
        return nearest;
    }

    /** Frees the memory. Reading again starts afresh. */
    @Override
    public synchronized void close() throws IOException {
        input.closed(this);
        input.spareBlocks.addAll(blocks.values());
        blocks.clear();
        while (!cursors.isEmpty()) {
            cursors.remove(0).stream.close();
        }
    }

    /** A stream, and the block that it will give next. */
    private final class Cursor {
        final InputStream stream;
        long next;

        Cursor(InputStream stream) {
            this.stream = stream;
        }

        byte[] advance() throws IOException {
            long remaining = size - next * BLOCK_SIZE;
            int length = (int) Math.min(BLOCK_SIZE, remaining);
            byte[] block = freeBlock();
            input.spend(length);
            boolean last = remaining == length;
            try {
                if (stream.readNBytes(block, 0, length) < length || (last && stream.read() >= 0)) {
                    throw ContainerException.damaged(
                            compressed, 0, "the data does not inflate to the " + size + " bytes that it claims");
                }
            } catch (IOException e) {
                throw Compression.damaged(compressed, e);
            }
            if (last) {
                // A zstd stream holds a window of up to 128 MiB.
                cursors.remove(this);
                stream.close();
            }
            blocks.put(next++, block);
            return block;
        }

        private byte[] freeBlock() {
            if (blocks.size() < MAX_BLOCKS) {
                byte[] spare = input.spareBlocks.poll();
                return spare != null ? spare : new byte[BLOCK_SIZE];
            }
            Iterator<byte[]> byAge = blocks.values().iterator();
            byte[] oldest = byAge.next();
            byAge.remove();
            return oldest;
        }
    }
}
