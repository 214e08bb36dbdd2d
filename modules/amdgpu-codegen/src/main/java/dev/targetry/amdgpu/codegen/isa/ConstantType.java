package dev.targetry.amdgpu.codegen.isa;

/** How a slot reads a constant: which values have a source code of their own, and how the others become literals. */
@SuppressWarnings("EnumOrdinal") // related constants stand in a row
enum ConstantType {
    NONE,
    I16,
    I32,
    I64,
    F16,
    BF16,
    F32,
    F64,
    V2I16,
    V2F16,
    V2BF16,
    /** Two halves; from gfx11 on, an inline constant fills both. */
    SPLAT16,
    /** Two halves, which are never inline. */
    RAW2F16,
    /** A literal that is part of the instruction and has no source code, as in {@code v_fmaak_f16}. */
    K16,
    K32,
    K64;

    static final int REFUSED = -1;
    static final int LITERAL = 255;
    static final int LITERAL64 = 254;

    private static final int ZERO = 128;
    private static final int FIRST_FLOAT = 240;
    // 0.5, -0.5, 1, -1, 2, -2, 4, -4 and, from gfx8 on, 1/(2 pi).
    private static final long[] HALVES = {0x3800, 0xb800, 0x3c00, 0xbc00, 0x4000, 0xc000, 0x4400, 0xc400, 0x3118};
    private static final long[] BRAINS = {0x3f00, 0xbf00, 0x3f80, 0xbf80, 0x4000, 0xc000, 0x4080, 0xc080, 0x3e22};
    private static final long[] SINGLES = {
        0x3f000000, 0xbf000000, 0x3f800000, 0xbf800000, 0x40000000, 0xc0000000, 0x40800000, 0xc0800000, 0x3e22f983
    };
    private static final long[] DOUBLES = {
        0x3fe0L << 48,
        0xbfe0L << 48,
        0x3ff0L << 48,
        0xbff0L << 48,
        0x4000L << 48,
        0xc000L << 48,
        0x4010L << 48,
        0xc010L << 48,
        0x3fc45f306dc9c882L
    };
    /** How LLVM prints 1/(2 pi). As a bfloat it would round to the inline constant's neighbour. */
    private static final double PRINTED_INVERSE_TAU = 0.15915494;

    /** Whether the operand is a literal whatever its value. */
    boolean isMandatory() {
        return ordinal() >= K16.ordinal();
    }

    int bits() {
        return switch (this) {
            case I16, F16, BF16, K16 -> 16;
            case I64, F64, K64 -> 64;
            default -> 32;
        };
    }

    /**
     * Gives a constant's source code, and stores its literal in it if it needs one.
     *
     * @param signs {@link Argument#NEG} and {@link Argument#ABS}, to be applied to the constant itself
     * @param wide whether the encoding has room for a 64-bit literal
     */
    int encode(Argument constant, int signs, boolean wide, InstructionSet set) {
        if (bits() == 64) {
            return encode64(constant, signs, wide, set);
        }
        if (constant.forcedLiteralSize == Long.BYTES && isMandatory()) {
            return REFUSED;
        }
        long bits = constant.value;
        if (constant.kind == Argument.Kind.FLOAT) {
            bits = fromDouble(Double.longBitsToDouble(withSigns(bits, signs, 64)));
            if (bits == FloatFormat.OUT_OF_RANGE) {
                return REFUSED;
            }
        } else if (fits(bits, bits())) {
            // A pair of halves has its sign in the low one.
            bits = withSigns(bits, signs, ordinal() >= V2I16.ordinal() && !isMandatory() ? 16 : bits());
        } else {
            return REFUSED;
        }
        boolean halfSized = this == F16 || this == BF16;
        int word = halfSized ? (int) bits & 0xffff : (int) bits;
        int code = constant.forcedLiteralSize > 0 ? REFUSED : inline32(word, set.generation);
        return code != REFUSED ? code : literal(constant, word, 4);
    }

