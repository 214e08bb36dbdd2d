package dev.targetry.amdgpu.codegen.kernel;

import dev.targetry.amdgpu.AmdgpuConfiguration;
import dev.targetry.amdgpu.FeatureSetting;
import dev.targetry.amdgpu.IsaVersion;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.registry.Subtarget;
import dev.targetry.triple.Os;

/** A configured processor's rules for counting registers and memory. Immutable. */
public final class Gpu {
    private static final int SGPR_BLOCK = 8;
    private static final int SGPRS_WITH_INIT_BUG = 96;
    private static final int[] LDS_SIZES = {327_680, 163_840, 65_536, 32_768};

    private final Subtarget subtarget;
    private final AmdgpuConfiguration configuration;
    private final IsaVersion version;
    private final boolean unifiedRegisters;
    private final boolean architectedScratch;
    private final boolean sgprInitBug;
    private final boolean gfx125Registers;

    /** Works out the rules of a subtarget of {@code amdgpu}. */
    public Gpu(Subtarget subtarget) {
        this.subtarget = subtarget;
        this.configuration = subtarget.require(AmdgpuConfiguration.class);
        this.version = configuration.processor().isaVersion();
        this.unifiedRegisters = has("gfx90a-insts");
        this.architectedScratch = has("architected-flat-scratch");
        this.sgprInitBug = has("sgpr-init-bug");
        this.gfx125Registers = has("gfx1250-insts");
    }

    public Subtarget subtarget() {
        return subtarget;
    }

    public AmdgpuConfiguration configuration() {
        return configuration;
    }

    public IsaVersion version() {
        return version;
    }

    public Os os() {
        return subtarget.triple().os();
    }

    /** Whether a feature of LLVM's backend is on. */
    public boolean has(String feature) {
        return configuration.hasFeature(feature);
    }

    /** Whether AGPRs follow the VGPRs in one file. */
    public boolean hasUnifiedRegisters() {
        return unifiedRegisters;
    }

    /** Whether the hardware sets up scratch memory, rather than the kernel from its SGPRs. */
    public boolean hasArchitectedScratch() {
        return architectedScratch;
    }

    /** Whether a kernel can choose between a compute unit and a work-group processor. */
    public boolean hasWorkgroupProcessors() {
        return version.major() >= 10 && !(version.major() == 12 && version.minor() == 5);
    }

    /** Whether work-groups span a work-group processor unless a kernel says otherwise. */
    public boolean spansWorkgroupProcessor() {
        return version.major() >= 10 && !has("cumode");
    }

    public boolean isWave32() {
        return configuration.wavefrontSize() == 32;
    }

    /** Whether the code may run with XNACK replay, which takes two SGPRs. */
    public boolean mayReplay() {
        return has("xnack-support") && configuration.targetId().xnack() != FeatureSetting.OFF;
    }

    /** How many SGPRs have numbers. */
    public int numberedSgprs() {
        return sgprInitBug ? SGPRS_WITH_INIT_BUG : version.major() < 8 ? 104 : version.major() < 10 ? 102 : 106;
    }

    public int maxUserSgprs() {
        return gfx125Registers ? 32 : 16;
    }

    /** The most LDS, in bytes, that one work-group can address. */
    public int addressableLds() {
        for (int size : LDS_SIZES) {
            if (has("addressablelocalmemorysize" + size)) {
                return size;
            }
        }
        return 0;
    }

    /** The most scratch memory, in bytes, of one work-item: its share of the largest TMPRING_SIZE.WAVESIZE. */
    public int addressableScratch() {
        int bits = version.major() >= 12 ? 18 : version.major() == 11 ? 15 : 13;
        int granule = version.major() >= 11 ? 256 : 1024;
        return ((1 << bits) - 1) * granule / configuration.wavefrontSize();
    }

    /** The LDS, in bytes, of the unit that a work-group runs on. */
    public int physicalLds() {
        return addressableLds() * (spansWorkgroupProcessor() ? 2 : 1);
    }

    public int instructionCacheLine() {
        return version.major() >= 11 ? 128 : 64;
    }

    /** How many cache lines of a kernel of this size to prefetch. */
    public long prefetchLines(long codeBytes) {
        long most = version.major() >= 12 ? 255 : 63;
        return codeBytes < 0 || codeBytes / instructionCacheLine() >= most
                ? most
                : blocks(codeBytes, instructionCacheLine());
    }

    /** The SGPRs that the hardware takes from the end of a wave's allocation. */
    public int extraSgprs(boolean vcc, boolean flatScratch, boolean xnack) {
        if (version.major() < 10 && (flatScratch || architectedScratch)) {
            return version.major() < 8 ? 4 : 6;
        }
        if (version.major() >= 8 && version.major() < 10 && xnack) {
            return 4;
        }
        return vcc ? 2 : 0;
    }

    /** The vector registers that a wave needs in all. */
    public long totalVgprs(long agprs, long vgprs) {
        return unifiedRegisters && agprs != 0 ? 4 * blocks(vgprs, 4) + agprs : Math.max(agprs, vgprs);
    }

    /** How many vector registers a descriptor counts as one. */
    int vgprBlock(boolean wave32) {
        int wave64Block = has("1024-addressable-vgprs") ? 8 : 4;
        return unifiedRegisters ? 8 : wave32 ? 2 * wave64Block : wave64Block;
    }

    /**
     * Refuses more scalar registers than a wave can have.
     *
     * @param extra see {@link #extraSgprs}
     */
    void checkSgprs(long numbered, int extra) {
        int most = numberedSgprs() - (sgprInitBug || version.major() < 8 ? extra : 0);
        if (version.major() < 10 && numbered > most) {
            throw new AssemblyException("value out of range: .amdhsa_next_free_sgpr is " + numbered + ", and "
                    + subtarget.processor() + " has at most " + most + " here");
        }
    }

    /** The descriptor's count of scalar registers. From gfx10, every wave gets them all. */
    long sgprBlocks(long total) {
        return version.major() >= 10 ? 0 : encodedBlocks(sgprInitBug ? SGPRS_WITH_INIT_BUG : total, SGPR_BLOCK);
    }

    /** Blocks less one, as descriptors count them; a wave has at least one. */
    static long encodedBlocks(long registers, int block) {
        return Math.max(0, registers - 1) / block;
    }

    private static long blocks(long amount, int block) {
        return (amount + block - 1) / block;
    }
}
