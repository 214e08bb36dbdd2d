package dev.targetry.amdgpu.codeobject;

import dev.targetry.amdgpu.CodeObjectVersion;
import dev.targetry.amdgpu.ElfIdentity;
import dev.targetry.amdgpu.TargetId;
import dev.targetry.elf.ByteRange;
import dev.targetry.elf.ElfFile;
import dev.targetry.registry.Subtarget;
import dev.targetry.registry.SubtargetRequest;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.triple.Triple;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The code for one target within a file. Its kernels and bytes are read from the file when they are asked for, so the
 * file must not change meanwhile. It is immutable, and threads can share it.
 */
public final class Image {
    static final int EM_AMDGPU = 224;

    private final Input input;
    private final ByteRange bytes;
    private final String file;
    private final String group;
    private final ImageKind kind;

    /** The bundle's label, if the image is in one. */
    final @Nullable Entry entry;
    /** What the image says about itself, if it is an ELF file. */
    final @Nullable CodeObjectHeader header;

    private Image(Input input, ByteRange bytes, String file, String group, @Nullable Entry entry, ImageKind kind) {
        this.input = input;
        this.bytes = bytes;
        this.file = file;
        this.group = group;
        this.entry = entry;
        this.kind = kind;
        this.header = kind == ImageKind.ELF ? CodeObjectHeader.read(bytes) : null;
    }

    static Image read(Input input, ByteRange bytes, String file, String group, @Nullable Entry entry) {
        ImageKind kind = switch (Format.of(bytes)) {
            case ELF -> ImageKind.ELF;
            case BITCODE -> ImageKind.BITCODE;
            case SPIR_V -> ImageKind.SPIR_V;
            default -> throw ContainerException.damaged(bytes, 0, "expected ELF, bitcode or SPIR-V");
        };
        return new Image(input, bytes, file, group, entry, kind);
    }

    /** Returns the file that holds the image; a member of an archive is {@code archive!member}. */
    public String file() {
        return file;
    }

    /**
     * Names the images among which a runtime chooses one: this image's bundle, or the loose code objects of its folder,
     * archive or host library.
     *
     * @return text for people that is equal for the images of one group, and only for those
     */
    public String group() {
        return group;
    }

    /** Returns the ID that its bundle gives it, as written there. */
    public Optional<String> entryId() {
        return entry == null ? Optional.empty() : Optional.of(entry.text());
    }

    /** Returns the form of the code. */
    public ImageKind kind() {
        return kind;
    }

    /** Returns the size in bytes, once inflated. */
    public long size() {
        return bytes.size();
    }

    /** Returns the target ID that the image states, or else its bundle; none for SPIR-V and for an unknown GPU. */
    public Optional<TargetId> targetId() {
        return header != null ? header.targetId() : entry != null ? entry.targetId() : Optional.empty();
    }

    /** Returns the target ID as text, or else the name in the entry ID, such as that of a GPU newer than this library. */
    public Optional<String> gpuName() {
        Optional<TargetId> known = targetId();
        if (known.isPresent()) {
            return Optional.of(known.get().toString());
        }
        String named = entry == null ? "" : entry.id().gpuName();
        return named.isEmpty() ? Optional.empty() : Optional.of(named);
    }

    /** Returns the target for people: its name, and its machine number if the processor is unknown. */
    public String targetLabel() {
        String name = gpuName().orElse("unknown GPU");
        if (header == null || header.targetId().isPresent()) {
            return name;
        }
        return name + " (machine 0x" + Integer.toHexString(header.identity().mach()) + ")";
    }

    /** Returns the OS ABI and the flags of an ELF image, which hold its machine number. */
    public Optional<ElfIdentity> elfIdentity() {
        return header == null ? Optional.empty() : Optional.of(header.identity());
    }

    /** Returns the code object version of an amdhsa image, even one that is older or newer than those known. */
    public OptionalInt codeObjectVersion() {
        return header == null ? OptionalInt.empty() : header.version();
    }

    /**
     * Resolves the image's triple and target ID, as a compiler would to build more code like it.
     *
     * @param registry where to look the target up
     * @return the configured target; none for SPIR-V and for a processor that is unknown or retired
     * @throws dev.targetry.registry.TargetException if the registry lacks the AMD targets
     */
    public Optional<Subtarget> subtarget(TargetRegistry registry) {
        TargetId id = targetId().orElse(null);
        if (id == null || id.processor().isRetired()) {
            return Optional.empty();
        }
        SubtargetRequest request = SubtargetRequest.of(id.toString());
        int version = codeObjectVersion().orElse(0);
        if (version >= CodeObjectVersion.V4.number()
                && version <= CodeObjectVersion.V6.number()
                && !id.processor().isGeneric()) {
            request = request.withOption(CodeObjectVersion.OPTION, Integer.toString(version));
        }
        String system = header == null ? CodeObjectHeader.HSA_SYSTEM : header.system();
        String arch = id.processor().targetName().equals("r600") ? "r600" : "amdgcn";
        return Optional.of(
                registry.lookupTarget(Triple.parse(arch + system)).orElseThrow().configure(request));
    }

    /**
     * Reads the kernels from the metadata, or from their descriptors if there is no metadata.
     *
     * @return the kernels; none for bitcode and SPIR-V
     * @throws IOException if the file cannot be read
     * @throws ContainerException if the image is damaged
     */
    public List<KernelInfo> kernels() throws IOException {
        return header == null ? List.of() : input.use(() -> Kernels.read(ElfFile.of(bytes)));
    }

    /**
     * Copies the image, in bounded memory.
     *
     * @param out where to; it is left open
     * @throws IOException if the file cannot be read, or the stream written
     */
    public void writeTo(OutputStream out) throws IOException {
        input.use(() -> new RangeStream(bytes).transferTo(out));
    }

    @Override
    public String toString() {
        return targetLabel() + " " + kind + " in " + file;
    }
}
