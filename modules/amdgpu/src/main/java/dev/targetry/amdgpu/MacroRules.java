package dev.targetry.amdgpu;

import static dev.targetry.amdgpu.ClangRelease.V22;
import static dev.targetry.amdgpu.ClangRelease.V23;

import dev.targetry.registry.TargetException;
import dev.targetry.triple.Arch;
import dev.targetry.triple.Os;
import dev.targetry.triple.Triple;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Works out the target macros that one release of clang defines for one command line. */
final class MacroRules {
    private final ClangRelease release;
    private final ClangFlags flags;
    private final Triple triple;
    private final Subarchitecture subarch;
    private final boolean gcn;
    private final SortedMap<String, String> macros = new TreeMap<>();

    MacroRules(ClangFlags flags, ClangRelease release) {
        this.release = release;
        this.flags = flags;
        triple = flags.triple();
        subarch = new Subarchitecture(triple);
        gcn = triple.arch() == Arch.AMDGPU;
    }

    SortedMap<String, String> apply() {
        flags.requireKnownTo(release);
        if (triple.archName().startsWith(AmdgpuProvider.NAME)) {
            release.require(V23, "architecture '" + triple.archName() + "'");
        }
        Optional<TargetId> named = namedTargetId();
        var features = new FeatureFlags(named.orElse(TargetId.of(subarch.fallback())), flags.attributes());

        define("__AMD__", "__AMDGPU__", gcn ? "__AMDGCN__" : "__R600__");
        if (!release.isBefore(V23)) {
            define("FP_FAST_FMA_HALF");
            macros.put("__AMDGCN_CUMODE__", "1");
        }
        if (gcn && (named.isPresent() || !release.isBefore(V23))) {
            define("FP_FAST_FMA", "__HAS_FMAF__", "__HAS_FP64__", "__HAS_LDEXPF__");
        }
        if (named.isPresent()) {
            defineProcessor(withModeFlags(features.targetId()));
            defineWavefrontSize(features);
        }
        return macros;
    }

    private Optional<TargetId> namedTargetId() {
        if (flags.cpu().isEmpty()) {
            return subarch.processor().map(TargetId::of);
        }
        TargetId id = TargetId.parse(flags.cpu());
        Processor processor = id.processor();
        if (!processor.isKnownTo(release) || !subarch.admits(processor)) {
            if (ignoresForeignProcessor()) {
                return Optional.empty();
            }
            if (!processor.isKnownTo(release)) {
                AmdgpuConfiguration.requireCurrent(processor);
                throw new TargetException(
                        "processor '" + processor + "': unknown to clang " + release.number() + "; use a later one");
            }
            // The front end, unlike the backend, takes the generic that covers the subarchitecture's GPU.
            if (!subarch.processor().flatMap(Processor::generic).equals(Optional.of(processor))) {
                subarch.require(processor);
            }
        }
        boolean unlistedAlias = flags.cpu().startsWith("generic");
        boolean lateMode = processor.generation().isAtLeast(Generation.GFX12) && id.sramecc() != FeatureSetting.ANY;
        if (unlistedAlias || lateMode) {
            release.require(V23, "target ID '" + flags.cpu() + "'");
        }
        return Optional.of(id);
    }

    /** Without an OS in the triple, older releases do not check the processor and go on without one. */
    private boolean ignoresForeignProcessor() {
        return triple.os() == Os.UNKNOWN && release.isBefore(V23);
    }

    /** Flags such as {@code -mxnack} lose to the target ID, and mean nothing to a processor without that mode. */
    private TargetId withModeFlags(TargetId named) {
        TargetId id = named;
        for (TargetFeature feature : TargetFeature.ALL) {
            if (id.setting(feature) == FeatureSetting.ANY && id.processor().supports(feature)) {
                id = id.with(feature, flags.mode(feature));
            }
        }
        return id;
    }

    private void defineProcessor(TargetId id) {
        Processor processor = id.processor();
        String identifier = processor.name().replace('-', '_');
        define("__" + identifier + "__");
        macros.put("__AMDGCN_CUMODE__", flags.cuMode() || !processor.hasTrait("wgp") ? "1" : "0");
        if (processor.hasTrait("fma")) {
            define("__HAS_FMAF__");
        }
        if (processor.hasTrait("fast-fmaf")) {
            define("FP_FAST_FMAF");
        }
        if (flags.unsafeAtomics()) {
            define("__AMDGCN_UNSAFE_FP_ATOMICS__");
        }
        if (gcn) {
            define("__" + processor.generation().toString().toUpperCase(Locale.ROOT) + "__");
            macros.put("__amdgcn_processor__", '"' + identifier + '"');
            macros.put("__amdgcn_target_id__", "\"" + id + '"');
        }
        for (TargetFeature feature : TargetFeature.ALL) {
            if (id.setting(feature) != FeatureSetting.ANY && !processor.isGeneric()) {
                macros.put("__amdgcn_feature_" + feature + "__", id.setting(feature) == FeatureSetting.ON ? "1" : "0");
            }
        }
    }

    private void defineWavefrontSize(FeatureFlags features) {
        Processor processor = features.targetId().processor();
        if (release.isBefore(V22)) {
            String size = Integer.toString(flags.wave64() || !gcn ? 64 : features.wavefrontSize());
            macros.put("__AMDGCN_WAVEFRONT_SIZE", size);
            macros.put("__AMDGCN_WAVEFRONT_SIZE__", size);
        } else if (gcn && flags.wave64() && !processor.wavefrontSizes().contains(64)) {
            throw new TargetException(
                    "flag '-mwavefrontsize64': " + processor + " has only wavefront size 32; leave the flag out");
        }
    }

    private void define(String... names) {
        for (String name : names) {
            macros.put(name, "1");
        }
    }
}
