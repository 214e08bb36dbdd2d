package dev.targetry.amdgpu.codeobject;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** A kernel and the resources that it needs. It is immutable. A count is empty if the image does not state it. */
public final class KernelInfo {
    /** The numbers that images state. */
    enum Property {
        VGPRS,
        SGPRS,
        AGPRS,
        VGPR_SPILLS,
        SGPR_SPILLS,
        LDS,
        SCRATCH,
        KERNARG_SIZE,
        WAVEFRONT_SIZE,
        MAX_WORKGROUP_SIZE
    }

    /** The values of the properties, as they are being read. */
    @SuppressWarnings("EnumOrdinal") // An EnumMap of boxes costs too much for a hundred thousand kernels.
    static final class Properties {
        private static final int COUNT = Property.values().length;

        private final long[] values = new long[COUNT];
        private int stated;

        Properties set(Property property, long value) {
            values[property.ordinal()] = value;
            stated |= 1 << property.ordinal();
            return this;
        }

        private long get(Property property) {
            return values[property.ordinal()];
        }

        private OptionalInt count(Property property) {
            boolean known = (stated & (1 << property.ordinal())) != 0 && get(property) == (int) get(property);
            return known ? OptionalInt.of((int) get(property)) : OptionalInt.empty();
        }
    }

    private final String name;
    private final Properties properties;
    private final Supplier<List<KernelArgument>> arguments;

    KernelInfo(String name, Properties properties, Supplier<List<KernelArgument>> arguments) {
        this.name = name;
        this.properties = properties;
        this.arguments = arguments;
    }

    /** Returns the name by which a runtime finds the kernel; mangled, if it comes from C++. */
    public String name() {
        return name;
    }

    /** Returns the vector registers that each work-item uses. */
    public OptionalInt vgprs() {
        return properties.count(Property.VGPRS);
    }

    /** Returns the scalar registers that each wavefront uses. */
    public OptionalInt sgprs() {
        return properties.count(Property.SGPRS);
    }

    /** Returns the accumulation registers that each work-item uses. */
    public OptionalInt agprs() {
        return properties.count(Property.AGPRS);
    }

    /** Returns how many stores of vector registers the compiler added for lack of registers. */
    public OptionalInt vgprSpills() {
        return properties.count(Property.VGPR_SPILLS);
    }

    /** Returns how many stores of scalar registers the compiler added for lack of registers. */
    public OptionalInt sgprSpills() {
        return properties.count(Property.SGPR_SPILLS);
    }

    /** Returns the bytes of LDS that each workgroup needs, besides any that a launch adds. */
    public long ldsSize() {
        return properties.get(Property.LDS);
    }

    /** Returns the bytes of scratch memory that each work-item needs, besides a dynamic stack. */
    public long scratchSize() {
        return properties.get(Property.SCRATCH);
    }

    /** Returns the bytes of the kernel argument segment. */
    public long kernargSize() {
        return properties.get(Property.KERNARG_SIZE);
    }

    /** Returns the work-items in a wavefront: 32 or 64. */
    public OptionalInt wavefrontSize() {
        return properties.count(Property.WAVEFRONT_SIZE);
    }

    /** Returns the most work-items that a workgroup may have. */
    public OptionalInt maxWorkgroupSize() {
        return properties.count(Property.MAX_WORKGROUP_SIZE);
    }

    /**
     * Decodes the arguments, which make up most of the metadata and so are left alone until now. No file is read.
     *
     * @return the arguments in order, hidden ones included; none if the image has no metadata
     * @throws ContainerException if their metadata is damaged
     */
    public List<KernelArgument> arguments() {
        return arguments.get();
    }

    @Override
    public String toString() {
        return name;
    }
}
