package dev.targetry.triple;

import java.util.StringJoiner;

/** Composes the data layout string of a triple. LLVM's Language Reference explains its fields under "Data Layout". */
final class DataLayout {
    private static final String POINTERS_32 = "p:32:32";
    private static final String MIXED_POINTERS = "p270:32:32-p271:32:32-p272:64:64";
    private static final String OPENCL_VECTORS =
            "v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024";
    private static final String GPU_VECTORS = OPENCL_VECTORS + "-v2048:2048-n32:64-S32-A5-G1";
    private static final String TCE_VECTORS = "v64:64:64-i128:128-v128:128:128-v256:256:256-v512:512:512"
            + "-v1024:1024:1024-v2048:2048:2048-v4096:4096:4096";

    private final Triple triple;
    private final String abi;
    private final Os os;
    private final Environment environment;
    private final ObjectFormat format;
    private final boolean wide;
    private final String order;

    DataLayout(Triple triple, String abi) {
        this.triple = triple;
        this.abi = abi;
        os = triple.os();
        environment = triple.environment();
        format = triple.objectFormat();
        wide = triple.pointerWidth() == 64;
        order = triple.isLittleEndian() ? "e" : "E";
    }

    String text() {
        return switch (triple.arch()) {
            case AARCH64, AARCH64_32, AARCH64_BE -> aarch64();
            case AMDGPU ->
                fields(
                        order,
                        "m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32",
                        "p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64",
                        GPU_VECTORS,
                        "ni:7:8:9");
            case ARC -> "e-m:e-p:32:32-i1:8:32-i8:8:32-i16:16:32-i32:32:32-f32:32:32-i64:32-f64:32-a:0:32-n32";
            case ARM, ARMEB, THUMB, THUMBEB -> arm();
            case AVR -> "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8";
            case BPFEB, BPFEL, LOONGARCH64 -> fields(order, "m:e-p:64:64-i64:64-i128:128-n32:64-S128");
            case CSKY ->
                "e-m:e-S32-p:32:32-i32:32:32-i64:32:32-f32:32:32-f64:32:32-v64:32:32-v128:32:32-a:0:32-Fi32-n32";
            case DXIL -> "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64";
            case HEXAGON ->
                "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64"
                        + "-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048";
            case LANAI -> "E-m:e-p:32:32-i64:64-a:0:32-n32-S64";
            case LOONGARCH32 -> "e-m:e-p:32:32-i64:64-n32-S128";
            case M68K -> "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16";
            case MIPS, MIPSEL, MIPS64, MIPS64EL -> mips();
            case MSP430 -> "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16";
            case NVPTX, NVPTX64 -> nvptx();
            case POWERPC, POWERPCLE, POWERPC64, POWERPC64LE -> powerPc();
            case R600 -> fields(order, "m:e-p:32:32-i64:64", GPU_VECTORS);
            case RISCV32, RISCV32BE, RISCV64, RISCV64BE -> riscV();
            case S390X ->
                fields(
                        "E-S64",
                        mangling(),
                        when(os == Os.ZOS, "p1:32:32"),
                        "i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64");
            case SPARC, SPARCEL -> fields(order, "m:e-p:32:32-i64:64-i128:128-f128:64-n32-S64");
            case SPARCV9 -> "E-m:e-i64:64-i128:128-n32:64-S128";
            case SPIRV -> "e-ve-i64:64-n8:16:32:64-G10";
            case SPIR, SPIR64, SPIRV32, SPIRV64 -> spir();
            case TCE, TCELE ->
                fields(
                        order,
                        "p:32:32:32-i1:8:8-i8:8:32-i16:16:32-i32:32:32-i64:32:32-f16:16:16-f32:32:32-f64:32:32",
                        TCE_VECTORS,
                        "a0:0:32-n32");
            case TCELE64 ->
                fields(
                        "e-p:64:64:64-i1:8:64-i8:8:64-i16:16:64-i32:32:64-i64:64:64-f16:16:64-f32:32:64-f64:64:64",
                        TCE_VECTORS,
                        "a0:0:64-n64");
            case VE ->
                "e-m:e-i64:64-n32:64-S128-v64:64:64-v128:64:64-v256:64:64-v512:64:64-v1024:64:64"
                        + "-v2048:64:64-v4096:64:64-v8192:64:64-v16384:64:64";
            case WASM32, WASM64 ->
                fields(
                        "e-m:e",
                        wide ? "p:64:64" : POINTERS_32,
                        "p10:8:8-p20:8:8-i64:64-i128:128",
                        when(os == Os.EMSCRIPTEN, "f128:64"),
                        "n32:64-S128-ni:1:10:20");
            case X86, X86_64 -> x86();
            case XCORE -> "e-m:e-p:32:32-i1:8:32-i8:8:32-i16:16:32-i64:32-f64:32-a:0:32-n32";
            case XTENSA -> "e-m:e-p:32:32-i8:8:32-i16:16:32-i64:64-n32";
            case UNKNOWN, AMDIL, AMDIL64, HSAIL, HSAIL64, KALIMBA, RENDERSCRIPT32, RENDERSCRIPT64, SHAVE -> "";
        };
    }

