package dev.targetry.amdgpu.codeobject;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfClass;
import dev.targetry.objectwriter.ByteSink;
import dev.targetry.objectwriter.ElfTarget;
import dev.targetry.objectwriter.ObjectFile;
import dev.targetry.objectwriter.Section;
import dev.targetry.registry.TargetRegistry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The files that src/tools/make-samples.sh made with LLVM, and makers of containers that LLVM would not write. */
final class Samples {
    static final Path FOLDER = Path.of("src/test/resources/dev/targetry/amdgpu/codeobject/samples");
    static final TargetRegistry REGISTRY = TargetRegistry.load();
    static final String HIP = "hipv4-amdgcn-amd-amdhsa--";

    /** An entry of a bundle or a member of an archive. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Part(String name, byte[] bytes) {}

    private Samples() {}

    static List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    static byte[] bytes(String name) {
        try {
            return Files.readAllBytes(FOLDER.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Inventory inventory(String name) throws IOException {
        return GpuBinary.of(FOLDER.resolve(name)).inventory();
    }

    static Inventory inventory(byte[] bytes) throws IOException {
        return GpuBinary.of("input", ByteBuffer.wrap(bytes)).inventory();
    }

    static List<String> targets(Inventory inventory) {
        return inventory.images().stream().map(Image::targetLabel).toList();
    }

    static byte[] contents(Image image) throws IOException {
        var out = new ByteArrayOutputStream();
        image.writeTo(out);
        return out.toByteArray();
    }

    /** A code object with other {@code e_flags}. */
    static byte[] withFlags(String name, int flags) {
        ByteSink image = new ByteSink().put(bytes(name));
        image.set(48, flags, 4);
        return image.toByteArray();
    }

    static byte[] bundle(Part... entries) {
        ByteSink out =
                new ByteSink().put("__CLANG_OFFLOAD_BUNDLE__".getBytes(UTF_8)).put64(entries.length);
        long offset = 32
                + Stream.of(entries)
                        .mapToLong(entry -> 24 + entry.name().getBytes(UTF_8).length)
                        .sum();
        for (Part entry : entries) {
            byte[] id = entry.name().getBytes(UTF_8);
            out.put64(offset).put64(entry.bytes().length).put64(id.length).put(id);
            offset += entry.bytes().length;
        }
        Stream.of(entries).forEach(entry -> out.put(entry.bytes()));
        return out.toByteArray();
    }

    /** A compressed bundle of version 3 with zlib, which claims to inflate to {@code size} bytes. */
    static byte[] compressed(byte[] bundle, long size) throws IOException, NoSuchAlgorithmException {
        var stream = new ByteArrayOutputStream();
        try (OutputStream deflater = new DeflaterOutputStream(stream)) {
            deflater.write(bundle);
        }
        return new ByteSink()
                .put("CCOB".getBytes(UTF_8))
                .put16(3)
                .put16(0)
                .put64(32 + stream.size())
                .put64(size)
                .put(MessageDigest.getInstance("MD5").digest(bundle), 0, 8)
                .put(stream.toByteArray())
                .toByteArray();
    }

    static byte[] zip(Part... members) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (Part member : members) {
                zip.putNextEntry(new ZipEntry(member.name()));
                zip.write(member.bytes());
            }
        }
        return bytes.toByteArray();
    }

    /** An ar archive whose members have these names in their headers. */
    static byte[] ar(Part... members) {
        ByteSink out = new ByteSink().put("!<arch>\n".getBytes(UTF_8));
        for (Part member : members) {
            out.put("%-48s%-10s`\n"
                    .formatted(member.name(), member.bytes().length)
                    .getBytes(UTF_8));
            out.put(member.bytes()).alignTo(2);
        }
        return out.toByteArray();
    }

    /** An x86-64 object with one section of constants. */
    static byte[] hostObject(String section, byte[] contents) {
        return ObjectFile.builder(ElfTarget.builder(ElfClass.ELF64, 62).build())
                .add(Section.builder(section, Elf.SHT_PROGBITS, Elf.SHF_ALLOC)
                        .contents(contents)
                        .build())
                .build()
                .toRelocatable();
    }

    static byte[] join(byte[]... parts) {
        ByteSink out = new ByteSink();
        Stream.of(parts).forEach(out::put);
        return out.toByteArray();
    }
}
