package dev.targetry.amdgpu;

import static dev.targetry.amdgpu.FeatureSetting.ANY;
import static dev.targetry.amdgpu.FeatureSetting.OFF;
import static dev.targetry.amdgpu.FeatureSetting.ON;

import dev.targetry.registry.TargetException;
import dev.targetry.triple.Os;
import java.util.Optional;

/**
 * The fields of an ELF header that say which GPU an object is for ("ELF Code Object: Header" in LLVM's AMDGPUUsage).
 *
 * <p>From code object version 4 on, amdhsa spends two bits on each feature. Older versions and all other systems spend
 * one, which is set for both "on" and "any".
 *
 * @param osAbi {@code EI_OSABI}: 64 for amdhsa, 65 for amdpal, 66 for mesa3d, or else 0
 * @param abiVersion {@code EI_ABIVERSION}, which on amdhsa gives the code object version
 * @param flags {@code e_flags}
 */
public record ElfIdentity(int osAbi, int abiVersion, int flags) {
    private static final int OSABI_HSA = 64;
    private static final int OSABI_PAL = 65;
    private static final int OSABI_MESA3D = 66;
    private static final int FIELD_ANY = 1;
    private static final int FIELD_OFF = 2;
    private static final int FIELD_ON = 3;
    private static final int GENERIC_VERSION_SHIFT = 24;

    /**
     * Encodes a target ID for an operating system.
     *
     * @throws TargetException if the processor is generic and the version is older than 6
     */
    public static ElfIdentity of(TargetId id, Os os, CodeObjectVersion version) {
        Processor processor = id.processor();
        if (processor.isGeneric() && !version.isAtLeast(CodeObjectVersion.V6)) {
            throw new TargetException("code object version " + version.number() + ": " + processor
                    + " needs version 6; use that, or name one of " + Advice.list(", ", processor.covers()));
        }
        int osAbi = osAbiOf(os);
        int abiVersion = osAbi == OSABI_HSA ? version.abiVersion() : 0;
        boolean wide = hasWideFields(osAbi, abiVersion);
        int flags = processor.mach() | (wide ? processor.genericVersion() << GENERIC_VERSION_SHIFT : 0);
        for (TargetFeature feature : TargetFeature.ALL) {
            if (processor.support(feature) != Processor.Support.NO) {
                flags |= field(id.setting(feature), wide) << shift(feature, wide);
            }
        }
        return new ElfIdentity(osAbi, abiVersion, flags);
    }

    /** Returns the {@code EF_AMDGPU_MACH} number, which may be that of a GPU newer than this library. */
    public int mach() {
        return flags & 0xff;
    }

    /** Returns the version of the generic processor, or 0 if the header records none. */
    public int genericVersion() {
        return flags >>> GENERIC_VERSION_SHIFT;
    }

    /** Returns the code object version, if this is an amdhsa object of a known version. */
    public Optional<CodeObjectVersion> codeObjectVersion() {
        for (CodeObjectVersion version : CodeObjectVersion.values()) {
            if (osAbi == OSABI_HSA && version.abiVersion() == abiVersion) {
                return Optional.of(version);
            }
        }
        return Optional.empty();
    }

    /**
     * Decodes the target ID, unless the machine number is unknown. A lone bit that is set means "on" for amdhsa, whose
     * loader insists on it, and "any" elsewhere.
     */
    public Optional<TargetId> targetId() {
        return Processor.fromMach(mach())
                .map(processor -> new TargetId(
                        processor, setting(processor, TargetFeature.SRAMECC), setting(processor, TargetFeature.XNACK)));
    }

    private FeatureSetting setting(Processor processor, TargetFeature feature) {
        if (!processor.supports(feature)) {
            return ANY;
        }
        boolean wide = hasWideFields(osAbi, abiVersion);
        int field = flags >> shift(feature, wide);
        if (!wide) {
            return (field & 1) == 0 ? OFF : osAbi == OSABI_HSA ? ON : ANY;
        }
        return switch (field & 3) {
            case FIELD_ON -> ON;
            case FIELD_OFF -> OFF;
            default -> ANY;
        };
    }

    private static int field(FeatureSetting setting, boolean wide) {
        return switch (setting) {
            case ANY -> FIELD_ANY;
            case OFF -> wide ? FIELD_OFF : 0;
            case ON -> wide ? FIELD_ON : 1;
        };
    }

    private static int shift(TargetFeature feature, boolean wide) {
        return feature == TargetFeature.XNACK ? 8 : wide ? 10 : 9;
    }

    private static boolean hasWideFields(int osAbi, int abiVersion) {
        return osAbi == OSABI_HSA && abiVersion >= CodeObjectVersion.V4.abiVersion();
    }

    private static int osAbiOf(Os os) {
        return os == Os.AMDHSA ? OSABI_HSA : os == Os.AMDPAL ? OSABI_PAL : os == Os.MESA3D ? OSABI_MESA3D : 0;
    }
}
