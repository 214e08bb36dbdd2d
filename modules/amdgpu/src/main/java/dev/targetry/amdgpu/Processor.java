package dev.targetry.amdgpu;

import dev.targetry.registry.TargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An AMD GPU as a compiler sees it, or a generic processor that stands for several. There is one instance of each, so
 * {@code ==} compares them.
 */
public final class Processor {
    /** How a processor relates to a {@link TargetFeature}. */
    enum Support {
        NO,
        /** ELF flags say "any", yet a target ID cannot choose. */
        FIXED,
        YES
    }

    private final String name;
    private final List<String> aliases;
    private final Generation generation;
    private final IsaVersion isaVersion;
    private final String subarch;
    private final String family;
    private final int mach;
    private final Support xnack;
    private final Support sramecc;
    private final List<Integer> wavefrontSizes;
    private final int genericVersion;
    private final String traits;
    private final String clangReleases;
    private final boolean knownToBfd;
    private final String defaultFeatures;
    private final String backendFeatureRoots;

    /** Made on first use. Threads may race to do so, since the results are equal and immutable. */
    private @Nullable FeatureSet backendFeatures;

    /** Takes a row of processors.tsv. */
    Processor(String[] row) {
        name = row[0];
        aliases = Table.items(row[1]);
        generation = Generation.spelled(row[2]);
        isaVersion = row[3].equals(Table.NONE) ? new IsaVersion(0, 0, 0) : IsaVersion.ofDotted(row[3]);
        subarch = row[4];
        family = row[5];
        mach = Integer.decode(row[6]);
        xnack = parseSupport(row[7]);
        sramecc = parseSupport(row[8]);
        wavefrontSizes = parseNumbers(row[9]);
        genericVersion = Integer.parseInt(row[10]);
        traits = row[11];
        clangReleases = row[12];
        knownToBfd = row[13].equals("yes");
        defaultFeatures = row[14];
        backendFeatureRoots = row[15];
    }

    private static Support parseSupport(String cell) {
        return switch (cell) {
            case "yes" -> Support.YES;
            case "fixed" -> Support.FIXED;
            default -> Support.NO;
        };
    }

    private static List<Integer> parseNumbers(String cell) {
        List<Integer> numbers = new ArrayList<>();
        for (String item : Table.items(cell)) {
            numbers.add(Integer.valueOf(item));
        }
        return List.copyOf(numbers);
    }

    /** Returns every processor: the real ones by generation, then the generic ones, then the retired ones. */
    public static List<Processor> all() {
        return ProcessorTable.ALL;
    }

    /** Finds a processor by its exact name or alias. {@link GpuNames} is more forgiving. */
    public static Optional<Processor> find(String name) {
        return Optional.ofNullable(ProcessorTable.named(name));
    }

    /**
     * Returns the processor with this exact name or alias.
     *
     * @throws TargetException if there is none; the message suggests the right spelling
     */
    public static Processor of(String name) {
        Processor processor = ProcessorTable.named(name);
        if (processor == null) {
            throw new TargetException("processor '" + name + "': unknown; " + GpuNames.adviceFor(name));
        }
        return processor;
    }

    /** Finds a processor by its {@code EF_AMDGPU_MACH} number, the low byte of {@code e_flags}. */
    public static Optional<Processor> fromMach(int mach) {
        return Optional.ofNullable(ProcessorTable.numbered(mach));
    }

    /** Finds the real processor with this version; never a generic one. */
    public static Optional<Processor> fromIsaVersion(IsaVersion version) {
        return find(version.processorName()).filter(found -> found.hasIsaVersion(version));
    }

    /** Returns the canonical name, such as {@code gfx90a}. */
    public String name() {
        return name;
    }

    /** Returns the other names that {@code -mcpu} takes, such as {@code fiji} for gfx803. */
    public List<String> aliases() {
        return aliases;
    }

    /** Returns the name of the target that it belongs to: {@code amdgpu} or {@code r600}. */
    public String targetName() {
        return isGcn() ? AmdgpuProvider.NAME : R600Provider.NAME;
    }

    /** Returns the generation. */
    public Generation generation() {
        return generation;
    }

