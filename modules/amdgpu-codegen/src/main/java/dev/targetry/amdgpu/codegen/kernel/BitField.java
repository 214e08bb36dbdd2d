package dev.targetry.amdgpu.codegen.kernel;

import dev.targetry.amdgpu.abi.DescriptorField;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.codegen.spi.FixupKind;

/**
 * An unsigned field of a little-endian structure, whose value may have to wait for layout.
 *
 * @param name what the source calls the value, for messages
 * @param offset the byte that {@code shift} counts from
 * @param maximum the largest value: all the field's bits
 */
public record BitField(String name, int offset, int shift, long maximum) implements FixupKind {
    static BitField of(String name, DescriptorField field) {
        return new BitField(name, field.offset(), field.shift(), field.maximum());
    }

    /** Puts a number in {@code structure}, or leaves a fixup for it; that structure must be the next thing emitted. */
    public void store(Expression value, byte[] structure, Emitter out) {
        if (value instanceof Expression.Constant constant) {
            int at = offset;
            for (long bits = encode(constant.value()); bits != 0; bits >>>= Byte.SIZE) {
                structure[at++] |= (byte) bits;
            }
        } else {
            out.fixup(offset, this, value);
        }
    }

    @Override
    public int size() {
        return (shift + Long.bitCount(maximum) + Byte.SIZE - 1) / Byte.SIZE;
    }

    @Override
    public boolean isPcRelative() {
        return false;
    }

    @Override
    public long encode(long value) {
        return checked(name, value, maximum) << shift;
    }

    /** Returns {@code value}, which has to lie from 0 to {@code maximum}. */
    public static long checked(String name, long value, long maximum) {
        if (Long.compareUnsigned(value, maximum) > 0) {
            throw new AssemblyException(
                    "value out of range: " + name + " is " + value + ", and must be from 0 to " + maximum);
        }
        return value;
    }
}