    private String aarch64() {
        String tail = "i64:64-i128:128-n32:64-S128-Fn32";
        return switch (format) {
            case MACHO -> fields("e-m:o", when(!wide, POINTERS_32), MIXED_POINTERS, tail);
            case COFF -> fields("e-m:w", MIXED_POINTERS, "p:64:64-i32:32", tail);
            default ->
                fields(
                        order,
                        "m:e",
                        when(environment == Environment.GNU_ILP32, POINTERS_32),
                        MIXED_POINTERS,
                        "i8:8:32-i16:16:32",
                        tail);
        };
    }

    private String arm() {
        String name = abi.isEmpty() ? defaultArmAbi() : abi;
        String tail;
        if (name.equals("aapcs16")) {
            tail = "i64:64-a:0:32-n32-S128";
        } else if (name.startsWith("apcs")) {
            tail = "f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32";
        } else {
            tail = fields("i64:64-v128:64:128-a:0:32-n32", name.startsWith("aapcs") ? "S64" : "S32");
        }
        return fields(order, mangling(), "p:32:32-Fi8", tail);
    }

    private String defaultArmAbi() {
        if (format == ObjectFormat.MACHO) {
            boolean microcontroller = switch (triple.subArch()) {
                case ARM_V6M, ARM_V7M, ARM_V7EM, ARM_V8M_BASE, ARM_V8M_MAIN, ARM_V8_1M_MAIN -> true;
                default -> false;
            };
            if (microcontroller || os == Os.UNKNOWN || environment == Environment.EABI) {
                return "aapcs";
            }
            return triple.subArch() == SubArch.ARM_V7K ? "aapcs16" : "apcs";
        }
        return switch (environment) {
            case ANDROID, EABI, EABIHF, GNUEABI, GNUEABIHF, GNUEABIT64, GNUEABIHFT64, MUSLEABI, MUSLEABIHF, OHOS ->
                "aapcs";
            default -> os == Os.NETBSD ? "apcs" : "aapcs";
        };
    }

    private String mips() {
        String name = abi;
        if (!(name.startsWith("o32") || name.startsWith("n32") || name.startsWith("n64"))) {
            boolean n32 = environment == Environment.GNUABIN32 || environment == Environment.MUSLABIN32;
            name = n32 ? "n32" : wide ? "n64" : "o32";
        }
        boolean o32 = name.startsWith("o32");
        return fields(
                order,
                o32 ? "m:m" : "m:e",
                when(!name.startsWith("n64"), POINTERS_32),
                "i8:8:32-i16:16:32-i64:64",
                o32 ? "n32-S64" : "i128:128-n32:64-S128");
    }

    private String nvptx() {
        String pointers = abi.equals("shortptr") ? "p3:32:32-p4:32:32-p5:32:32-p6:32:32-p7:32:32" : "p6:32:32";
        return fields(
                order,
                wide ? pointers : "p:32:32-p6:32:32-p7:32:32",
                "i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64");
    }

