package dev.targetry.triple;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the text between two dashes would mean in each place of a triple.
 *
 * @param place the one place that the word suits, or else {@link #ANYWHERE} or {@link #IRREGULAR}
 * @param stem what its beginning implies for longer words too
 */
record Word(
        int length,
        ArchName archName,
        Vendor vendor,
        Os os,
        Environment environment,
        @Nullable ObjectFormat format,
        Stem stem,
        int place) {

    static final int ARCH = 0;
    static final int VENDOR = 1;
    static final int OS = 2;
    static final int ENVIRONMENT = 3;
    static final int FORMAT = 4;

    /** The place of a word that means nothing. */
    static final int ANYWHERE = -1;

    /** The place of a word that is empty, suits several places or may have to be respelled. */
    static final int IRREGULAR = -2;

    static final Word EMPTY =
            of(0, ArchName.UNKNOWN, Vendor.UNKNOWN, Os.UNKNOWN, Environment.UNKNOWN, null, Stem.PLAIN);

    /** The kinds of beginning. */
    enum Stem {
        PLAIN,
        /** Starts a family of architecture names that {@link ArchName} reads by a rule. */
        ARCH_FAMILY("aarch64", "amdgpu", "arm", "kalimba", "mips", "spirv", "thumb"),
        /** Is looked for by {@link Respelling}. "dxil" starts a family too. */
        RESPELLED("androideabi", "cygwin", "dxil", "mingw", "msys", "suse", "win32");

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        final List<String> spellings;

        Stem(String... spellings) {
            this.spellings = List.of(spellings);
        }
    }

    static Word of(
            int length,
            ArchName archName,
            Vendor vendor,
            Os os,
            Environment environment,
            @Nullable ObjectFormat format,
            Stem stem) {
        int places = (archName.arch() != Arch.UNKNOWN ? 1 << ARCH : 0)
                | (vendor != Vendor.UNKNOWN ? 1 << VENDOR : 0)
                | (os != Os.UNKNOWN ? 1 << OS : 0)
                | (environment != Environment.UNKNOWN || format != null ? 1 << ENVIRONMENT : 0);
        int place = places == 0 ? ANYWHERE : Integer.numberOfTrailingZeros(places);
        boolean irregular = length == 0 || stem == Stem.RESPELLED || Integer.bitCount(places) > 1;
        return new Word(length, archName, vendor, os, environment, format, stem, irregular ? IRREGULAR : place);
    }

    boolean isUnderstoodAs(int component) {
        return switch (component) {
            case ARCH -> archName.arch() != Arch.UNKNOWN;
            case VENDOR -> vendor != Vendor.UNKNOWN;
            case OS -> os != Os.UNKNOWN;
            default -> environment != Environment.UNKNOWN;
        };
    }
}
