package dev.targetry.amdgpu.abi;

import static dev.targetry.amdgpu.abi.MessagePackFormat.ARRAY16;
import static dev.targetry.amdgpu.abi.MessagePackFormat.BIN8;
import static dev.targetry.amdgpu.abi.MessagePackFormat.EXT8;
import static dev.targetry.amdgpu.abi.MessagePackFormat.FALSE;
import static dev.targetry.amdgpu.abi.MessagePackFormat.FIXARRAY;
import static dev.targetry.amdgpu.abi.MessagePackFormat.FIXEXT1;
import static dev.targetry.amdgpu.abi.MessagePackFormat.FIXMAP;
import static dev.targetry.amdgpu.abi.MessagePackFormat.FIXSTR;
import static dev.targetry.amdgpu.abi.MessagePackFormat.FLOAT32;
import static dev.targetry.amdgpu.abi.MessagePackFormat.INT8;
import static dev.targetry.amdgpu.abi.MessagePackFormat.MAP16;
import static dev.targetry.amdgpu.abi.MessagePackFormat.NEGATIVE_FIXINT;
import static dev.targetry.amdgpu.abi.MessagePackFormat.NIL;
import static dev.targetry.amdgpu.abi.MessagePackFormat.STR8;
import static dev.targetry.amdgpu.abi.MessagePackFormat.TRUE;
import static dev.targetry.amdgpu.abi.MessagePackFormat.UINT8;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads MessagePack one value at a time. Only {@link #readString()} allocates, nothing recurses, and no size is
 * returned that the remaining bytes could not hold, so a caller may allocate by it. Every method throws {@link
 * MessagePackException} for data that is cut short or of another kind.
 */
public final class MessagePackReader {
    /** The kinds of value. */
    public enum Kind {
        /** No value. */
        NIL,
        /** True or false. */
        BOOLEAN,
        /** A signed or unsigned integer. */
        INTEGER,
        /** A floating-point number. */
        FLOAT,
        /** UTF-8 text. */
        STRING,
        /** Bytes. */
        BINARY,
        /** A size, then that many values. */
        ARRAY,
        /** A size, then that many keys, each followed by its value. */
        MAP,
        /** A type of the application's own. */
        EXTENSION
    }

    private static final @Nullable Kind[] KINDS = new Kind[256];

    /** For each first byte, the length of the size or number that follows it. */
    private static final byte[] FIELD_BYTES = new byte[256];

    static {
        Arrays.fill(KINDS, 0, FIXMAP, Kind.INTEGER);
        Arrays.fill(KINDS, FIXMAP, FIXARRAY, Kind.MAP);
        Arrays.fill(KINDS, FIXARRAY, FIXSTR, Kind.ARRAY);
        Arrays.fill(KINDS, FIXSTR, NIL, Kind.STRING);
        Arrays.fill(KINDS, NEGATIVE_FIXINT, 256, Kind.INTEGER);
        Arrays.fill(KINDS, FIXEXT1, STR8, Kind.EXTENSION);
        KINDS[NIL] = Kind.NIL;
        KINDS[FALSE] = Kind.BOOLEAN;
        KINDS[TRUE] = Kind.BOOLEAN;
        family(Kind.BINARY, BIN8, 1, 4);
        family(Kind.EXTENSION, EXT8, 1, 4);
        family(Kind.FLOAT, FLOAT32, 4, 8);
        family(Kind.INTEGER, UINT8, 1, 8);
        family(Kind.INTEGER, INT8, 1, 8);
        family(Kind.STRING, STR8, 1, 4);
        family(Kind.ARRAY, ARRAY16, 2, 4);
        family(Kind.MAP, MAP16, 2, 4);
    }

    private final byte[] data;
    private final int start;
    private final int end;
    private int position;

    /** Reads {@code length} bytes of {@code data} from {@code offset}, without copying them. */
    public MessagePackReader(byte[] data, int offset, int length) {
        this.data = data;
        this.start = Objects.checkFromIndexSize(offset, length, data.length);
        this.end = offset + length;
        this.position = offset;
    }

    private static void family(Kind kind, int first, int narrowest, int widest) {
        int format = first;
        for (int bytes = narrowest; bytes <= widest; bytes *= 2) {
            KINDS[format] = kind;
            FIELD_BYTES[format++] = (byte) bytes;
        }
    }

    /** Returns how many bytes have been read. */
    public int offset() {
        return position - start;
    }

    /** Returns the kind of the next value. */
    public Kind peek() {
        if (position >= end) {
            throw cutShort();
        }
        Kind kind = KINDS[data[position] & 0xff];
        if (kind == null) {
            throw new MessagePackException(offset(), "the byte 0xc1 starts no MessagePack value");
        }
        return kind;
    }

    /** Returns the next value, which must be true or false. */
    public boolean readBoolean() {
        expect(Kind.BOOLEAN);
        return data[position++] == (byte) TRUE;
    }

    /** Returns the next value, which must be an integer; one of 2<sup>63</sup> or more comes back negative. */
    public long readLong() {
        expect(Kind.INTEGER);
        int format = data[position] & 0xff;
        int bytes = FIELD_BYTES[format];
        if (bytes == 0) {
            return data[position++];
        }
        long value = field(bytes);
        position += 1 + bytes;
        int unused = Long.SIZE - Byte.SIZE * bytes;
        return format >= INT8 ? value << unused >> unused : value;
    }

    /** Returns the next value, which must be a string. */
    public String readString() {
        int length = readSize(expect(Kind.STRING));
        position += length;
        return new String(data, position - length, length, UTF_8);
    }

    /** Reads a string without allocating, and returns what it stands for among {@code keys}, or null. */
    public <T> @Nullable T readKey(MessagePackKeys<T> keys) {
        int length = readSize(expect(Kind.STRING));
        position += length;
        return keys.find(data, position - length, position);
    }

    /** Enters an array, and returns how many values follow. */
    public int readArraySize() {
        return readSize(expect(Kind.ARRAY));
    }

    /** Enters a map, and returns how many pairs of a key and a value follow. */
    public int readMapSize() {
        return readSize(expect(Kind.MAP));
    }

    /** Passes over the next value, with all that it contains, however deep. */
    public void skip() {
        for (long pending = 1; pending > 0; pending--) {
            Kind kind = peek();
            if (kind == Kind.MAP) {
                pending += 2L * readSize(kind);
            } else if (kind == Kind.ARRAY) {
                pending += readSize(kind);
            } else if (kind == Kind.STRING || kind == Kind.BINARY || kind == Kind.EXTENSION) {
                int length = readSize(kind);
                position += length;
            } else {
                int length = 1 + FIELD_BYTES[data[position] & 0xff];
                require(length);
                position += length;
            }
        }
    }

    private Kind expect(Kind wanted) {
        Kind found = peek();
        if (found != wanted) {
            String cause = "expected a MessagePack " + wanted.name().toLowerCase(Locale.ROOT) + ", found "
                    + found.name().toLowerCase(Locale.ROOT);
            throw new MessagePackException(offset(), cause);
        }
        return found;
    }

    /** Reads the head of a value of variable length: its count of bytes, values or pairs. */
    private int readSize(Kind kind) {
        int format = data[position] & 0xff;
        int bytes = FIELD_BYTES[format];
        long size;
        if (kind == Kind.EXTENSION) {
            size = 1 + (bytes > 0 ? field(bytes) : 1 << (format - FIXEXT1)); // a type byte comes first
        } else {
            size = bytes > 0 ? field(bytes) : format & (kind == Kind.STRING ? 0x1f : 0x0f);
        }
        require(1 + bytes + (kind == Kind.MAP ? 2 * size : size));
        position += 1 + bytes;
        return (int) size;
    }

    /** The big-endian number after the current value's first byte. */
    private long field(int bytes) {
        require(1L + bytes);
        long value = 0;
        for (int i = 1; i <= bytes; i++) {
            value = value << Byte.SIZE | (data[position + i] & 0xff);
        }
        return value;
    }

    private void require(long bytes) {
        if (bytes > end - position) {
            throw cutShort();
        }
    }

    private MessagePackException cutShort() {
        return new MessagePackException(offset(), "a MessagePack value runs past the end of its data");
    }
}
