package dev.targetry.amdgpu.codeobject;

import dev.targetry.elf.ByteRange;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the archives into which ROCm's packaging moves a library's GPU code, and the mark left in the library. */
final class Kpack {
    private static final int HEADER_SIZE = 16;

    private Kpack() {}

    static SplitCode readReference(ByteRange section, Origin origin) {
        Tree reference = Tree.ofMessagePack(section);
        List<String> paths = reference.get("kpack_search_paths").items().stream()
                .map(Tree::text)
                .toList();
        return new SplitCode(origin.file(), reference.get("kernel_name").text(), paths);
    }

    /** The archives for several GPUs share this name for one bundle of a library, and so count together. */
    static String groupOf(String key) {
        return "the kpack entry " + key;
    }

    static void read(Scan scan, ByteRange bytes, Origin origin) throws IOException {
        ByteBuffer header = bytes.read(0, HEADER_SIZE, "a kpack header");
        if (header.getInt(4) != 1) {
            throw new ContainerException(
                    bytes, 0, "a kpack of version " + header.getInt(4) + "; version 1 can be read");
        }
        long indexOffset = header.getLong(8);
        Tree index = Tree.ofMessagePack(
                bytes.slice(indexOffset, Math.max(1, bytes.size() - indexOffset), "the kpack index"));
        boolean compressed = index.get("compression_scheme").text().equals("zstd-per-kernel");
        List<ByteRange> blobs = compressed ? frames(bytes, index) : plainBlobs(bytes, index);
        for (Map.Entry<String, Tree> binary : index.get("toc").entries().entrySet()) {
            String group = groupOf(binary.getKey());
            for (Tree entry : binary.getValue().entries().values()) {
                long ordinal = entry.get("ordinal").number();
                if (ordinal >= blobs.size()) {
                    throw ContainerException.damaged(bytes, indexOffset, "the index names a missing image " + ordinal);
                }
                ByteRange blob = blobs.get((int) ordinal);
                if (!compressed) {
                    scan.image(blob, origin, group, null);
                    continue;
                }
                long size = entry.get("original_size").number();
                size = size > 0 ? size : Compression.zstdContentSize(blob);
                try (Inflated inflated = new Inflated(scan.input, blob, Compression.ZSTD, size)) {
                    scan.image(inflated.bytes(blob.place(0) + ", once inflated"), origin, group, null);
                }
            }
        }
    }

    /** A count, then each frame after its length. */
    private static List<ByteRange> frames(ByteRange bytes, Tree index) {
        String what = "the kpack data";
        ByteRange data = bytes.slice(
                index.get("zstd_offset").number(), index.get("zstd_size").number(), what);
        List<ByteRange> frames = new ArrayList<>();
        long at = Integer.BYTES;
        for (int count = data.read(0, Integer.BYTES, what).getInt(); count > 0; count--) {
            int length = data.read(at, Integer.BYTES, what).getInt();
            if (length == 0) {
                throw ContainerException.damaged(data, at, "a zstd frame is empty");
            }
            frames.add(data.slice(at + Integer.BYTES, length, what));
            at += Integer.BYTES + (long) length;
        }
        return frames;
    }

    private static List<ByteRange> plainBlobs(ByteRange bytes, Tree index) {
        return index.get("blobs").items().stream()
                .map(blob -> bytes.slice(
                        blob.get("offset").number(), blob.get("size").number(), "the kpack data"))
                .toList();
    }
}
