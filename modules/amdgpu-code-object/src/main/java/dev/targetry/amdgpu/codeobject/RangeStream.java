package dev.targetry.amdgpu.codeobject;

import dev.targetry.elf.ByteRange;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** A range, read from its start to its end. */
final class RangeStream extends InputStream {
    private final ByteRange range;
    private long position;

    RangeStream(ByteRange range) {
        this.range = range;
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        int count = (int) Math.min(length, range.size() - position);
        if (count == 0) {
            return length == 0 ? 0 : -1;
        }
        ByteBuffer bytes = range.read(position, count, "the data");
        bytes.get(into, offset, count);
        position += count;
        return count;
    }
}
