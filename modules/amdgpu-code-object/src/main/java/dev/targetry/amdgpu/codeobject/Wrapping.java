package dev.targetry.amdgpu.codeobject;

import dev.targetry.elf.ByteRange;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** The formats that libraries are shipped in and that are not looked into. */
enum Wrapping {
    GZIP("a gzip file", 0, "\u001f\u008b\b"),
    XZ("an xz file", 0, "\u00fd7zXZ\0"),
    ZSTD("a zstd file", 0, "(\u00b5/\u00fd"),
    BZIP2("a bzip2 file", 4, "1AY&SY"),
    TAR("a tar archive", 257, "ustar"),
    DEB("a Debian package", 0, ArArchive.MAGIC + "debian-binary"),
    RPM("an RPM package", 0, "\u00ed\u00ab\u00ee\u00db");

    private final String description;
    private final int offset;
    private final String magic;

    Wrapping(String description, int offset, String magic) {
        this.description = description;
        this.offset = offset;
        this.magic = magic;
    }

    static void refuse(ByteRange bytes) {
        Format format = Format.of(bytes);
        if (format != Format.UNKNOWN && format != Format.AR) {
            return;
        }
        for (Wrapping wrapping : values()) {
            if (wrapping.marks(bytes)) {
                throw new ContainerException(
                        bytes, 0, wrapping.description + ", which is not looked into; unpack it first");
            }
        }
    }

    private boolean marks(ByteRange bytes) {
        return bytes.size() >= offset + magic.length()
                && bytes.read(offset, magic.length(), "the start")
                        .equals(ByteBuffer.wrap(magic.getBytes(StandardCharsets.ISO_8859_1)));
    }
}
