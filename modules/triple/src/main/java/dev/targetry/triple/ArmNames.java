package dev.targetry.triple;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads Arm's names, which combine an instruction set, a version and "eb" on either side of the version. */
final class ArmNames {
    private static final String BIG_ENDIAN = "eb";

    /** Longer stems come before those that they start with. */
    private static final List<String> STEMS =
            List.of("arm64_32", "arm64e", "arm64", "arm", "thumb", "aarch64_32", "aarch64_be", "aarch64");

    private static final Map<String, SubArch> PROPER_VERSIONS = properVersions();
    private static final Map<String, SubArch> VERSIONS = toleratedVersions();

    private ArmNames() {}

    /** Reads any name. One with no Arm stem is unknown, yet LLVM still looks in it for an Arm version. */
    static ArchName read(String name) {
        String rest = Version.after(STEMS, name);
        if (rest.length() == name.length()) {
            return new ArchName(Arch.UNKNOWN, VERSIONS.getOrDefault(withoutSuffix(withoutSuffix(name)), SubArch.NONE));
        }
        String version = rest.startsWith(BIG_ENDIAN) ? rest.substring(BIG_ENDIAN.length()) : withoutSuffix(rest);
        if (!isVersion(version) || (name.startsWith("aarch64") && name.contains(BIG_ENDIAN))) {
            return new ArchName(Arch.UNKNOWN, kalimbaVersion(name));
        }
        boolean thumb = name.startsWith("thumb");
        if (thumb && !hasThumb(version)) {
            return ArchName.UNKNOWN;
        }
        boolean big = name.endsWith(BIG_ENDIAN)
                || name.startsWith("armeb")
                || name.startsWith("thumbeb")
                || name.startsWith("aarch64_be");
        SubArch subArch = VERSIONS.getOrDefault(version, SubArch.NONE);
        if (thumb || armOrThumb(subArch) == Arch.THUMB) {
            return new ArchName(big ? Arch.THUMBEB : Arch.THUMB, subArch);
        }
        if (name.startsWith("arm64") || name.startsWith("aarch64")) {
            return new ArchName(big ? Arch.AARCH64_BE : Arch.AARCH64, subArch);
        }
        return new ArchName(big ? Arch.ARMEB : Arch.ARM, subArch);
    }

    /** The versions on their own, and the little-endian 32-bit names. */
    static Map<String, ArchName> keywords() {
        Map<String, ArchName> names = new HashMap<>(1024);
        for (Map.Entry<String, SubArch> version : VERSIONS.entrySet()) {
            String name = version.getKey();
            names.put(name, name.startsWith("arm") ? read(name) : new ArchName(Arch.UNKNOWN, version.getValue()));
        }
        for (Map.Entry<String, SubArch> version : PROPER_VERSIONS.entrySet()) {
            names.put("arm".concat(version.getKey()), new ArchName(armOrThumb(version.getValue()), version.getValue()));
            if (hasThumb(version.getKey())) {
                names.put("thumb".concat(version.getKey()), new ArchName(Arch.THUMB, version.getValue()));
            }
        }
        return names;
    }

    /** The proper names that have a version. */
    static List<String> versionedNames() {
        List<String> names = new ArrayList<>();
        for (String version : PROPER_VERSIONS.keySet()) {
            for (String stem : List.of("arm", "thumb")) {
                names.addAll(List.of(stem + version, stem + BIG_ENDIAN + version, stem + version + BIG_ENDIAN));
            }
            if (version.matches("v[89](a|\\.\\da|r)?")) {
                names.addAll(List.of("aarch64" + version, "aarch64_be" + version));
            }
        }
        return names;
    }

    private static boolean hasThumb(String version) {
        return !version.startsWith("v2") && !version.startsWith("v3");
    }

    /** Armv6-M has only Thumb instructions. */
    private static Arch armOrThumb(SubArch version) {
        return version == SubArch.ARM_V6M ? Arch.THUMB : Arch.ARM;
    }

    private static String withoutSuffix(String text) {
        return text.endsWith(BIG_ENDIAN) ? text.substring(0, text.length() - BIG_ENDIAN.length()) : text;
    }

    private static boolean isVersion(String text) {
        return text.length() < 2
                || (text.charAt(0) == 'v'
                        && text.charAt(1) >= '0'
                        && text.charAt(1) <= '9'
                        && !text.contains(BIG_ENDIAN));
    }

    /** LLVM finds these only at the end of a malformed Arm name, and never in "kalimba3" itself. */
    private static SubArch kalimbaVersion(String name) {
        for (SubArch version : List.of(SubArch.KALIMBA3, SubArch.KALIMBA4, SubArch.KALIMBA5)) {
            if (name.endsWith(version.toString())) {
                return version;
            }
        }
        return SubArch.NONE;
    }

    private static Map<String, SubArch> properVersions() {
        Map<String, SubArch> versions = new LinkedHashMap<>();
        for (SubArch version : SubArch.values()) {
            if (version.name().startsWith("ARM_")) {
                add(versions, version, version.toString());
            }
        }
        add(versions, SubArch.NONE, "v2", "v2a", "v3", "v3m", "v4");
        add(versions, SubArch.ARM_V5, "v5t");
        add(versions, SubArch.ARM_V5TE, "v5e", "v5tej");
        add(versions, SubArch.ARM_V6, "v6j");
        add(versions, SubArch.ARM_V6K, "v6hl", "v6kz", "v6z", "v6zk");
        add(versions, SubArch.ARM_V6M, "v6sm");
        add(versions, SubArch.ARM_V7, "v7a", "v7hl", "v7l", "v7r");
        add(versions, SubArch.ARM_V8, "v8a", "v8l");
        add(versions, SubArch.ARM_V9, "v9a");
        return versions;
    }

    /** LLVM also takes any ending of these names for a version, so "thumb2" is v6t2. The earliest name wins. */
    private static Map<String, SubArch> toleratedVersions() {
        Map<String, SubArch> versions = new LinkedHashMap<>(PROPER_VERSIONS);
        addEndings(versions, SubArch.ARM_V4T, "armv4t");
        addEndings(versions, SubArch.ARM_V5, "armv5t");
        addEndings(versions, SubArch.ARM_V5TE, "armv5te", "armv5tej");
        addEndings(versions, SubArch.ARM_V6, "armv6");
        addEndings(versions, SubArch.ARM_V6K, "armv6k", "armv6kz");
        addEndings(versions, SubArch.ARM_V6T2, "armv6t2");
        addEndings(versions, SubArch.ARM_V6M, "m");
        addEndings(versions, SubArch.ARM_V7, "a", "r");
        addEndings(versions, SubArch.ARM_V7VE, "armv7ve");
        addEndings(versions, SubArch.ARM_V8M_BASE, "m.base");
        addEndings(versions, SubArch.ARM_V8M_MAIN, "m.main");
        addEndings(versions, SubArch.ARM_V5TE, "iwmmxt", "iwmmxt2", "xscale");
        addEndings(versions, SubArch.ARM_V7S, "armv7s");
        addEndings(versions, SubArch.ARM_V7K, "armv7k");
        return versions;
    }

    private static void addEndings(Map<String, SubArch> versions, SubArch version, String... names) {
        for (String name : names) {
            for (int start = 0; start < name.length(); start++) {
                add(versions, version, name.substring(start));
            }
        }
    }

    private static void add(Map<String, SubArch> versions, SubArch version, String... spellings) {
        for (String spelling : spellings) {
            versions.putIfAbsent(spelling, version);
        }
    }
}
