package dev.targetry.amdgpu;

import dev.targetry.registry.Subtarget;
import dev.targetry.registry.SubtargetRequest;
import dev.targetry.registry.TargetException;
import dev.targetry.registry.spi.Configuration;
import dev.targetry.triple.Triple;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that a triple, {@code -mcpu}, {@code -mattr} and a code object version settle for {@code amdgpu} or {@code r600}.
 *
 * <pre>{@code
 * Subtarget gpu = registry.lookupTarget(Triple.parse("amdgcn-amd-amdhsa")).orElseThrow().configure("gfx90a:xnack+");
 * int flags = gpu.require(AmdgpuConfiguration.class).elfIdentity().flags();
 * }</pre>
 *
 * <p>The only option of a request is {@link CodeObjectVersion#OPTION}.
 */
public final class AmdgpuConfiguration implements Configuration {
    private final Triple triple;
    private final SubtargetRequest request;
    private final boolean isDefaultProcessor;
    private final FeatureFlags flags;
    private final CodeObjectVersion codeObjectVersion;
    private final ElfIdentity elfIdentity;

    AmdgpuConfiguration(Triple triple, SubtargetRequest request) {
        this.triple = triple;
        this.request = request;

        var subarch = new Subarchitecture(triple);
        Optional<TargetId> named = request.cpu().isEmpty()
                ? subarch.processor().map(TargetId::of)
                : Optional.of(TargetId.parse(request.cpu()));
        isDefaultProcessor = named.isEmpty();
        TargetId id = isDefaultProcessor ? TargetId.of(subarch.fallback()) : named.get();
        requireCurrent(id.processor());
        subarch.require(id.processor());

        flags = new FeatureFlags(id, request.features());
        codeObjectVersion = versionOf(request);
        elfIdentity = ElfIdentity.of(flags.targetId(), triple.os(), codeObjectVersion);
    }

    static void requireCurrent(Processor processor) {
        if (processor.isRetired()) {
            throw new TargetException("processor '" + processor + "': LLVM has retired it; build for "
                    + processor.successor().orElseThrow());
        }
    }

    private static CodeObjectVersion versionOf(SubtargetRequest request) {
        for (String option : request.options().keySet()) {
            if (!option.equals(CodeObjectVersion.OPTION)) {
                throw new TargetException(
                        "option '" + option + "': unknown; the only one is " + CodeObjectVersion.OPTION);
            }
        }
        String number = request.options().get(CodeObjectVersion.OPTION);
        return number == null ? CodeObjectVersion.DEFAULT : CodeObjectVersion.buildable(number);
    }

    /** Returns the processor. */
    public Processor processor() {
        return targetId().processor();
    }

    @Override
    public String processorName() {
        return processor().name();
    }

    @Override
    public boolean isDefaultProcessor() {
        return isDefaultProcessor;
    }

    /** Returns the target ID, with the modes from both {@code -mcpu} and {@code -mattr}. */
    public TargetId targetId() {
        return flags.targetId();
    }

    /** Returns the triple and target ID as metadata and {@code .amdgcn_target} name them. */
    public IsaName isaName() {
        return new IsaName(triple, targetId());
    }

    /** Returns the wavefront size in force. */
    public int wavefrontSize() {
        return flags.wavefrontSize();
    }

    /** Returns the target ID's modes, then the other items of {@code -mattr}; the last one for a feature counts. */
    @Override
    public List<String> features() {
        return flags.explicit();
    }

    /**
     * Tells whether a feature of LLVM's backend is in force, from the processor, the request or an implication.
     *
     * @throws TargetException if the backend knows no such feature
     */
    public boolean hasFeature(String feature) {
        return flags.enabled().has(feature);
    }

    /** Returns the backend features in which the request departs from the processor, but for modes and wave size. */
    public List<String> changedFeatures() {
        return flags.changed();
    }

    /** Returns the code object version, which shows only in amdhsa objects. */
    public CodeObjectVersion codeObjectVersion() {
        return codeObjectVersion;
    }

    /** Returns the OS ABI, ABI version and flags of the ELF header. */
    public ElfIdentity elfIdentity() {
        return elfIdentity;
    }

    /** Returns the request to {@linkplain Subtarget#reconfigure configure again} for another code object version. */
    public SubtargetRequest requestFor(CodeObjectVersion version) {
        return request.withOption(CodeObjectVersion.OPTION, Integer.toString(version.number()));
    }

    /**
     * Returns the request to {@linkplain Subtarget#reconfigure configure again} for source that states its target, as
     * {@code .amdgcn_target} does. The stated processor replaces a default one; any other stays, and must have the same
     * ISA version. The stated modes replace those asked for, as in LLVM.
     *
     * @throws TargetException if it names another system or ISA version, or the opposite mode
     */
    public SubtargetRequest requestFor(IsaName stated) {
        TargetId id = stated.targetId();
        requireCurrent(id.processor());
        if (!agreesWith(stated)) {
            throw new TargetException("target '" + stated.triple() + "-" + id + "': contradicts '"
                    + isaName().triple() + (isDefaultProcessor ? "" : "-" + targetId())
                    + "', which was asked for; change one of them");
        }
        List<String> others = new ArrayList<>(request.features());
        others.removeIf(item -> FeatureFlags.isMode(item.substring(1)));
        var chosen = new TargetId(isDefaultProcessor ? id.processor() : processor(), id.sramecc(), id.xnack());
        return new SubtargetRequest(chosen.toString(), others, request.options());
    }

    private boolean agreesWith(IsaName stated) {
        for (TargetFeature feature : TargetFeature.ALL) {
            FeatureSetting theirs = stated.targetId().setting(feature);
            FeatureSetting ours = targetId().setting(feature);
            if (theirs != ours && theirs != FeatureSetting.ANY && ours != FeatureSetting.ANY) {
                return false;
            }
        }
        return stated.triple()
                        .withArchName(triple.archName())
                        .isSameTarget(isaName().triple())
                && (isDefaultProcessor
                        || stated.targetId()
                                .processor()
                                .hasIsaVersion(processor().isaVersion()));
    }

    @Override
    public String toString() {
        return triple + " " + targetId();
    }
}
