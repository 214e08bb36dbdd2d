package dev.targetry.amdgpu;

import dev.targetry.registry.SubtargetRequest;
import dev.targetry.registry.TargetException;
import dev.targetry.triple.Triple;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The parts of a clang command line that bear on the target macros. The last of two opposite flags wins. */
final class ClangFlags {
    /** What HIP compiles for when no {@code --offload-arch} is given. */
    private static final String HIP_DEFAULT = "gfx906";

    private static final Set<String> TAKE_A_VALUE =
            Set.of("-target", "--target", "-triple", "-mtriple", "-mcpu", "-x", "-D", "-U", "-I");
    private static final List<String> NEUTRAL_PREFIXES =
            List.of("-D", "-U", "-I", "-O", "-W", "-g", "-std=", "-cl-", "-nogpu", "--rocm-path=", "--hip-path=");
    private static final Set<String> NEUTRAL = Set.of(
            "-c",
            "-S",
            "-E",
            "-dM",
            "-w",
            "-fPIC",
            "-ffast-math",
            "-fgpu-rdc",
            "-fno-gpu-rdc",
            "-mtgsplit",
            "-mno-tgsplit",
            "--cuda-device-only",
            "--offload-device-only");

    /** The flags that not every release takes, each with the first that does. */
    private final Map<String, ClangRelease> recentFlags = new LinkedHashMap<>();

    private String triple = "amdgcn-amd-amdhsa";
    private String march = "";
    private String cpu = "";
    private String offloadArch = "";
    private String codeObjectVersion = Integer.toString(CodeObjectVersion.DEFAULT.number());
    private boolean hip;
    private boolean wave64;
    private boolean unsafeAtomics;
    private boolean cuModeLast;
    private boolean cuModeEver;
    private final Map<TargetFeature, FeatureSetting> modes = new EnumMap<>(TargetFeature.class);
    private final List<String> attributes = new ArrayList<>();

    ClangFlags(List<String> flags) {
        for (Iterator<String> rest = flags.iterator(); rest.hasNext(); ) {
            String flag = rest.next();
            int equals = flag.indexOf('=');
            if (TAKE_A_VALUE.contains(flag)) {
                if (!rest.hasNext()) {
                    throw new TargetException("flag '" + flag + "': lacks its value; add one");
                }
                readOption(flag, rest.next());
            } else if (equals > 0) {
                readOption(flag.substring(0, equals), flag.substring(equals + 1));
            } else {
                readSwitch(flag);
            }
        }
    }

    private void readOption(String name, String value) {
        switch (name) {
            case "-target", "--target", "-triple", "-mtriple" -> triple = value;
            case "-march" -> march = value;
            case "-mcpu" -> cpu = value;
            case "--offload-arch", "--amdgpu-target" -> readOffloadArch(value);
            case "-mcode-object-version" -> codeObjectVersion = value;
            case "-x" -> hip = value.equals("hip");
            case "-mattr" ->
                SubtargetRequest.of("").withFeatures(value).features().forEach(this::readAttribute);
            default -> requireNeutral(name + "=" + value);
        }
    }

    private void readSwitch(String flag) {
        boolean on = !flag.startsWith("-mno-") && !flag.startsWith("-fno-");
        switch (flag) {
            case "-mwavefrontsize64", "-mno-wavefrontsize64" -> wave64 = on;
            case "-munsafe-fp-atomics", "-mno-unsafe-fp-atomics" -> unsafeAtomics = on;
            case "-mcumode", "-mno-cumode" -> setCuMode(on);
            case "-fatomic-ignore-denormal-mode", "-fno-atomic-ignore-denormal-mode" -> {
                recentFlags.put(flag, ClangRelease.V21);
                unsafeAtomics = on;
            }
            case "-mxnack", "-mno-xnack", "-msramecc", "-mno-sramecc" -> {
                recentFlags.put(flag, ClangRelease.V23);
                modes.put(flag.endsWith("xnack") ? TargetFeature.XNACK : TargetFeature.SRAMECC, FeatureSetting.of(on));
            }
            case "-xhip", "-xc", "-xc++", "-xcl" -> readOption("-x", flag.substring(2));
            default -> requireNeutral(flag);
        }
    }

    private void readAttribute(String item) {
        attributes.add(item);
        if (item.equals("+cumode") || item.equals("-cumode")) {
            cuModeLast = item.startsWith("+");
            cuModeEver = cuModeLast;
        }
    }

    private void setCuMode(boolean on) {
        cuModeLast = on;
        cuModeEver |= on;
    }

    private void readOffloadArch(String value) {
        if (value.contains(",") || (!offloadArch.isEmpty() && !offloadArch.equals(value))) {
            throw new TargetException("--offload-arch=" + value + ": each GPU has its own macros; name one at a time");
        }
        offloadArch = value;
    }

    private static void requireNeutral(String flag) {
        if (!NEUTRAL.contains(flag) && NEUTRAL_PREFIXES.stream().noneMatch(flag::startsWith)) {
            List<String> known = List.of(
                    "-mwavefrontsize64",
                    "-mno-wavefrontsize64",
                    "-munsafe-fp-atomics",
                    "-mno-unsafe-fp-atomics",
                    "-mcumode",
                    "-mno-cumode",
                    "-mxnack",
                    "-mno-xnack",
                    "-msramecc",
                    "-mno-sramecc",
                    "-fatomic-ignore-denormal-mode");
            throw new TargetException("flag '" + flag + "': its effect on the macros is not known; "
                    + Advice.nearest(flag, known, "leave it out"));
        }
    }

    /** Refuses what that release's driver would, whatever the processor. */
    void requireKnownTo(ClangRelease release) {
        CodeObjectVersion.buildable(codeObjectVersion);
        recentFlags.forEach((flag, first) -> release.require(first, "flag '" + flag + "'"));
    }

    Triple triple() {
        Triple named = Triple.normalize(triple);
        // To llc, -march names a target; to clang, a processor.
        boolean otherTarget = marchNamesTarget() && Triple.parse(march).arch() != named.arch();
        return otherTarget ? named.withArchName(march) : named;
    }

    private boolean marchNamesTarget() {
        return Subarchitecture.PLAIN_NAMES.contains(march);
    }

    /** Returns the target ID as it was written, or an empty string. */
    String cpu() {
        if (!offloadArch.isEmpty() && (hip || cpu.isEmpty())) {
            return offloadArch;
        }
        String named = cpu.isEmpty() && !marchNamesTarget() ? march : cpu;
        return named.isEmpty() && hip ? HIP_DEFAULT : named;
    }

    boolean wave64() {
        return wave64;
    }

    boolean unsafeAtomics() {
        return unsafeAtomics;
    }

    /** Clang drops {@code -mno-cumode} unless a flag names the processor, so an earlier {@code -mcumode} stands. */
    boolean cuMode() {
        return cpu().isEmpty() ? cuModeEver : cuModeLast;
    }

    FeatureSetting mode(TargetFeature feature) {
        return modes.getOrDefault(feature, FeatureSetting.ANY);
    }

    /** Returns the items of {@code -mattr}. */
    List<String> attributes() {
        return attributes;
    }
}
