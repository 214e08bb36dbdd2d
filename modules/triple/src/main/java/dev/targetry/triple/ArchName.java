package dev.targetry.triple;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the first component of a triple means. */
record ArchName(Arch arch, SubArch subArch) {
    static final ArchName UNKNOWN = new ArchName(Arch.UNKNOWN, SubArch.NONE);

    /** The names that are listed one by one. Of several with one meaning, the preferred one comes first. */
    private static final Map<String, ArchName> LISTED = listedNames();

    static ArchName of(String name) {
        ArchName listed = LISTED.get(name);
        return listed != null ? listed : unlisted(name);
    }

    /** The common names, among them all that have a meaning without starting a family or ending in "eb". */
    static Map<String, ArchName> keywords() {
        Map<String, ArchName> names = ArmNames.keywords();
        names.putAll(LISTED);
        return names;
    }

    /** Every name that is spelled properly, as opposed to those that LLVM merely tolerates. */
    static List<String> properNames() {
        List<String> names = new ArrayList<>(LISTED.keySet());
        names.addAll(ArmNames.versionedNames());
        return names;
    }

    /** The preferred way to write this. */
    String spelling() {
        if (subArch == SubArch.NONE) {
            return arch == Arch.DXIL ? "dxilv1.0" : arch.toString();
        }
        for (String name : properNames()) {
            ArchName meaning = of(name);
            if (meaning.arch == arch && meaning.subArch == subArch) {
                return name;
            }
        }
        throw new IllegalArgumentException(arch + ": has no subarchitecture " + subArch + "; use one of its own");
    }

    private static ArchName unlisted(String name) {
        if (name.startsWith("amdgpu")) {
            return new ArchName(Arch.AMDGPU, SubArch.NONE);
        }
        if (name.startsWith("kalimba")) {
            return new ArchName(Arch.KALIMBA, SubArch.NONE);
        }
        // LLVM reads the subarchitecture on its own, so an unknown architecture may have one.
        if (name.startsWith("mips") && (name.endsWith("r6") || name.endsWith("r6el"))) {
            return new ArchName(Arch.UNKNOWN, SubArch.MIPS_R6);
        }
        if (name.startsWith("spirv") || name.startsWith("dxil")) {
            String stem = name.startsWith("dxil") ? "dxil" : "spirv32";
            String versioned = stem + name.substring(name.length() - "v1.0".length());
            return new ArchName(Arch.UNKNOWN, LISTED.getOrDefault(versioned, UNKNOWN).subArch);
        }
        return ArmNames.read(name);
    }

    private static Map<String, ArchName> listedNames() {
        Map<String, ArchName> names = new LinkedHashMap<>();
        for (Arch arch : Arch.values()) {
            for (String name : arch.spellings()) {
                names.put(name, new ArchName(arch, SubArch.NONE));
            }
        }
        for (SubArch subArch : SubArch.values()) {
            if (subArch.name().startsWith("AMDGPU")) {
                add(names, Arch.AMDGPU, subArch, "amdgpu".concat(subArch.toString()));
            } else if (subArch.name().startsWith("DXIL")) {
                add(names, Arch.DXIL, subArch, subArch.toString().replace("dxil", "dxilv"));
            } else if (subArch.name().startsWith("SPIRV")) {
                add(names, Arch.SPIRV32, subArch, subArch.toString().replace("spirv", "spirv32v"));
                add(names, Arch.SPIRV64, subArch, subArch.toString().replace("spirv", "spirv64v"));
            }
        }
        add(names, Arch.AMDGPU, SubArch.AMDGPU_9_4, "amdgpu9.5");
        add(names, Arch.AMDGPU, SubArch.AMDGPU_10_1, "amdgpu10");
        add(names, Arch.AARCH64, SubArch.ARM_V8, "aarch64", "arm64");
        add(names, Arch.AARCH64, SubArch.ARM64E, "arm64e");
        add(names, Arch.AARCH64, SubArch.ARM64E_X1, "arm64e.x1");
        add(names, Arch.AARCH64, SubArch.ARM64EC, "arm64ec");
        add(names, Arch.AARCH64, SubArch.AARCH64_LFI, "aarch64_lfi");
        add(names, Arch.KALIMBA, SubArch.NONE, "kalimba3", "kalimba4", "kalimba5");
        add(names, Arch.MIPS, SubArch.MIPS_R6, "mipsisa32r6", "mipsr6");
        add(names, Arch.MIPSEL, SubArch.MIPS_R6, "mipsisa32r6el", "mipsr6el");
        add(names, Arch.MIPS64, SubArch.MIPS_R6, "mipsisa64r6", "mips64r6", "mipsn32r6");
        add(names, Arch.MIPS64EL, SubArch.MIPS_R6, "mipsisa64r6el", "mips64r6el", "mipsn32r6el");
        add(names, Arch.POWERPC, SubArch.POWERPC_SPE, "powerpcspe");
        add(names, Arch.SPIRV, SubArch.SPIRV_1_5, "spirv1.5");
        add(names, Arch.SPIRV, SubArch.SPIRV_1_6, "spirv1.6");
        add(names, Arch.ARM, SubArch.ARM_V5TE, "armv5te", "xscale");
        add(names, Arch.ARMEB, SubArch.ARM_V5TE, "armebv5te", "xscaleeb");
        add(names, Arch.VE, SubArch.ARM_V7VE, "ve"); // Read as the end of "armv7ve": see ArmNames.
        add(names, Arch.X86_64, SubArch.X86_64_LFI, "x86_64_lfi");
        return names;
    }

    private static void add(Map<String, ArchName> names, Arch arch, SubArch subArch, String... spellings) {
        for (String spelling : spellings) {
            names.put(spelling, new ArchName(arch, subArch));
        }
    }
}
