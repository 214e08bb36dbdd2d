package dev.targetry.amdgpu;

import java.util.Locale;

/** A family of instruction sets, oldest first. Those before {@link #GFX6} belong to the {@code r600} target. */
public enum Generation {
    R600,
    R700,
    EVERGREEN,
    NORTHERN_ISLANDS,
    GFX6,
    GFX7,
    GFX8,
    GFX9,
    GFX10,
    GFX11,
    GFX12,
    GFX13;

    private final String spelling = name().toLowerCase(Locale.ROOT).replace('_', '-');

    static Generation spelled(String spelling) {
        for (Generation generation : values()) {
            if (generation.spelling.equals(spelling)) {
                return generation;
            }
        }
        throw new IllegalStateException("processors.tsv names the unknown generation " + spelling);
    }

    /** Tells whether this is that generation or a later one. */
    public boolean isAtLeast(Generation other) {
        return compareTo(other) >= 0;
    }

    /** Returns the name in lower case, such as {@code gfx9} or {@code northern-islands}. */
    @Override
    public String toString() {
        return spelling;
    }
}
