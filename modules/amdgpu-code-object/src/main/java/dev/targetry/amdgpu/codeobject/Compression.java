package dev.targetry.amdgpu.codeobject;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.targetry.elf.ByteRange;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** The ways in which containers compress their contents. */
enum Compression {
    /** RFC 1950. */
    ZLIB,
    /** RFC 1951, as in a zip file. */
    DEFLATE,
    /** RFC 8878. */
    ZSTD;

    static final int ZSTD_MAGIC = 0xfd2fb528;

    private static final int BUFFER_SIZE = 1 << 16;

    /** Opens a stream whose checked exceptions all mean that the data is damaged. */
    InputStream open(ByteRange compressed) throws IOException {
        return this == ZSTD ? ZstdFrames.open(compressed) : new Inflating(compressed, this == DEFLATE);
    }

    /** Finds where a stream ends, given data that goes on after it. */
    long streamLength(ByteRange data, Input input) {
        if (this == ZSTD) {
            return ZstdFrames.length(data);
        }
        try (Inflating stream = new Inflating(data, this == DEFLATE)) {
            byte[] scratch = new byte[BUFFER_SIZE];
            for (int count = 0; count >= 0; count = stream.read(scratch)) {
                input.spend(count);
            }
            return stream.consumed();
        } catch (IOException e) {
            throw damaged(data, e);
        }
    }

    /** Returns the inflated size that a zstd frame states, or a negative number if it states none. */
    static long zstdContentSize(ByteRange frame) {
        return ZstdFrames.contentSize(frame);
    }

    static ContainerException damaged(ByteRange compressed, IOException cause) {
        return ContainerException.damaged(compressed, 0, "cannot inflate the data (" + cause.getMessage() + ")");
    }

    private static final class Inflating extends InflaterInputStream {
        Inflating(ByteRange compressed, boolean raw) {
            super(new RangeStream(compressed), new Inflater(raw), BUFFER_SIZE);
        }

        long consumed() {
            return inf.getBytesRead();
        }

        @Override
        public void close() {
            inf.end();
        }
    }

    /** A class of its own, so that the native library loads only when a zstd stream turns up. */
    private static final class ZstdFrames {
        private static final int RUN_LENGTH_BLOCK = 1;
        private static final int MAX_HEADER_SIZE = 18;

        static InputStream open(ByteRange compressed) throws IOException {
            return new ZstdInputStreamNoFinalizer(new RangeStream(compressed));
        }

        static long contentSize(ByteRange frame) {
            return Zstd.getFrameContentSize(frame.slice(0, Math.min(frame.size(), MAX_HEADER_SIZE), "a zstd frame")
                    .toByteArray());
        }

        /** Steps over the frame's header and blocks (RFC 8878, section 3.1.1) without inflating them. */
        static long length(ByteRange data) {
            int descriptor = data.read(Integer.BYTES, 1, "a zstd frame").get() & 0xff;
            boolean singleSegment = (descriptor & 0x20) != 0;
            int contentSizeBytes = descriptor >> 6 == 0 ? (singleSegment ? 1 : 0) : 1 << (descriptor >> 6);
            int dictionaryBytes = (1 << (descriptor & 3)) / 2;
            long at = Integer.BYTES + 1L + (singleSegment ? 0 : 1) + dictionaryBytes + contentSizeBytes;
            for (boolean last = false; !last; ) {
                int header = data.read(at - 1, Integer.BYTES, "a zstd block").getInt() >>> Byte.SIZE;
                last = (header & 1) != 0;
                at += 3 + (((header >> 1) & 3) == RUN_LENGTH_BLOCK ? 1 : header >> 3);
            }
            boolean hasChecksum = (descriptor & 4) != 0;
            return at + (hasChecksum ? Integer.BYTES : 0);
        }
    }
}