    /** Returns the ISA version, which is 0.0.0 before {@link Generation#GFX6}. */
    public IsaVersion isaVersion() {
        return isaVersion;
    }

    /** Returns the triple architecture that selects it, such as {@code amdgpu9.0a}; none if R600 or retired. */
    public Optional<String> subarch() {
        return subarch.equals(Table.NONE) ? Optional.empty() : Optional.of(subarch);
    }

    /** Returns the {@code EF_AMDGPU_MACH} number. */
    public int mach() {
        return mach;
    }

    /** Returns the wavefront sizes that it can run, the default first. */
    public List<Integer> wavefrontSizes() {
        return wavefrontSizes;
    }

    /** Returns the wavefront size that compilers use unless told otherwise. */
    public int defaultWavefrontSize() {
        return wavefrontSizes.get(0);
    }

    /** Tells whether a target ID may switch this feature on or off. */
    public boolean supports(TargetFeature feature) {
        return support(feature) == Support.YES;
    }

    /** Tells whether this stands for several GPUs, as gfx11-generic does. */
    public boolean isGeneric() {
        return genericVersion != 0;
    }

    /** Returns the version that ELF flags record for a generic processor, and 0 for a real one. */
    public int genericVersion() {
        return genericVersion;
    }

    /** Returns the generic processor whose code also runs on this real one. */
    public Optional<Processor> generic() {
        return Optional.ofNullable(ProcessorTable.withSubarch(family)).filter(head -> head != this);
    }

    /** Returns the real processors that this generic one's code runs on; none for a real one. */
    public List<Processor> covers() {
        return all().stream()
                .filter(other -> other != this && other.family.equals(subarch) && isGeneric())
                .toList();
    }

    /** Tells whether LLVM has dropped it, so that only existing binaries hold code for it. */
    public boolean isRetired() {
        return !clangReleases.endsWith("-");
    }

    /** Returns the processor to build for in place of a retired one: the next of its generation. */
    public Optional<Processor> successor() {
        return all().stream()
                .filter(other -> isRetired() && other.generation == generation && other.name.compareTo(name) > 0)
                .findFirst();
    }

    /** Returns the features that clang enables for it, which gate builtins; sorted. */
    public List<String> defaultFeatures() {
        return Table.items(defaultFeatures);
    }

    /**
     * Tells whether LLVM's backend gives it a feature, such as {@code architected-flat-scratch}. A retired processor
     * has none.
     *
     * @throws TargetException if the backend knows no such feature
     */
    public boolean hasFeature(String feature) {
        return backendFeatures().has(feature);
    }

    /** Returns the names under which it is sold, as far as AMD's and LLVM's documentation lists them. */
    public List<String> products() {
        return Products.of(this);
    }

    @Override
    public String toString() {
        return name;
    }

    /** Spelled out, since the first call of a record's own {@code equals} costs a short process many milliseconds. */
    boolean hasIsaVersion(IsaVersion other) {
        return isaVersion.major() == other.major()
                && isaVersion.minor() == other.minor()
                && isaVersion.stepping() == other.stepping();
    }

    boolean isGcn() {
        return generation.isAtLeast(Generation.GFX6);
    }

    /** Returns the widest subarchitecture that admits it: {@code amdgpu9} for gfx906. */
    String family() {
        return family;
    }

    Support support(TargetFeature feature) {
        return feature == TargetFeature.XNACK ? xnack : sramecc;
    }

    /** Tells whether clang's macros credit it with {@code fma}, {@code fast-fmaf} or {@code wgp} mode. */
    boolean hasTrait(String trait) {
        return Table.items(traits).contains(trait);
    }

    boolean isKnownTo(ClangRelease release) {
        String[] range = clangReleases.split("-", -1);
        return Integer.parseInt(range[0]) <= release.number()
                && (!isRetired() || release.number() <= Integer.parseInt(range[1]));
    }

    boolean isKnownToBfd() {
        return knownToBfd;
    }

    FeatureSet backendFeatures() {
        FeatureSet features = backendFeatures;
        if (features == null) {
            features = FeatureSet.of(this, Table.items(backendFeatureRoots));
            backendFeatures = features;
        }
        return features;
    }
}
