package dev.targetry.amdgpu.codeobject;

import dev.targetry.elf.ByteRange;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/**
 * Reads a jar, a wheel or any other zip file (PKWARE's APPNOTE, section 4.3). The JDK's readers need a file on disk, or
 * cannot tell that an archive was cut short, so this one walks the central directory itself.
 */
final class ZipArchive {
    private static final int END_MAGIC = 0x06054b50;
    private static final int END_SIZE = 22;
    private static final int MAX_COMMENT = 0xffff;
    private static final int ZIP64_LOCATOR_MAGIC = 0x07064b50;
    private static final int ZIP64_LOCATOR_SIZE = 20;
    private static final int ZIP64_END_SIZE = 56;
    private static final int ZIP64_EXTRA = 1;
    /** In a 32-bit field, this says that the real value is in the ZIP64 extra field. */
    private static final long OVERFLOW = 0xffff_ffffL;

    private static final int ENTRY_MAGIC = 0x02014b50;
    private static final int ENTRY_SIZE = 46;
    private static final int LOCAL_MAGIC = 0x04034b50;
    private static final int LOCAL_SIZE = 30;
    private static final int STORED = 0;
    private static final int DEFLATED = 8;
    private static final int CHUNK_SIZE = 1 << 16;

    private final Scan scan;
    private final ByteRange bytes;
    private final Origin origin;

    private ZipArchive(Scan scan, ByteRange bytes, Origin origin) {
        this.scan = scan;
        this.bytes = bytes;
        this.origin = origin;
    }

    static void read(Scan scan, ByteRange bytes, Origin origin) throws IOException {
        ZipArchive archive = new ZipArchive(scan, bytes, origin);
        ByteRange directory = archive.directory();
        for (long at = 0; at < directory.size(); ) {
            at += archive.readEntry(directory, at);
        }
    }

    private ByteRange directory() {
        String what = "the zip directory";
        long tailStart = Math.max(0, bytes.size() - END_SIZE - MAX_COMMENT - ZIP64_LOCATOR_SIZE);
        ByteBuffer tail = bytes.read(tailStart, bytes.size() - tailStart, what);
        for (int end = tail.limit() - END_SIZE; end >= 0; end--) {
            if (tail.getInt(end) != END_MAGIC || end + END_SIZE + u16(tail, end + 20) > tail.limit()) {
                continue;
            }
            int locator = end - ZIP64_LOCATOR_SIZE;
            if (locator >= 0 && tail.getInt(locator) == ZIP64_LOCATOR_MAGIC) {
                ByteBuffer wide = bytes.read(tail.getLong(locator + 8), ZIP64_END_SIZE, what);
                return bytes.slice(wide.getLong(48), wide.getLong(40), what);
            }
            // In a file that was cut short, the last end record may be that of a stored zip file within it.
            if (u32(tail, end + 16) + u32(tail, end + 12) == tailStart + end) {
                return bytes.slice(u32(tail, end + 16), u32(tail, end + 12), what);
            }
        }
        throw ContainerException.damaged(bytes, bytes.size(), what + " is missing");
    }

    /** Reads the member that an entry of the directory describes, and returns the entry's length. */
    private long readEntry(ByteRange directory, long at) throws IOException {
        ByteBuffer entry = directory.read(at, ENTRY_SIZE, "a zip entry");
        if (entry.getInt(0) != ENTRY_MAGIC) {
            throw ContainerException.damaged(directory, at, "expected a zip entry");
        }
        int nameLength = u16(entry, 28);
        int extraLength = u16(entry, 30);
        String name = Format.text(directory.read(at + ENTRY_SIZE, nameLength, "a member's name"), 0, nameLength);
        long[] numbers = {u32(entry, 24), u32(entry, 20), u32(entry, 42)};
        widen(numbers, directory.slice(at + ENTRY_SIZE + nameLength, extraLength, "a zip entry"));
        long size = numbers[0];
        ByteRange stored = storedBytes(numbers[2], numbers[1]);

        int method = u16(entry, 10);
        boolean encrypted = (entry.get(8) & 1) != 0;
        if (encrypted || (method != STORED && method != DEFLATED)) {
            String cause = encrypted ? "is encrypted" : "has compression method " + method;
            throw new ContainerException(stored, 0, "the member '" + name + "' " + cause + "; unpack it first");
        }
        Origin member = origin.member(name, bytes);
        if (method == STORED) {
            readMember(stored.asFile(member.file()), member, entry.getInt(16));
        } else {
            try (Inflated inflated = new Inflated(scan.input, stored, Compression.DEFLATE, size)) {
                readMember(inflated.bytes(member.file()), member, entry.getInt(16));
            }
        }
        return (long) ENTRY_SIZE + nameLength + extraLength + u16(entry, 32);
    }

    /** Replaces those of the size, the stored size and the offset that overflowed by their 64-bit values. */
    private static void widen(long[] numbers, ByteRange extra) {
        for (long at = 0; at + Integer.BYTES <= extra.size(); ) {
            ByteBuffer field = extra.read(at, Integer.BYTES, "an extra field");
            long value = at + Integer.BYTES;
            for (int i = 0; i < numbers.length && u16(field, 0) == ZIP64_EXTRA; i++) {
                if (numbers[i] == OVERFLOW) {
                    numbers[i] = extra.read(value, Long.BYTES, "a ZIP64 field").getLong();
                    value += Long.BYTES;
                }
            }
            at += Integer.BYTES + u16(field, 2);
        }
    }

    private ByteRange storedBytes(long headerOffset, long storedSize) {
        ByteBuffer local = bytes.read(headerOffset, LOCAL_SIZE, "a member's header");
        if (local.getInt(0) != LOCAL_MAGIC) {
            throw ContainerException.damaged(bytes, headerOffset, "expected the header of a zip member");
        }
        return bytes.slice(headerOffset + LOCAL_SIZE + u16(local, 26) + u16(local, 28), storedSize, "a zip member");
    }

    private void readMember(ByteRange member, Origin where, int checksum) throws IOException {
        // A large member of no known format is not worth inflating to its end.
        if (member.size() > CHUNK_SIZE && Format.of(member) == Format.UNKNOWN) {
            return;
        }
        CRC32 crc = new CRC32();
        for (long at = 0; at < member.size(); at += CHUNK_SIZE) {
            crc.update(member.read(at, Math.min(CHUNK_SIZE, member.size() - at), "a zip member"));
        }
        if ((int) crc.getValue() != checksum) {
            throw ContainerException.damaged(member, 0, "the member does not match its checksum");
        }
        scan.read(member, where);
    }

    private static int u16(ByteBuffer buffer, int offset) {
        return Short.toUnsignedInt(buffer.getShort(offset));
    }

    private static long u32(ByteBuffer buffer, int offset) {
        return Integer.toUnsignedLong(buffer.getInt(offset));
    }
}
