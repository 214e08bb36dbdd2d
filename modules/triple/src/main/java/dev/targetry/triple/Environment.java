package dev.targetry.triple;

import java.util.Locale;

/** The ABI, C library or shader stage: the fourth component of a triple, which a version may follow. */
public enum Environment {
    UNKNOWN,
    AMPLIFICATION,
    ANDROID,
    ANYHIT,
    CALLABLE,
    CLOSESTHIT,
    CODE16,
    COMPUTE,
    CORECLR,
    CYGNUS,
    DOMAIN,
    EABI,
    EABIHF,
    GEOMETRY,
    GNU,
    GNU_ILP32,
    GNUABI64,
    GNUABIN32,
    GNUEABI,
    GNUEABIHF,
    GNUEABIHFT64,
    GNUEABIT64,
    GNUF32,
    GNUF64,
    GNUSF,
    GNUT64,
    GNUX32,
    HULL,
    INTERSECTION,
    ITANIUM,
    LIBRARY,
    LLVM,
    MACABI,
    MESH,
    MISS,
    MLIBC,
    MSVC,
    MTIA,
    MUSL,
    MUSLABI64,
    MUSLABIN32,
    MUSLEABI,
    MUSLEABIHF,
    MUSLF32,
    MUSLSF,
    MUSLWALI,
    MUSLX32,
    OHOS,
    PAUTHTEST,
    PIXEL,
    RAYGENERATION,
    ROOTSIGNATURE,
    SIMULATOR,
    VERTEX;

    private final String llvmName = name().toLowerCase(Locale.ROOT);

    /** Returns LLVM's name. */
    @Override
    public String toString() {
        return llvmName;
    }
}
