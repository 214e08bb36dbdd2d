package dev.targetry.amdgpu.abi;

import static dev.targetry.amdgpu.abi.MessagePackFormat.ARRAY16;
import static dev.targetry.amdgpu.abi.MessagePackFormat.FALSE;
import static dev.targetry.amdgpu.abi.MessagePackFormat.FIXARRAY;
import static dev.targetry.amdgpu.abi.MessagePackFormat.FIXMAP;
import static dev.targetry.amdgpu.abi.MessagePackFormat.FIXSTR;
import static dev.targetry.amdgpu.abi.MessagePackFormat.FLOAT32;
import static dev.targetry.amdgpu.abi.MessagePackFormat.FLOAT64;
import static dev.targetry.amdgpu.abi.MessagePackFormat.INT8;
import static dev.targetry.amdgpu.abi.MessagePackFormat.MAP16;
import static dev.targetry.amdgpu.abi.MessagePackFormat.NIL;
import static dev.targetry.amdgpu.abi.MessagePackFormat.STR8;
import static dev.targetry.amdgpu.abi.MessagePackFormat.TRUE;
import static dev.targetry.amdgpu.abi.MessagePackFormat.UINT8;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Writes MessagePack, each integer and size in the shortest format that holds it. */
public final class MessagePackWriter {
    private byte[] data = new byte[1024];
    private int size;

    /** Starts with no bytes. */
    public MessagePackWriter() {}

    /** Writes the absence of a value. */
    public void writeNil() {
        head(NIL, 0, 0);
    }

    /** Writes true or false. */
    public void writeBoolean(boolean value) {
        head(value ? TRUE : FALSE, 0, 0);
    }

    /** Writes a signed integer. */
    public void writeLong(long value) {
        if (value >= 0) {
            writeUnsigned(value);
        } else if (value >= -32) {
            head((int) value, 0, 0);
        } else {
            int step = widthStep(~value << 1);
            head(INT8 + step, 1 << step, value);
        }
    }

    /** Writes all 64 bits of {@code value} as an integer without a sign. */
    public void writeUnsigned(long value) {
        if (value >>> 7 == 0) {
            head((int) value, 0, 0);
        } else {
            int step = widthStep(value);
            head(UINT8 + step, 1 << step, value);
        }
    }

    /** Writes a number in single precision. */
    public void writeFloat(float value) {
        head(FLOAT32, Float.BYTES, Float.floatToRawIntBits(value));
    }

    /** Writes a number in double precision. */
    public void writeDouble(double value) {
        head(FLOAT64, Double.BYTES, Double.doubleToRawLongBits(value));
    }

    /** Writes text as UTF-8. */
    public void writeString(String value) {
        byte[] bytes = value.getBytes(UTF_8);
        if (bytes.length < 32) {
            head(FIXSTR | bytes.length, 0, 0);
        } else {
            int step = widthStep(bytes.length);
            head(STR8 + step, 1 << step, bytes.length);
        }
        reserve(bytes.length);
        System.arraycopy(bytes, 0, data, size, bytes.length);
        size += bytes.length;
    }

    /** Starts an array; {@code count} values must follow. */
    public void writeArraySize(int count) {
        container(FIXARRAY, ARRAY16, count);
    }

    /** Starts a map; {@code count} pairs of a key and a value must follow. */
    public void writeMapSize(int count) {
        container(FIXMAP, MAP16, count);
    }

    /** Returns a copy of all that was written. */
    public byte[] toByteArray() {
        return Arrays.copyOf(data, size);
    }

    private void container(int fixed, int sixteenBit, int count) {
        if (count < 16) {
            head(fixed | count, 0, 0);
        } else if (count <= 0xffff) {
            head(sixteenBit, 2, count);
        } else {
            head(sixteenBit + 1, 4, count);
        }
    }

    /** 0, 1, 2 or 3 for a value that needs 1, 2, 4 or 8 bytes. */
    private static int widthStep(long unsigned) {
        return unsigned >>> 8 == 0 ? 0 : unsigned >>> 16 == 0 ? 1 : unsigned >>> 32 == 0 ? 2 : 3;
    }

    private void head(int format, int fieldBytes, long field) {
        reserve(1 + fieldBytes);
        data[size++] = (byte) format;
        for (int i = fieldBytes - 1; i >= 0; i--) {
            data[size++] = (byte) (field >> (Byte.SIZE * i));
        }
    }

    private void reserve(int bytes) {
        if (bytes > data.length - size) {
            data = Arrays.copyOf(data, Math.max(Math.addExact(size, bytes), 2 * data.length));
        }
    }
}
