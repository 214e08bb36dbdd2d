package dev.targetry.objectwriter;

import dev.targetry.elf.ElfClass;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A target's flavour of ELF: what goes in the file header, and its relocations. It is a capability, so {@code
 * subtarget.require(ElfTarget.class)} gives the one for a configured processor. Instances are immutable.
 */
public final class ElfTarget {
    /** The relocations that a loader applies to pointers: S + A, and the load address + A. */
    record DynamicRelocations(RelocationType symbolic, RelocationType relative) {}

    private final ElfClass elfClass;
    private final int machine;
    private final int osAbi;
    private final int abiVersion;
    private final int flags;
    private final RelocationFormat relocationFormat;
    private final List<RelocationType> relocationTypes;
    private final @Nullable DynamicRelocations dynamicRelocations;

    private ElfTarget(Builder builder) {
        elfClass = builder.elfClass;
        machine = builder.machine;
        osAbi = builder.osAbi;
        abiVersion = builder.abiVersion;
        flags = builder.flags;
        relocationFormat = builder.relocationFormat;
        relocationTypes = builder.relocationTypes;
        dynamicRelocations = builder.dynamicRelocations;
    }

    /** Returns a builder for a little-endian target of this class and {@code e_machine}. */
    public static Builder builder(ElfClass elfClass, int machine) {
        return new Builder(elfClass, machine);
    }

    /** Returns a builder that starts as a copy of this description. */
    public Builder toBuilder() {
        Builder builder = builder(elfClass, machine)
                .osAbi(osAbi)
                .abiVersion(abiVersion)
                .flags(flags)
                .relocationFormat(relocationFormat)
                .relocationTypes(relocationTypes);
        builder.dynamicRelocations = dynamicRelocations;
        return builder;
    }

    /** Returns the width of addresses. */
    public ElfClass elfClass() {
        return elfClass;
    }

    /** Returns {@code e_machine}. */
    public int machine() {
        return machine;
    }

    /** Returns {@code EI_OSABI}. */
    public int osAbi() {
        return osAbi;
    }

    /** Returns {@code EI_ABIVERSION}. */
    public int abiVersion() {
        return abiVersion;
    }

    /** Returns {@code e_flags}. */
    public int flags() {
        return flags;
    }

    /** Returns where addends are kept. */
    public RelocationFormat relocationFormat() {
        return relocationFormat;
    }

    /** Returns the target's relocation types. */
    public List<RelocationType> relocationTypes() {
        return relocationTypes;
    }

    /** Returns the relocation type that has this name in the target's ABI. */
    public Optional<RelocationType> relocationType(String name) {
        for (RelocationType type : relocationTypes) {
            if (type.name().equals(name)) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }

    @Nullable
    DynamicRelocations dynamicRelocations() {
        return dynamicRelocations;
    }

    /** Collects a description. Numbers start as zero, and the format as RELA. */
    public static final class Builder {
        private final ElfClass elfClass;
        private final int machine;
        private int osAbi;
        private int abiVersion;
        private int flags;
        private RelocationFormat relocationFormat = RelocationFormat.RELA;
        private List<RelocationType> relocationTypes = List.of();
        private @Nullable DynamicRelocations dynamicRelocations;

        private Builder(ElfClass elfClass, int machine) {
            this.elfClass = elfClass;
            this.machine = unsigned("e_machine", machine, 16);
        }

        /** Sets {@code EI_OSABI}. */
        public Builder osAbi(int osAbi) {
            this.osAbi = unsigned("the OS ABI", osAbi, 8);
            return this;
        }

        /** Sets {@code EI_ABIVERSION}. */
        public Builder abiVersion(int abiVersion) {
            this.abiVersion = unsigned("the ABI version", abiVersion, 8);
            return this;
        }

        /** Sets {@code e_flags}. */
        public Builder flags(int flags) {
            this.flags = flags;
            return this;
        }

        /** Sets where addends are kept. */
        public Builder relocationFormat(RelocationFormat relocationFormat) {
            this.relocationFormat = relocationFormat;
            return this;
        }

        /** Sets the relocation types that can be looked up by name. */
        public Builder relocationTypes(List<RelocationType> relocationTypes) {
            this.relocationTypes = List.copyOf(relocationTypes);
            return this;
        }

        /**
         * Names the relocations that the target's loader applies to pointers and GOT slots. Without them, only
         * objects that need neither can be linked.
         *
         * @param symbolic stores a symbol's address plus the addend in a pointer
         * @param relative stores the load address plus the addend in a pointer
         * @return this builder
         */
        public Builder dynamicRelocations(RelocationType symbolic, RelocationType relative) {
            this.dynamicRelocations = new DynamicRelocations(symbolic, relative);
            return this;
        }

        /** Returns the description. */
        public ElfTarget build() {
            return new ElfTarget(this);
        }

        private static int unsigned(String what, int value, int bits) {
            if (value >>> bits != 0) {
                throw new ObjectFileException(what + ": " + value + " does not fit in " + bits + " bits");
            }
            return value;
        }
    }
}
