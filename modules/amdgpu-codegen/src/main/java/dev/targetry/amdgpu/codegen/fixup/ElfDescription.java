package dev.targetry.amdgpu.codegen.fixup;

import dev.targetry.amdgpu.AmdgpuConfiguration;
import dev.targetry.amdgpu.ElfIdentity;
import dev.targetry.amdgpu.abi.AmdgpuRelocation;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.elf.ElfClass;
import dev.targetry.objectwriter.ElfTarget;
import dev.targetry.objectwriter.ObjectFileException;
import dev.targetry.objectwriter.RelocationField;
import dev.targetry.objectwriter.RelocationFormat;
import dev.targetry.objectwriter.RelocationType;
import dev.targetry.objectwriter.RelocationType.Formula;
import dev.targetry.registry.Subtarget;
import dev.targetry.triple.Arch;
import dev.targetry.triple.Os;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Describes the ELF files of GCN and R600 processors to the object writer. */
public final class ElfDescription {
    private static final int EM_AMDGPU = 224;
    private static final Map<AmdgpuRelocation, RelocationType> TYPES = describeAll();

    private ElfDescription() {}

    /** Returns the description for a subtarget of {@code amdgpu} or {@code r600}. */
    public static ElfTarget of(Subtarget subtarget) {
        ElfIdentity identity = subtarget.require(AmdgpuConfiguration.class).elfIdentity();
        boolean r600 = subtarget.triple().arch() == Arch.R600;
        ElfTarget.Builder target = ElfTarget.builder(r600 ? ElfClass.ELF32 : ElfClass.ELF64, EM_AMDGPU)
                .osAbi(identity.osAbi())
                .abiVersion(identity.abiVersion())
                .flags(identity.flags())
                .relocationFormat(subtarget.triple().os() == Os.AMDHSA ? RelocationFormat.RELA : RelocationFormat.REL)
                .relocationTypes(List.copyOf(TYPES.values()));
        if (!r600) {
            target.dynamicRelocations(describe(AmdgpuRelocation.ABS64), describe(AmdgpuRelocation.RELATIVE64));
        }
        return target.build();
    }

    /** Returns a relocation as the object writer knows it. */
    public static RelocationType describe(AmdgpuRelocation relocation) {
        return Objects.requireNonNull(TYPES.get(relocation));
    }

    private static Map<AmdgpuRelocation, RelocationType> describeAll() {
        Map<AmdgpuRelocation, RelocationType> types = new EnumMap<>(AmdgpuRelocation.class);
        for (AmdgpuRelocation type : AmdgpuRelocation.values()) {
            types.put(type, new RelocationType(type.number(), type.elfName(), formula(type), field(type)));
        }
        return types;
    }

    private static Formula formula(AmdgpuRelocation type) {
        return switch (type) {
            case NONE -> Formula.NONE;
            case ABS32_LO, ABS32_HI, ABS32, ABS64 -> Formula.ABSOLUTE;
            case REL16, REL32_LO, REL32_HI, REL32, REL64 -> Formula.PC_RELATIVE;
            case GOTPCREL32_LO, GOTPCREL32_HI, GOTPCREL -> Formula.GOT_PC_RELATIVE;
            case RELATIVE64 -> Formula.UNLINKABLE;
        };
    }

    private static RelocationField field(AmdgpuRelocation type) {
        return switch (type) {
            case NONE -> RelocationField.NONE;
            case ABS32_LO, REL32_LO, GOTPCREL32_LO -> RelocationField.LOW32;
            case ABS32_HI, REL32_HI, GOTPCREL32_HI -> RelocationField.HIGH32;
            case ABS32, REL32, GOTPCREL -> RelocationField.WORD32;
            case ABS64, REL64, RELATIVE64 -> RelocationField.WORD64;
            case REL16 -> RelocationField.of(AmdgpuFixup.BRANCH.size(), (old, distance) -> branch(distance));
        };
    }

    private static long branch(long distance) {
        try {
            return AmdgpuFixup.BRANCH.encode(distance);
        } catch (AssemblyException e) {
            throw new ObjectFileException(String.valueOf(e.getMessage()));
        }
    }
}
