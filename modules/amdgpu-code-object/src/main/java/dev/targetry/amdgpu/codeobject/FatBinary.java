package dev.targetry.amdgpu.codeobject;

import dev.targetry.elf.ByteRange;
import dev.targetry.elf.ElfFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashSet;
import java.util.Set;

/** Reads clang's containers of GPU code: offload bundles, compressed bundles and offload binaries. */
final class FatBinary {
    private static final int BUNDLE_HEADER_SIZE = 32;
    private static final int BUNDLE_ENTRY_SIZE = 24;
    private static final int OFFLOAD_HEADER_SIZE = 32;
    private static final int OFFLOAD_ENTRY_SIZE = 40;
    private static final int CHUNK_SIZE = 1 << 16;
    private static final int PADDING_CHUNK_SIZE = 4096;

    private final Scan scan;
    private final Origin origin;

    /** Offload binaries do not say which belong together; a source file's images end where a target repeats. */
    private final Set<String> offloadTargets = new HashSet<>();

    private String offloadGroup = "";

    FatBinary(Scan scan, Origin origin) {
        this.scan = scan;
        this.origin = origin;
    }

    /** Reads containers that follow one another, with zeros between them. */
    void readAll(ByteRange bytes) throws IOException {
        for (long at = skipZeros(bytes, 0); at < bytes.size(); ) {
            at = skipZeros(bytes, at + read(bytes.slice(at, bytes.size() - at, "a bundle")));
        }
    }

    /** Reads the container or bare code object that starts a range, and returns its length. */
    long read(ByteRange bytes) throws IOException {
        return switch (Format.of(bytes)) {
            case BUNDLE -> readBundle(bytes);
            case COMPRESSED_BUNDLE -> readCompressed(bytes);
            case OFFLOAD_BINARY -> readOffloadBinary(bytes);
            case ELF -> {
                long length = ElfFile.of(bytes).extent();
                scan.image(bytes.slice(0, length, "a code object"), origin, Origin.looseGroupOf(origin.file()), null);
                yield length;
            }
            default -> throw ContainerException.damaged(bytes, 0, "expected an offload bundle");
        };
    }

    private long readBundle(ByteRange bytes) throws IOException {
        long count = bytes.read(0, BUNDLE_HEADER_SIZE, "a bundle's header").getLong(Format.BUNDLE_MAGIC.length());
        requireRoom(bytes, count, BUNDLE_ENTRY_SIZE);
        String group = scan.nextBundle(origin);
        long at = BUNDLE_HEADER_SIZE;
        long end = at;
        for (long i = 0; i < count; i++) {
            ByteBuffer entry = bytes.read(at, BUNDLE_ENTRY_SIZE, "a bundle entry");
            long offset = entry.getLong();
            long size = entry.getLong();
            long idLength = entry.getLong();
            if (idLength < 0 || idLength > Scan.MAX_NAME) {
                throw ContainerException.damaged(bytes, at, "an entry ID is longer than " + Scan.MAX_NAME + " bytes");
            }
            String id = Format.text(bytes.read(at + BUNDLE_ENTRY_SIZE, idLength, "an entry ID"), 0, (int) idLength);
            scan.entry(bytes.slice(offset, size, "a bundled image"), origin, group, id);
            at += BUNDLE_ENTRY_SIZE + idLength;
            end = Math.max(end, Math.max(at, offset + size));
        }
        return end;
    }

    private long readCompressed(ByteRange bytes) throws IOException {
        String what = "a compressed bundle";
        ByteBuffer start = bytes.read(Integer.BYTES, 2 * Short.BYTES, what);
        int version = Short.toUnsignedInt(start.getShort());
        int method = Short.toUnsignedInt(start.getShort());
        if (version < 1 || version > 3 || method > 1) {
            throw new ContainerException(
                    bytes,
                    0,
                    what + " of version " + version + " and method " + method
                            + "; versions 1 to 3 with zlib (0) or zstd (1) can be read");
        }
        Compression compression = method == 0 ? Compression.ZLIB : Compression.ZSTD;
        int headerSize = compressedHeaderSize(version);
        ByteBuffer header = bytes.read(0, headerSize, what).position(2 * Integer.BYTES);
        long length = version == 1
                ? headerSize
                        + compression.streamLength(bytes.slice(headerSize, bytes.size() - headerSize, what), scan.input)
                : sizeField(header, version);
        long inflatedSize = sizeField(header, version);
        if (length <= headerSize) {
            throw ContainerException.damaged(
                    bytes, 0, what + " claims to have " + Long.toUnsignedString(length) + " bytes");
        }
        ByteRange stream = bytes.slice(headerSize, length - headerSize, what);
        try (Inflated inflated = new Inflated(scan.input, stream, compression, inflatedSize)) {
            ByteRange bundle = inflated.bytes(bytes.place(0) + ", once inflated");
            if (Format.of(bundle) != Format.BUNDLE) {
                throw ContainerException.damaged(bytes, 0, what + " does not inflate to a bundle");
            }
            // clang's zstd frames have no checksum of their own.
            if (hashOf(bundle) != header.getLong()) {
                throw ContainerException.damaged(bytes, 0, what + " does not match its checksum");
            }
            readBundle(bundle);
        }
        return length;
    }

