package dev.targetry.triple;

/** Which triples can be linked together, and which of two describes the result. */
final class Compatibility {
    private Compatibility() {}

    static boolean canLink(Triple a, Triple b) {
        if (a.arch() == Arch.AMDGPU) {
            return areGpusOfOneSystem(a, b)
                    && a.environment() == b.environment()
                    && a.objectFormat() == b.objectFormat()
                    && gpusOverlap(a, b);
        }
        // Apple's environments link with each other, and MinGW's tools disagree about the vendor.
        boolean anyEnvironment = a.vendor() == Vendor.APPLE;
        boolean mingw = a.os() == Os.WINDOWS && a.environment() == Environment.GNU;
        boolean anyVendor = mingw && (a.arch() == b.arch() || a.vendor() != Vendor.APPLE);
        return withoutThumb(a.arch()) == withoutThumb(b.arch())
                && a.subArch() == b.subArch()
                && (anyVendor || a.vendor() == b.vendor())
                && a.os() == b.os()
                && (anyEnvironment || (a.environment() == b.environment() && a.objectFormat() == b.objectFormat()));
    }

    /** Whether {@code a} asks more of the machine than {@code b} does. */
    static boolean isNarrower(Triple a, Triple b) {
        if (a.vendor() == Vendor.APPLE && a.osVersion().compareTo(b.osVersion()) > 0) {
            return true;
        }
        return areGpusOfOneSystem(a, b)
                && a.subArch() != SubArch.NONE
                && (b.subArch() == SubArch.NONE || isInFamily(a, b));
    }

    private static boolean areGpusOfOneSystem(Triple a, Triple b) {
        return a.arch() == Arch.AMDGPU && b.arch() == Arch.AMDGPU && a.vendor() == b.vendor() && a.os() == b.os();
    }

    private static boolean gpusOverlap(Triple a, Triple b) {
        if (a.subArch() == SubArch.NONE || b.subArch() == SubArch.NONE) {
            // Plain "amdgpu" stands for every GPU; a subarchitecture that is not understood stands for none.
            Triple plain = a.subArch() == SubArch.NONE ? a : b;
            return Arch.AMDGPU.spellings().contains(plain.archName());
        }
        return a.subArch() == b.subArch() || isInFamily(a, b) || isInFamily(b, a);
    }

    private static boolean isInFamily(Triple member, Triple family) {
        return member.subArch().family().orElse(null) == family.subArch();
    }

    private static Arch withoutThumb(Arch arch) {
        return switch (arch) {
            case THUMB -> Arch.ARM;
            case THUMBEB -> Arch.ARMEB;
            default -> arch;
        };
    }
}
