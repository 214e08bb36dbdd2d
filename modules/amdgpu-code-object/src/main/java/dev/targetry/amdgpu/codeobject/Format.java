package dev.targetry.amdgpu.codeobject;

import dev.targetry.elf.ByteRange;
import dev.targetry.elf.Elf;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** What bytes are, going by how they start. */
enum Format {
    ELF,
    BUNDLE,
    COMPRESSED_BUNDLE,
    OFFLOAD_BINARY,
    COFF,
    AR,
    ZIP,
    KPACK,
    BITCODE,
    SPIR_V,
    UNKNOWN;

    static final String BUNDLE_MAGIC = "__CLANG_OFFLOAD_BUNDLE__";
    /** The first four bytes of {@link #BUNDLE_MAGIC}, as a little-endian number like the others. */
    static final int BUNDLE_START = 0x4c435f5f;

    static final int CCOB = 0x424f4343;

    private static final int OFFLOAD_MAGIC = 0xad10ff10;
    private static final int ZIP_LOCAL_HEADER = 0x04034b50;
    private static final int KPAK = 0x4b41504b;
    private static final int AR_START = 0x72613c21;
    private static final int THIN_AR_START = 0x68743c21;
    private static final int RAW_BITCODE = 0xdec04342;
    private static final int WRAPPED_BITCODE = 0x0b17c0de;
    private static final int SPIR_V_MAGIC = 0x07230203;

    static Format of(ByteRange bytes) {
        if (bytes.size() < Integer.BYTES) {
            return UNKNOWN;
        }
        ByteBuffer head = bytes.read(0, Math.min(bytes.size(), BUNDLE_MAGIC.length()), "the start");
        return switch (head.getInt(0)) {
            // GPUs and their hosts are little-endian.
            case Elf.MAGIC -> head.limit() > 5 && head.get(5) == Elf.ELFDATA2MSB ? UNKNOWN : ELF;
            case BUNDLE_START -> startsLike(head, BUNDLE_MAGIC) ? BUNDLE : UNKNOWN;
            case CCOB -> COMPRESSED_BUNDLE;
            case OFFLOAD_MAGIC -> OFFLOAD_BINARY;
            case ZIP_LOCAL_HEADER -> ZIP;
            case KPAK -> KPACK;
            case AR_START, THIN_AR_START ->
                startsLike(head, ArArchive.MAGIC) || startsLike(head, ArArchive.THIN_MAGIC) ? AR : UNKNOWN;
            case RAW_BITCODE, WRAPPED_BITCODE -> BITCODE;
            case SPIR_V_MAGIC -> SPIR_V;
            default -> CoffFile.recognizes(bytes, head) ? COFF : UNKNOWN;
        };
    }

    /** A file that ends within the magic counts too, so that it is reported as truncated. */
    private static boolean startsLike(ByteBuffer head, String magic) {
        return magic.startsWith(text(head, 0, Math.min(head.limit(), magic.length())));
    }

    /** Decodes a field of fixed length as UTF-8. */
    static String text(ByteBuffer bytes, int offset, int length) {
        byte[] field = new byte[length];
        bytes.get(offset, field);
        return new String(field, StandardCharsets.UTF_8);
    }

    /** Reads a name that ends at a terminator or at the end of its table. */
    static String terminatedText(ByteRange table, long offset, char terminator) {
        ByteBuffer bytes = table.read(offset, Math.min(Math.max(table.size() - offset, 1), Scan.MAX_NAME), "a name");
        int length = 0;
        while (length < bytes.limit() && bytes.get(length) != terminator && bytes.get(length) != 0) {
            length++;
        }
        return text(bytes, 0, length);
    }
}
