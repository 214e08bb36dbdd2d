package dev.targetry.riscv;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.spi.FixupKind;

/** The immediate fields that can wait for a label (RISC-V Unprivileged ISA, "Immediate Encoding Variants"). */
enum Field implements FixupKind {
    LOW_I,
    LOW_S,
    HIGH,
    PCREL_HIGH,
    BRANCH,
    JUMP,
    /** An {@code auipc} and the {@code jalr} after it. */
    CALL;

    @Override
    public int size() {
        return this == CALL ? 8 : 4;
    }

    @Override
    public boolean isPcRelative() {
        return this != LOW_I && this != LOW_S && this != HIGH;
    }

    @Override
    public long encode(long v) {
        if (this == BRANCH || this == JUMP) {
            long reach = this == BRANCH ? 1 << 12 : 1 << 20;
            if (inRange(v, -reach, reach - 2) % 2 != 0) {
                throw new AssemblyException("a jump goes an even number of bytes, not " + v);
            }
        }
        return switch (this) {
            case LOW_I -> bits(v, 11, 0) << 20;
            case LOW_S -> bits(v, 11, 5) << 25 | bits(v, 4, 0) << 7;
            case HIGH, PCREL_HIGH -> bits(v + 0x800, 31, 12) << 12;
            case BRANCH -> bits(v, 12, 12) << 31 | bits(v, 10, 5) << 25 | bits(v, 4, 1) << 8 | bits(v, 11, 11) << 7;
            case JUMP -> bits(v, 20, 20) << 31 | bits(v, 10, 1) << 21 | bits(v, 11, 11) << 20 | bits(v, 19, 12) << 12;
            case CALL -> HIGH.encode(v) | LOW_I.encode(v) << 32;
        };
    }

    static long inRange(long value, long min, long max) {
        if (value < min || value > max) {
            throw new AssemblyException(value + " is out of range; it must be from " + min + " to " + max);
        }
        return value;
    }

    private static long bits(long value, int high, int low) {
        return (value >> low) & ((1L << (high - low + 1)) - 1);
    }
}
