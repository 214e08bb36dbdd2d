package dev.targetry.amdgpu.codeobject;

import dev.targetry.elf.ByteRange;
import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfClass;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Searches a host's data for code objects and bundles. Programs that handle these formats hold their magic numbers too,
 * so a find counts only if the fields after the magic make sense.
 */
final class EmbeddedCode {
    private static final int CHUNK_SIZE = 1 << 16;
    /** As much as the checks look at; all real containers are longer. */
    private static final int HEAD_SIZE = 64;

    private EmbeddedCode() {}

    static void readAll(ByteRange data, FatBinary containers) throws IOException {
        for (long at = 0; at <= data.size() - HEAD_SIZE; ) {
            byte[] chunk = data.slice(at, Math.min(CHUNK_SIZE, data.size() - at), "data")
                    .toByteArray();
            // Chunks overlap, since a magic number may straddle two.
            long next = at + chunk.length - (Integer.BYTES - 1);
            for (int found = findMagic(chunk, 0); found >= 0; ) {
                long start = at + found;
                long length = startsContainer(data, start)
                        ? containers.read(data.slice(start, data.size() - start, "data"))
                        : 1;
                next = Math.max(next, start + length);
                found = findMagic(chunk, (int) Math.min(chunk.length, found + length));
            }
            at = next;
        }
    }

    private static int findMagic(byte[] chunk, int from) {
        int window = 0;
        for (int i = from; i < chunk.length; i++) {
            window = (window >>> Byte.SIZE) | (chunk[i] << 24);
            if (window == Elf.MAGIC || window == Format.CCOB || window == Format.BUNDLE_START) {
                return i - (Integer.BYTES - 1);
            }
        }
        return -1;
    }

    private static boolean startsContainer(ByteRange data, long offset) {
        if (!data.contains(offset, HEAD_SIZE)) {
            return false;
        }
        ByteBuffer head = data.read(offset, HEAD_SIZE, "data");
        return switch (head.getInt(0)) {
            case Elf.MAGIC -> isCodeObject(head);
            case Format.CCOB -> isCompressedBundle(head);
            default -> isBundle(head);
        };
    }

    /** ELF64, little-endian, for an AMD GPU, and with a section header table. */
    private static boolean isCodeObject(ByteBuffer head) {
        return head.get(4) == ElfClass.ELF64.number()
                && head.get(5) == Elf.ELFDATA2LSB
                && head.getShort(18) == Image.EM_AMDGPU
                && head.getLong(40) != 0
                && head.getShort(58) == ElfClass.ELF64.sectionHeaderSize();
    }

    /** A known version, and a stream that starts as its method's do. */
    private static boolean isCompressedBundle(ByteBuffer head) {
        int version = head.getShort(4);
        int method = head.getShort(6);
        int stream = head.getInt(FatBinary.compressedHeaderSize(version));
        return version >= 1
                && version <= 3
                && (method == 0 ? (stream & 0xff) == 0x78 : method == 1 && stream == Compression.ZSTD_MAGIC);
    }

    /** The whole magic, some entries, and a first ID that starts with an offload kind. */
    private static boolean isBundle(ByteBuffer head) {
        String id = Format.text(head, 56, 8);
        return Format.text(head, 0, Format.BUNDLE_MAGIC.length()).equals(Format.BUNDLE_MAGIC)
                && head.getInt(24) > 0
                && head.getInt(28) == 0
                && (id.startsWith("host-")
                        || id.startsWith("hip")
                        || id.startsWith("hcc-")
                        || id.startsWith("openmp-"));
    }
}