    private long fromDouble(double value) {
        long half = FloatFormat.HALF.round(value);
        return switch (this) {
            case F16, V2F16, SPLAT16, RAW2F16, K16 -> half;
            case BF16, V2BF16 ->
                half == FloatFormat.OUT_OF_RANGE
                        ? half
                        : value == PRINTED_INVERSE_TAU ? BRAINS[8] : FloatFormat.BRAIN.round(value);
            case I16 -> half == FloatFormat.OUT_OF_RANGE ? half : FloatFormat.SINGLE.round(value);
            default -> FloatFormat.SINGLE.round(value);
        };
    }

    private int inline32(int word, int generation) {
        return switch (this) {
            case I16, I32, F32, V2I16 -> inline(word, word, SINGLES, generation);
            case F16 -> inline((short) word, word, HALVES, generation);
            case BF16 -> inline((short) word, word, BRAINS, generation);
            case V2F16 -> inline(word, word, HALVES, generation);
            case V2BF16 -> inline(word, word, BRAINS, generation);
            case SPLAT16 -> {
                if (generation < 11 || isSmall(word)) {
                    yield V2F16.inline32(word, generation);
                }
                yield word >>> 16 == (word & 0xffff) ? F16.inline32(word >>> 16, generation) : REFUSED;
            }
            default -> REFUSED;
        };
    }

    private int encode64(Argument constant, int signs, boolean wide, InstructionSet set) {
        boolean isFloat = constant.kind == Argument.Kind.FLOAT;
        int forced = constant.forcedLiteralSize;
        if (signs != 0 && !isFloat) {
            return REFUSED;
        }
        long bits = withSigns(constant.value, signs, 64);
        boolean mayInline = forced == 0 && this != K64;
        int code = mayInline ? inline(bits, bits, DOUBLES, set.generation) : REFUSED;
        if (code != REFUSED || (isFloat && this == I64)) {
            return code;
        }
        if (!isFloat && constant.sourceModifiers != 0 && this == F64) {
            return REFUSED;
        }
        boolean narrow = !isFloat && fits(bits, 32);
        if (forced == 8) {
            return wide || this == K64 ? literal(constant, bits, 8) : REFUSED;
        }
        if (forced == 4 && !isFloat && !narrow) {
            return REFUSED;
        }
        if (this == I64) {
            boolean positive = bits >= 0 && bits <= Integer.MAX_VALUE;
            return wide && forced == 0 && !positive
                    ? literal(constant, bits, 8)
                    : narrow ? literal(constant, bits << 32 >> 32, 4) : REFUSED;
        }
        // A 32-bit integer is the high half of a double.
        bits = narrow ? bits << 32 : bits;
        code = mayInline && narrow ? inline(bits, bits, DOUBLES, set.generation) : REFUSED;
        if (code != REFUSED) {
            return code;
        }
        boolean exact = (int) bits == 0;
        if (this == K64 || (wide && !exact && forced == 0)) {
            return literal(constant, bits, 8);
        }
        constant.loss = exact ? null : "a literal holds only the high 32 bits of this 64-bit floating-point number";
        boolean allowed = isFloat || narrow || (exact && set.hasWideLiterals);
        return allowed ? literal(constant, bits >> 32, 4) : REFUSED;
    }

    private static int inline(long integer, long bits, long[] floats, int generation) {
        if (isSmall(integer)) {
            return (int) (integer >= 0 ? ZERO + integer : ZERO + 64 - integer);
        }
        for (int i = 0; i < floats.length - (generation < 8 ? 1 : 0); i++) {
            if (floats[i] == bits) {
                return FIRST_FLOAT + i;
            }
        }
        return REFUSED;
    }

    private static int literal(Argument constant, long bits, int size) {
        constant.literal = bits;
        constant.literalSize = size;
        return size == 8 ? LITERAL64 : LITERAL;
    }

    private static boolean isSmall(long value) {
        return value >= -16 && value <= 64;
    }

    /** Whether a value fits in a number of bits, signed or unsigned. */
    private static boolean fits(long value, int bits) {
        return value >= -(1L << (bits - 1)) && value < 1L << bits;
    }

    private static long withSigns(long value, int signs, int bits) {
        long sign = 1L << (bits - 1);
        long magnitude = (signs & Argument.ABS) != 0 ? value & ~sign : value;
        return (signs & Argument.NEG) != 0 ? magnitude ^ sign : magnitude;
    }
}
