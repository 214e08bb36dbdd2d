package dev.targetry.amdgpu.codegen.isa;

/** The binary floating-point formats that are narrower than a double. */
enum FloatFormat {
    HALF(5, 10),
    BRAIN(8, 7),
    SINGLE(8, 23);

    /** Stands for a value that overflows, or that is too small to keep its precision. */
    static final long OUT_OF_RANGE = Long.MIN_VALUE;

    private final int exponentBits;
    private final int fractionBits;

    FloatFormat(int exponentBits, int fractionBits) {
        this.exponentBits = exponentBits;
        this.fractionBits = fractionBits;
    }

    /** The bits of the nearest value, with ties to even. */
    long round(double value) {
        long sign = (Double.doubleToRawLongBits(value) >>> 63) << (exponentBits + fractionBits);
        long infinity = ((1L << exponentBits) - 1) << fractionBits;
        if (!Double.isFinite(value)) {
            return sign | infinity | (Double.isNaN(value) ? 1L << (fractionBits - 1) : 0);
        }
        int least = 2 - (1 << (exponentBits - 1));
        int exponent = Math.max(Math.getExponent(value), least);
        double scaled = Math.scalb(Math.abs(value), fractionBits - exponent);
        // The significand's leading one carries into the exponent, as does rounding up.
        long bits = ((long) (exponent - least) << fractionBits) + (long) Math.rint(scaled);
        boolean underflows = bits >> fractionBits == 0 && bits != scaled;
        return bits >= infinity || underflows ? OUT_OF_RANGE : sign | bits;
    }
}
