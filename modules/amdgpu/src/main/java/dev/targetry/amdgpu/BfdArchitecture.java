package dev.targetry.amdgpu;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A machine of the {@code amdgcn} architecture in the BFD library that ROCm ships, for tools that talk to binutils and
 * ROCgdb. BFD knows fewer processors than LLVM does. There is one instance of each machine.
 */
public final class BfdArchitecture {
    /** The architecture's name. */
    public static final String ARCHITECTURE = "amdgcn";

    /** The bits in a word. */
    public static final int BITS_PER_WORD = 32;

    /** The bits in an address. */
    public static final int BITS_PER_ADDRESS = 64;

    /** The bits in a byte. */
    public static final int BITS_PER_BYTE = 8;

    /** Sections are aligned to two to this power. */
    public static final int SECTION_ALIGNMENT_POWER = 3;

    private static final List<BfdArchitecture> ALL = machines();

    private final Processor processor;

    private BfdArchitecture(Processor processor) {
        this.processor = processor;
    }

    private static List<BfdArchitecture> machines() {
        List<BfdArchitecture> machines = new ArrayList<>();
        for (Processor processor : Processor.all()) {
            if (processor.isKnownToBfd()) {
                machines.add(new BfdArchitecture(processor));
            }
        }
        return List.copyOf(machines);
    }

    /** Returns the machines in BFD's order, which starts with the default. */
    public static List<BfdArchitecture> all() {
        return ALL;
    }

    /** Returns gfx900, which BFD assumes when no machine is named. */
    public static BfdArchitecture defaultMachine() {
        return ALL.get(0);
    }

    /** Finds the machine for a processor. */
    public static Optional<BfdArchitecture> fromProcessor(Processor processor) {
        return fromMachine(processor.mach());
    }

    /** Finds a machine by its number, as {@code bfd_lookup_arch} does; 0 is the default. */
    public static Optional<BfdArchitecture> fromMachine(int number) {
        for (BfdArchitecture each : ALL) {
            if (number == 0 || each.machine() == number) {
                return Optional.of(each);
            }
        }
        return Optional.empty();
    }

    /**
     * Finds a machine by name, as {@code bfd_scan_arch} does: {@code amdgcn:gfx906}, {@code amdgcngfx906}, or {@code
     * amdgcn} for the default, each in any case. BFD also takes any prefix of {@code amdgcn}; this does not.
     */
    public static Optional<BfdArchitecture> scan(String name) {
        return ALL.stream()
                .filter(each -> name.equalsIgnoreCase(ARCHITECTURE)
                        || name.equalsIgnoreCase(each.name())
                        || name.equalsIgnoreCase(ARCHITECTURE + each.processor))
                .findFirst();
    }

    /** Returns the printable name, such as {@code amdgcn:gfx906}. */
    public String name() {
        return ARCHITECTURE + ":" + processor;
    }

    /** Returns the machine number, which is the processor's {@link Processor#mach}. */
    public int machine() {
        return processor.mach();
    }

    /** Returns the processor. */
    public Processor processor() {
        return processor;
    }

    /**
     * Returns what BFD calls the compatible machine of two: the one with the larger number. Any two are compatible in
     * this sense, which says <em>nothing</em> about whether code runs; {@link TargetId#runsOn} answers that.
     */
    public BfdArchitecture compatible(BfdArchitecture other) {
        return other.machine() > machine() ? other : this;
    }

    @Override
    public String toString() {
        return name();
    }
}
