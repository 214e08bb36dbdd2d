package dev.targetry.amdgpu.codeobject;

import dev.targetry.amdgpu.EntryId;
import dev.targetry.elf.ByteRange;
import dev.targetry.elf.ElfFile;
import dev.targetry.registry.TargetException;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One pass over one input. It hands bytes to the reader of their format, and the images that turn up to a listener. */
final class Scan {
    /** The longest entry ID, section name or member name. */
    static final int MAX_NAME = 4096;

    final Input input;
    final ScanListener listener;

    /** A library repeats the same few IDs in each bundle, so each is parsed once. */
    private final Map<String, Entry> entries = new HashMap<>();

    private int bundles;

    private Scan(Input input, ScanListener listener) {
        this.input = input;
        this.listener = listener;
    }

    /** Scans an input that the caller named. That it holds no code must not be said of one that cannot be opened. */
    static void runNamed(Input input, String looseGroup, ScanListener listener) throws IOException {
        run(input, looseGroup, listener, /* isNamed= */ true);
    }

    /** Scans a file that turned up in a folder. */
    static void runFound(Input input, String looseGroup, ScanListener listener) throws IOException {
        run(input, looseGroup, listener, /* isNamed= */ false);
    }

    private static void run(Input input, String looseGroup, ScanListener listener, boolean isNamed) throws IOException {
        input.observe(listener);
        try {
            input.use(() -> {
                if (isNamed) {
                    Wrapping.refuse(input.bytes());
                }
                new Scan(input, listener)
                        .read(input.bytes(), new Origin(input.bytes().name(), looseGroup, 0));
                return input;
            });
        } finally {
            input.observe(null);
        }
    }

    /** Reads a whole file or member. One of another kind holds no GPU code. */
    void read(ByteRange bytes, Origin origin) throws IOException {
        switch (Format.of(bytes)) {
            case ELF -> readElf(bytes, origin);
            case BUNDLE, COMPRESSED_BUNDLE, OFFLOAD_BINARY -> new FatBinary(this, origin).readAll(bytes);
            case COFF -> new HostFile(this, origin).read(CoffFile.sections(bytes));
            case AR -> ArArchive.read(this, bytes, origin);
            case ZIP -> ZipArchive.read(this, bytes, origin);
            case KPACK -> Kpack.read(this, bytes, origin);
            case BITCODE, SPIR_V, UNKNOWN -> {}
        }
    }

    private void readElf(ByteRange bytes, Origin origin) throws IOException {
        ElfFile elf = ElfFile.of(bytes);
        if (elf.header().machine() == Image.EM_AMDGPU) {
            image(bytes, origin, origin.looseGroup(), null);
        } else {
            new HostFile(this, origin).read(HostFile.sections(elf, bytes));
        }
    }

    /** Returns the group name for the next bundle. */
    String nextBundle(Origin origin) {
        return origin.file() + " (bundle " + ++bundles + ")";
    }

    /** Reports an entry of a bundle, unless it is for the host or for another maker's GPU. */
    void entry(ByteRange payload, Origin origin, String group, String id) throws IOException {
        Entry entry = entries.get(id);
        if (entry == null) {
            try {
                entry = new Entry(id, EntryId.parse(id));
            } catch (TargetException e) {
                throw ContainerException.damaged(payload, 0, "this entry has the malformed ID '" + id + "'");
            }
            entries.put(id, entry);
        }
        if (entry.isForAmdGpu() && payload.size() > 0) {
            image(payload, origin, group, entry);
        }
    }

    void image(ByteRange bytes, Origin origin, String group, @Nullable Entry entry) throws IOException {
        listener.image(Image.read(input, bytes, origin.file(), group, entry));
    }
}