    static int compressedHeaderSize(int version) {
        return version == 1 ? 20 : version == 2 ? 24 : 32;
    }

    private static long sizeField(ByteBuffer header, int version) {
        return version == 3 ? header.getLong() : Integer.toUnsignedLong(header.getInt());
    }

    /** The first eight bytes of the MD5. */
    private static long hashOf(ByteRange bytes) {
        try {
            MessageDigest md5 = MessageDigest.getInstance("MD5");
            for (long at = 0; at < bytes.size(); at += CHUNK_SIZE) {
                md5.update(bytes.read(at, Math.min(CHUNK_SIZE, bytes.size() - at), "a bundle"));
            }
            return ByteBuffer.wrap(md5.digest()).order(ByteOrder.LITTLE_ENDIAN).getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("this Java runtime has no MD5", e);
        }
    }

    private long readOffloadBinary(ByteRange rest) throws IOException {
        String what = "an offload binary";
        ByteBuffer header = rest.read(0, OFFLOAD_HEADER_SIZE, what).position(Integer.BYTES);
        int version = header.getInt();
        if (version != 1 && version != 2) {
            throw new ContainerException(rest, 0, what + " of version " + version + "; versions 1 and 2 can be read");
        }
        ByteRange bytes = rest.slice(0, header.getLong(), what);
        bytes.slice(0, OFFLOAD_HEADER_SIZE, what);
        long entries = header.getLong();
        long count = version == 1 ? 1 : header.getLong();
        requireRoom(bytes, count, OFFLOAD_ENTRY_SIZE);
        for (long i = 0; i < count; i++) {
            ByteBuffer entry = bytes.read(entries + i * OFFLOAD_ENTRY_SIZE, OFFLOAD_ENTRY_SIZE, "an offload entry");
            String id = offloadId(bytes, entry, version);
            if (offloadTargets.isEmpty() || offloadTargets.contains(id)) {
                offloadTargets.clear();
                offloadGroup = scan.nextBundle(origin);
            }
            offloadTargets.add(id);
            scan.entry(
                    bytes.slice(entry.getLong(24), entry.getLong(32), "an offloaded image"), origin, offloadGroup, id);
        }
        return bytes.size();
    }

    /** Spells an entry's offload kind and its strings {@code triple} and {@code arch} as a bundle's entry ID. */
    private static String offloadId(ByteRange bytes, ByteBuffer entry, int version) {
        int recordSize = (version == 1 ? 2 : 3) * Long.BYTES;
        long count = entry.getLong(16);
        requireRoom(bytes, count, recordSize);
        String triple = "";
        String arch = "";
        for (long i = 0; i < count; i++) {
            ByteBuffer pair = bytes.read(entry.getLong(8) + i * recordSize, recordSize, "an offload string");
            String key = Format.terminatedText(bytes, pair.getLong(), '\0');
            if (key.equals("triple")) {
                triple = Format.terminatedText(bytes, pair.getLong(), '\0');
            } else if (key.equals("arch")) {
                arch = Format.terminatedText(bytes, pair.getLong(), '\0');
            }
        }
        boolean isOpenMp = entry.getShort(2) == 1;
        boolean hasEnvironment = triple.split("-", -1).length > 3;
        return (isOpenMp ? "openmp-" : "hip-") + triple + (hasEnvironment ? "-" : "--") + arch;
    }

    private static void requireRoom(ByteRange bytes, long count, int entrySize) {
        if (count < 0 || count > bytes.size() / entrySize) {
            throw ContainerException.damaged(
                    bytes, 0, Long.toUnsignedString(count) + " entries do not fit in " + bytes.size() + " bytes");
        }
    }

    private static long skipZeros(ByteRange bytes, long start) {
        for (long at = start; at < bytes.size(); at += PADDING_CHUNK_SIZE) {
            ByteBuffer chunk = bytes.read(at, Math.min(PADDING_CHUNK_SIZE, bytes.size() - at), "padding");
            int first = chunk.mismatch(ByteBuffer.allocate(chunk.remaining()));
            if (first >= 0) {
                return at + first;
            }
        }
        return bytes.size();
    }
}
