package dev.targetry.triple;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The version or variant of an architecture that the first component of a triple names: {@code 9.0a} in
 * {@code amdgpu9.0a}, {@code v7} in {@code armv7a}.
 */
public enum SubArch {
    NONE(""),
    AMDGPU_6("6"),
    AMDGPU_6_00("6.00", AMDGPU_6),
    AMDGPU_6_01("6.01", AMDGPU_6),
    AMDGPU_6_02("6.02", AMDGPU_6),
    AMDGPU_7("7"),
    AMDGPU_7_00("7.00", AMDGPU_7),
    AMDGPU_7_01("7.01", AMDGPU_7),
    AMDGPU_7_02("7.02", AMDGPU_7),
    AMDGPU_7_03("7.03", AMDGPU_7),
    AMDGPU_7_04("7.04", AMDGPU_7),
    AMDGPU_7_05("7.05", AMDGPU_7),
    AMDGPU_8("8"),
    AMDGPU_8_01("8.01", AMDGPU_8),
    AMDGPU_8_02("8.02", AMDGPU_8),
    AMDGPU_8_03("8.03", AMDGPU_8),
    AMDGPU_8_05("8.05", AMDGPU_8),
    AMDGPU_8_10("8.10"),
    AMDGPU_9("9"),
    AMDGPU_9_00("9.00", AMDGPU_9),
    AMDGPU_9_02("9.02", AMDGPU_9),
    AMDGPU_9_04("9.04", AMDGPU_9),
    AMDGPU_9_06("9.06", AMDGPU_9),
    AMDGPU_9_08("9.08"),
    AMDGPU_9_09("9.09", AMDGPU_9),
    AMDGPU_9_0A("9.0a"),
    AMDGPU_9_0C("9.0c", AMDGPU_9),
    AMDGPU_9_4("9.4"),
    AMDGPU_9_42("9.42", AMDGPU_9_4),
    AMDGPU_9_50("9.50", AMDGPU_9_4),
    AMDGPU_10_1("10.1"),
    AMDGPU_10_10("10.10", AMDGPU_10_1),
    AMDGPU_10_11("10.11", AMDGPU_10_1),
    AMDGPU_10_12("10.12", AMDGPU_10_1),
    AMDGPU_10_13("10.13", AMDGPU_10_1),
    AMDGPU_10_3("10.3"),
    AMDGPU_10_30("10.30", AMDGPU_10_3),
    AMDGPU_10_31("10.31", AMDGPU_10_3),
    AMDGPU_10_32("10.32", AMDGPU_10_3),
    AMDGPU_10_33("10.33", AMDGPU_10_3),
    AMDGPU_10_34("10.34", AMDGPU_10_3),
    AMDGPU_10_35("10.35", AMDGPU_10_3),
    AMDGPU_10_36("10.36", AMDGPU_10_3),
    AMDGPU_11("11"),
    AMDGPU_11_00("11.00", AMDGPU_11),
    AMDGPU_11_01("11.01", AMDGPU_11),
    AMDGPU_11_02("11.02", AMDGPU_11),
    AMDGPU_11_03("11.03", AMDGPU_11),
    AMDGPU_11_50("11.50", AMDGPU_11),
    AMDGPU_11_51("11.51", AMDGPU_11),
    AMDGPU_11_52("11.52", AMDGPU_11),
    AMDGPU_11_53("11.53", AMDGPU_11),
    AMDGPU_11_54("11.54", AMDGPU_11),
    AMDGPU_11_7("11.7"),
    AMDGPU_11_70("11.70", AMDGPU_11_7),
    AMDGPU_11_71("11.71", AMDGPU_11_7),
    AMDGPU_11_72("11.72", AMDGPU_11_7),
    AMDGPU_12("12"),
    AMDGPU_12_00("12.00", AMDGPU_12),
    AMDGPU_12_01("12.01", AMDGPU_12),
    AMDGPU_12_5("12.5"),
    AMDGPU_12_50("12.50", AMDGPU_12_5),
    AMDGPU_12_51("12.51", AMDGPU_12_5),
    AMDGPU_13("13"),
    AMDGPU_13_10("13.10", AMDGPU_13),
    ARM_V4T("v4t"),
    ARM_V5("v5"),
    ARM_V5TE("v5te"),
    ARM_V6("v6"),
    ARM_V6K("v6k"),
    ARM_V6M("v6m"),
    ARM_V6T2("v6t2"),
    ARM_V7("v7"),
    ARM_V7EM("v7em"),
    ARM_V7K("v7k"),
    ARM_V7M("v7m"),
    ARM_V7S("v7s"),
    ARM_V7VE("v7ve"),
    ARM_V8("v8"),
    ARM_V8_1A("v8.1a"),
    ARM_V8_2A("v8.2a"),
    ARM_V8_3A("v8.3a"),
    ARM_V8_4A("v8.4a"),
    ARM_V8_5A("v8.5a"),
    ARM_V8_6A("v8.6a"),
    ARM_V8_7A("v8.7a"),
    ARM_V8_8A("v8.8a"),
    ARM_V8_9A("v8.9a"),
    ARM_V8R("v8r"),
    ARM_V8M_BASE("v8m.base"),
    ARM_V8M_MAIN("v8m.main"),
    ARM_V8_1M_MAIN("v8.1m.main"),
    ARM_V9("v9"),
    ARM_V9_1A("v9.1a"),
    ARM_V9_2A("v9.2a"),
    ARM_V9_3A("v9.3a"),
    ARM_V9_4A("v9.4a"),
    ARM_V9_5A("v9.5a"),
    ARM_V9_6A("v9.6a"),
    ARM_V9_7A("v9.7a"),
    ARM64E("arm64e"),
    ARM64E_X1("arm64e.x1"),
    ARM64EC("arm64ec"),
    AARCH64_LFI("aarch64_lfi"),
    X86_64_LFI("x86_64_lfi"),
    KALIMBA3("kalimba3"),
    KALIMBA4("kalimba4"),
    KALIMBA5("kalimba5"),
    MIPS_R6("r6"),
    POWERPC_SPE("spe"),
    SPIRV_1_0("spirv1.0"),
    SPIRV_1_1("spirv1.1"),
    SPIRV_1_2("spirv1.2"),
    SPIRV_1_3("spirv1.3"),
    SPIRV_1_4("spirv1.4"),
    SPIRV_1_5("spirv1.5"),
    SPIRV_1_6("spirv1.6"),
    DXIL_1_0("dxil1.0"),
    DXIL_1_1("dxil1.1"),
    DXIL_1_2("dxil1.2"),
    DXIL_1_3("dxil1.3"),
    DXIL_1_4("dxil1.4"),
    DXIL_1_5("dxil1.5"),
    DXIL_1_6("dxil1.6"),
    DXIL_1_7("dxil1.7"),
    DXIL_1_8("dxil1.8"),
    DXIL_1_9("dxil1.9");

    private final String llvmName;
    private final @Nullable SubArch family;

    SubArch(String llvmName) {
        this(llvmName, null);
    }

    SubArch(String llvmName, @Nullable SubArch family) {
        this.llvmName = llvmName;
        this.family = family;
    }

    /** Returns the wider subarchitecture whose code this one can be linked with, as {@code 9} for {@code 9.06}. */
    public Optional<SubArch> family() {
        return Optional.ofNullable(family);
    }

    /** Returns a short name such as {@code 9.0a}, {@code v8.2a} or {@code spirv1.5}; empty for {@link #NONE}. */
    @Override
    public String toString() {
        return llvmName;
    }
}
