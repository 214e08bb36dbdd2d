package dev.targetry.triple;

import java.util.List;

/** The operating system or runtime: the third component of a triple, which a version may follow. */
public enum Os {
    UNKNOWN("unknown"),
    AIX("aix"),
    AMDHSA("amdhsa"),
    AMDPAL("amdpal"),
    BRIDGEOS("bridgeos"),
    CHERIOTRTOS("cheriotrtos"),
    CHIPSTAR("chipstar"),
    CUDA("cuda"),
    DARWIN("darwin"),
    DRAGONFLY("dragonfly"),
    DRIVERKIT("driverkit"),
    ELFIAMCU("elfiamcu"),
    EMSCRIPTEN("emscripten"),
    FIRMWARE("firmware"),
    FREEBSD("freebsd"),
    FUCHSIA("fuchsia"),
    H2("h2"),
    HAIKU("haiku"),
    HERMIT("hermit"),
    HURD("hurd"),
    IOS("ios"),
    KFREEBSD("kfreebsd"),
    LINUX("linux"),
    LITEOS("liteos"),
    LV2("lv2"),
    MACOSX("macosx", "macos"),
    MANAGARM("managarm"),
    MESA3D("mesa3d"),
    NETBSD("netbsd"),
    NVCL("nvcl"),
    OPENBSD("openbsd"),
    OPENCL("opencl"),
    PS4("ps4"),
    PS5("ps5"),
    QURT("qurt"),
    RTEMS("rtems"),
    SERENITY("serenity"),
    SHADERMODEL("shadermodel"),
    SOLARIS("solaris"),
    TVOS("tvos"),
    UEFI("uefi"),
    VULKAN("vulkan"),
    WASI("wasi"),
    WASIP1("wasip1"),
    WASIP2("wasip2"),
    WASIP3("wasip3"),
    WATCHOS("watchos"),
    WINDOWS("windows", "win32"),
    XROS("xros", "visionos"),
    ZOS("zos");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> spellings;

    Os(String... spellings) {
        this.spellings = List.of(spellings);
    }

    /** Tells whether this is one of Apple's systems built on Darwin. */
    public boolean isDarwin() {
        return this == DARWIN
                || this == MACOSX
                || this == IOS
                || this == TVOS
                || this == WATCHOS
                || this == XROS
                || this == BRIDGEOS
                || this == DRIVERKIT;
    }

    List<String> spellings() {
        return spellings;
    }

    /** Returns LLVM's name. */
    @Override
    public String toString() {
        return spellings.get(0);
    }
}
