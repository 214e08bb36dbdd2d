package dev.targetry.amdgpu.codeobject;

import dev.targetry.amdgpu.CodeObjectVersion;
import dev.targetry.amdgpu.ElfIdentity;
import dev.targetry.amdgpu.IsaVersion;
import dev.targetry.amdgpu.Processor;
import dev.targetry.amdgpu.TargetId;
import dev.targetry.amdgpu.abi.NoteType;
import dev.targetry.elf.ByteRange;
import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfFile;
import dev.targetry.elf.ElfHeader;
import dev.targetry.elf.ElfNote;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What an ELF image says about itself.
 *
 * @param identity the OS ABI and the flags
 * @param version the code object version, for amdhsa
 * @param targetId the target, unless the processor is unknown
 * @param linked whether it is a shared object rather than a relocatable one
 */
record CodeObjectHeader(ElfIdentity identity, OptionalInt version, Optional<TargetId> targetId, boolean linked) {
    static final String HSA_SYSTEM = "-amd-amdhsa";

    private static final int OSABI_HSA = 64;
    private static final int OSABI_PAL = 65;
    private static final int OSABI_MESA3D = 66;

    static CodeObjectHeader read(ByteRange bytes) {
        ElfFile elf = ElfFile.of(bytes);
        ElfHeader header = elf.header();
        if (header.machine() != Image.EM_AMDGPU) {
            throw ContainerException.damaged(bytes, 0, "expected AMD GPU code, found machine " + header.machine());
        }
        elf.extent();
        ElfIdentity identity = new ElfIdentity(header.osAbi(), header.abiVersion(), header.flags());
        boolean linked = header.type() != Elf.ET_REL;
        if (header.osAbi() != OSABI_HSA) {
            return new CodeObjectHeader(identity, OptionalInt.empty(), identity.targetId(), linked);
        }
        int version = header.abiVersion() + CodeObjectVersion.V2.number();
        Optional<TargetId> targetId = identity.targetId();
        if (version == CodeObjectVersion.V2.number() && identity.mach() == 0) {
            // Before the flags named the processor, notes did; they also tell version 1 from version 2.
            for (ElfNote note : elf.notes()) {
                if (Kernels.is(note, NoteType.HSA_CODE_OBJECT_VERSION)) {
                    version = note.description()
                            .read(0, Integer.BYTES, "a version note")
                            .getInt();
                } else if (Kernels.is(note, NoteType.HSA_ISA_VERSION) && version > 1) {
                    ByteBuffer isa = note.description().read(Integer.BYTES, 3 * Integer.BYTES, "an ISA note");
                    targetId = Processor.fromIsaVersion(new IsaVersion(isa.getInt(), isa.getInt(), isa.getInt()))
                            .map(TargetId::of);
                }
            }
        }
        return new CodeObjectHeader(identity, OptionalInt.of(version), targetId, linked);
    }

    /** Returns the part of the triple that follows the architecture. */
    String system() {
        return switch (identity.osAbi()) {
            case OSABI_HSA -> HSA_SYSTEM;
            case OSABI_PAL -> "-amd-amdpal";
            case OSABI_MESA3D -> "-mesa-mesa3d";
            default -> "--";
        };
    }

    /** Says why the ROCm loader refuses the image whatever the GPU, as the rest of a sentence about it. */
    Optional<String> obstacle() {
        if (version.isEmpty()) {
            return Optional.of("is not built for amdhsa, the only system that ROCm loads");
        }
        if (identity.codeObjectVersion().isEmpty()) {
            return Optional.of("has code object version " + version.getAsInt() + ", newer than any known to load");
        }
        if (!linked) {
            return Optional.of("is a relocatable object; link it first, with ld.lld -shared or targetry as --shared");
        }
        if (targetId.isPresent() && targetId.get().processor().isGeneric() && identity.genericVersion() == 0) {
            return Optional.of("has generic version 0, and the runtime needs 1 or later");
        }
        return Optional.empty();
    }
}
