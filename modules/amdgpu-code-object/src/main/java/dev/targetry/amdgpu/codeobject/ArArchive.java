package dev.targetry.amdgpu.codeobject;

import dev.targetry.elf.ByteRange;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads a static library, in the GNU, BSD or Microsoft dialect. */
final class ArArchive {
    static final String MAGIC = "!<arch>\n";
    static final String THIN_MAGIC = "!<thin>\n";

    private static final int HEADER_SIZE = 60;
    private static final String BSD_LONG_NAME = "#1/";

    private ArArchive() {}

    static void read(Scan scan, ByteRange bytes, Origin origin) throws IOException {
        if (Format.text(bytes.read(0, MAGIC.length(), "the magic"), 0, MAGIC.length())
                .equals(THIN_MAGIC)) {
            throw new ContainerException(bytes, 0, "a thin archive only names its members; give those files instead");
        }
        ByteRange longNames = bytes.slice(0, 0, "nothing");
        for (long at = MAGIC.length(); at < bytes.size(); ) {
            ByteBuffer header = bytes.read(at, HEADER_SIZE, "a member's header");
            if (!Format.text(header, 58, 2).equals("`\n")) {
                throw ContainerException.damaged(bytes, at, "expected the header of an archive member");
            }
            String name = Format.text(header, 0, 16).strip();
            long size = decimal(Format.text(header, 48, 10), bytes, at);
            ByteRange member = bytes.slice(at + HEADER_SIZE, size, "an archive member");
            if (name.equals("//")) {
                longNames = member;
            } else if (name.equals("/") && at == MAGIC.length()) {
                requireIndexedMembers(member, bytes);
            } else if (name.startsWith(BSD_LONG_NAME)) {
                long length = decimal(name.substring(BSD_LONG_NAME.length()), bytes, at);
                name = Format.terminatedText(member.slice(0, length, "a member's name"), 0, '\0');
                readMember(scan, member.slice(length, size - length, "an archive member"), name, origin);
            } else if (!name.startsWith("/")) {
                readMember(scan, member, name, origin);
            } else if (name.length() > 1 && Character.isDigit(name.charAt(1))) {
                name = Format.terminatedText(longNames, decimal(name.substring(1), bytes, at), '\n');
                readMember(scan, member, name, origin);
            }
            at += HEADER_SIZE + size + (size & 1);
        }
    }

    private static void readMember(Scan scan, ByteRange bytes, String name, Origin archive) throws IOException {
        Origin origin = archive.member(name.endsWith("/") ? name.substring(0, name.length() - 1) : name, bytes);
        scan.read(bytes.asFile(origin.file()), origin);
    }

    /** An archive records no length, so only its symbol index shows that it was cut between two members. */
    private static void requireIndexedMembers(ByteRange index, ByteRange archive) {
        long count = bigEndianAt(index, 0);
        if (count > 0) {
            archive.slice(bigEndianAt(index, count * Integer.BYTES), HEADER_SIZE, "a member that the index names");
        }
    }

    private static long bigEndianAt(ByteRange index, long offset) {
        ByteBuffer field = index.read(offset, Integer.BYTES, "the symbol index");
        return Integer.toUnsignedLong(field.order(ByteOrder.BIG_ENDIAN).getInt());
    }

    private static long decimal(String field, ByteRange bytes, long at) {
        try {
            return Long.parseUnsignedLong(field.strip());
        } catch (NumberFormatException e) {
            throw ContainerException.damaged(bytes, at, "a member's header has '" + field.strip() + "' for a number");
        }
    }
}
