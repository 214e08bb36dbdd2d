package dev.targetry.objectwriter;

import dev.targetry.elf.Elf;
import org.jspecify.annotations.Nullable;

/** A section of the file being written, whose header is filled in step by step. */
final class OutputSection {
    final String name;
    final ByteSink bytes = new ByteSink(0);
    int type;
    long flags;
    long alignment;
    long entrySize;

    @Nullable
    OutputSection link;

    int info;
    int index;
    long address;
    long offset;

    /** The size of contents that are not in {@link #bytes}: zeros, or a table that is written after the layout. */
    long reservedSize;

    OutputSection(String name, int type, long flags, long alignment, long entrySize) {
        this.name = name;
        this.type = type;
        this.flags = flags;
        this.alignment = alignment;
        this.entrySize = entrySize;
    }

    long size() {
        return Math.max(reservedSize, bytes.size());
    }

    long fileSize() {
        return type == Elf.SHT_NOBITS ? 0 : size();
    }

    boolean has(long flag) {
        return (flags & flag) != 0;
    }

    /** Adds an input section at the end, and returns its offset. */
    long append(Section input) {
        long start = alignUp(size(), input.alignment());
        alignment = Math.max(alignment, input.alignment());
        reservedSize = start + input.size();
        if (start < 0 || reservedSize < 0) {
            throw new ObjectFileException(name + ": the section is larger than the address space");
        }
        if (input.bytes.length > 0) {
            bytes.fill(start - bytes.size(), 0).put(input.bytes);
        }
        return start;
    }

    static long alignUp(long value, long alignment) {
        return (value + alignment - 1) & -alignment;
    }
}