    private String powerPc() {
        boolean descriptors = os == Os.AIX || (triple.arch() == Arch.POWERPC64 && !isElfV2());
        return fields(
                order,
                mangling(),
                when(!wide || os == Os.LV2, POINTERS_32),
                !descriptors ? "Fn32" : wide ? "Fi64" : "Fi32",
                wide ? "i64:64-i128:128-n32:64" : "i64:64-n32",
                when(os == Os.AIX, "f64:32:64"),
                when(wide && (os == Os.AIX || os == Os.LINUX), "S128-v256:256:256-v512:512:512"));
    }

    /** Whether big-endian 64-bit PowerPC calls functions without descriptors. */
    private boolean isElfV2() {
        long release = triple.osVersion().major();
        return abi.equals("elfv2")
                || (os == Os.FREEBSD && (release >= 13 || triple.osVersion().compareTo(Version.of(0, 0, 0)) == 0))
                || os == Os.OPENBSD
                || os == Os.LITEOS
                || environment == Environment.OHOS
                || environment.toString().startsWith("musl");
    }

    private String riscV() {
        if (format == ObjectFormat.MACHO) {
            return "e-m:o-p:32:32-i64:64-n32-S128";
        }
        boolean capabilities = abi.startsWith("il32pc64") || abi.startsWith("l64pc128") || abi.startsWith("cheriot");
        return fields(
                order,
                wide ? "m:e-p:64:64" : "m:e-p:32:32",
                when(capabilities, wide ? "pe200:128:128:128:64" : "pe200:64:64:64:32"),
                wide ? "i64:64-i128:128-n32:64" : "i64:64-n32",
                switch (abi) {
                    case "ilp32e" -> "S32";
                    case "lp64e" -> "S64";
                    default -> "S128";
                },
                when(capabilities, "A200-P200-G200"));
    }

    private String spir() {
        boolean narrow = triple.arch() == Arch.SPIRV32;
        boolean amd = triple.vendor() == Vendor.AMD && os == Os.AMDHSA;
        return fields(
                order,
                when(narrow, POINTERS_32),
                "i64:64",
                OPENCL_VECTORS,
                amd && !narrow ? "n32:64-S32-G1-P4-A0" : "n8:16:32:64-G1",
                when(triple.vendor() == Vendor.INTEL && !narrow, "P9-A0"));
    }

    private String x86() {
        boolean x32 = environment == Environment.GNUX32 || environment == Environment.MUSLX32;
        boolean windows = os == Os.WINDOWS;
        boolean msvc = windows && (environment == Environment.MSVC || environment == Environment.UNKNOWN);
        boolean mcu = os == Os.ELFIAMCU;
        String longDouble = wide || msvc || Defaults.isDarwin(triple.vendor(), os) ? "f80:128" : "f80:32";
        String numbers = mcu ? "i64:32-f64:32" : "i128:128-f64:32:64";
        return fields(
                order,
                mangling(),
                when(!wide || x32, POINTERS_32),
                MIXED_POINTERS,
                wide || windows ? "i64:64-i128:128" : numbers,
                mcu ? "f128:32" : longDouble,
                wide ? "n8:16:32:64" : "n8:16:32",
                mcu || (windows && !wide) ? "a:0:32-S32" : "S128");
    }

    private String mangling() {
        if (format == ObjectFormat.COFF && (os == Os.WINDOWS || os == Os.UEFI)) {
            return triple.arch() == Arch.X86 ? "m:x" : "m:w";
        }
        return switch (format) {
            case GOFF -> "m:l";
            case MACHO -> "m:o";
            case XCOFF -> "m:a";
            default -> "m:e";
        };
    }

    private static String when(boolean condition, String field) {
        return condition ? field : "";
    }

    private static String fields(String... fields) {
        StringJoiner layout = new StringJoiner("-");
        for (String field : fields) {
            if (!field.isEmpty()) {
                layout.add(field);
            }
        }
        return layout.toString();
    }
}
