package dev.targetry.triple;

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

    static final Word EMPTY = of(0, ArchName.UNKNOWN, Vendor.UNKNOWN, Os.UNKNOWN, Environment.UNKNOWN, null, Stem.PLAIN);

    /** The kinds of beginning. */
    enum Stem {
        PLAIN,
        /** Starts a family of architecture names that follow a rule. */
        ARCH_FAMILY,
        /** Has a say in normalization beyond its place. */
        RESPELLED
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
}
