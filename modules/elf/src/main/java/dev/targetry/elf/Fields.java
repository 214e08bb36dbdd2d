package dev.targetry.elf;

import java.nio.ByteBuffer;

/** Reads the fields of ELF records in order, from bytes that are known to hold them. */
record Fields(ByteBuffer bytes, ElfClass elfClass) {
    boolean hasRemaining() {
        return bytes.hasRemaining();
    }

    int u8() {
        return Byte.toUnsignedInt(bytes.get());
    }

    int u16() {
        return Short.toUnsignedInt(bytes.getShort());
    }

    int i32() {
        return bytes.getInt();
    }

    long word() {
        return isWide() ? bytes.getLong() : Integer.toUnsignedLong(bytes.getInt());
    }

    long signedWord() {
        return isWide() ? bytes.getLong() : bytes.getInt();
    }

    boolean isWide() {
        return elfClass == ElfClass.ELF64;
    }
}
