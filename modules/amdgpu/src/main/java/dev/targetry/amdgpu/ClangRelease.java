package dev.targetry.amdgpu;

import dev.targetry.registry.TargetException;

/** A major release of clang whose macros {@link TargetMacros} knows. */
public enum ClangRelease {
    V19(19),
    V20(20),
    V21(21),
    V22(22),
    V23(23);

    /** The release that the rest of this library follows. */
    public static final ClangRelease LATEST = V23;

    private final int number;

    ClangRelease(int number) {
        this.number = number;
    }

    /**
     * Returns the release with this major version.
     *
     * @throws TargetException if it is not known
     */
    public static ClangRelease of(int number) {
        for (ClangRelease release : values()) {
            if (release.number == number) {
                return release;
            }
        }
        throw new TargetException(
                "clang " + number + ": its macros are not known; choose " + V19.number + " to " + LATEST.number);
    }

    /** Returns the major version. */
    public int number() {
        return number;
    }

    boolean isBefore(ClangRelease other) {
        return number < other.number;
    }

    /** Refuses something that came with a later release than this one. */
    void require(ClangRelease first, String what) {
        if (isBefore(first)) {
            throw new TargetException(what + ": unknown to clang " + number + "; it came with clang " + first.number);
        }
    }
}
