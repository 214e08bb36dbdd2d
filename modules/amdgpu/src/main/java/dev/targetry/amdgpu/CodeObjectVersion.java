package dev.targetry.amdgpu;

import dev.targetry.registry.SubtargetRequest;
import dev.targetry.registry.TargetException;

/** A version of the amdhsa code object format. All of them can be read; new code is built for 4 or later. */
public enum CodeObjectVersion {
    V2(2),
    V3(3),
    V4(4),
    V5(5),
    V6(6);

    /** The version that clang 23 builds for unless told otherwise. */
    public static final CodeObjectVersion DEFAULT = V6;

    /** The name of the {@linkplain SubtargetRequest#withOption option} that chooses a version by its number. */
    public static final String OPTION = "code-object-version";

    private final int number;

    CodeObjectVersion(int number) {
        this.number = number;
    }

    /**
     * Returns the version with this number.
     *
     * @throws TargetException if there is none
     */
    public static CodeObjectVersion of(int number) {
        for (CodeObjectVersion version : values()) {
            if (version.number == number) {
                return version;
            }
        }
        throw unavailable(Integer.toString(number));
    }

    /** Reads the value of {@code -mcode-object-version}. */
    static CodeObjectVersion buildable(String number) {
        return switch (number) {
            case "4" -> V4;
            case "5" -> V5;
            case "6" -> V6;
            default -> throw unavailable(number);
        };
    }

    private static TargetException unavailable(String number) {
        return new TargetException("code object version '" + number + "': cannot be built; use 4, 5 or 6");
    }

    /** Returns the number, as in {@code -mcode-object-version}. */
    public int number() {
        return number;
    }

    /** Returns the ELF header's {@code EI_ABIVERSION} for this version. */
    public int abiVersion() {
        return number - 2;
    }

    /** Tells whether this is that version or a later one. */
    public boolean isAtLeast(CodeObjectVersion other) {
        return number >= other.number;
    }
}
