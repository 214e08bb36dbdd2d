package dev.targetry.amdgpu.codegen.isa;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;

/** Reads the lane patterns of {@code ds_swizzle_b32}. */
final class SwizzleParser {
    private static final int ALL_LANES = 31;

    private SwizzleParser() {}

    /** Reads the parentheses after {@code swizzle}, and gives the offset that they stand for. */
    static int read(Tokens in, InstructionSet set) {
        in.expect(TokenKind.LEFT_PAREN);
        String mode = in.readName().text();
        if (set.generation < 9 && (mode.equals("FFT") || mode.equals("ROTATE"))) {
            throw new AssemblyException(mode + " mode swizzle is not supported on " + set.processor());
        }
        int pattern = switch (mode) {
            case "QUAD_PERM" -> readQuad(in);
            case "BITMASK_PERM" -> readMask(in);
            case "BROADCAST" -> {
                int group = readGroupSize(in, 2, 32);
                yield masks(32 - group, readNumber(in, "the lane", 0, group - 1), 0);
            }
            case "SWAP" -> masks(ALL_LANES, 0, readGroupSize(in, 1, 16));
            case "REVERSE" -> masks(ALL_LANES, 0, readGroupSize(in, 2, 32) - 1);
            case "FFT" -> 0xe000 | readNumber(in, "the FFT swizzle", 0, 31);
            case "ROTATE" ->
                0xc000 | readNumber(in, "the direction", 0, 1) << 10 | readNumber(in, "the distance", 0, 31) << 5;
            default ->
                throw new AssemblyException("expected a swizzle mode: "
                        + "QUAD_PERM, BITMASK_PERM, BROADCAST, SWAP, REVERSE, FFT or ROTATE");
        };
        in.expect(TokenKind.RIGHT_PAREN);
        return pattern;
    }

    private static int readQuad(Tokens in) {
        int pattern = 0x8000;
        for (int lane = 0; lane < 4; lane++) {
            pattern |= readNumber(in, "a lane", 0, 3) << (2 * lane);
        }
        return pattern;
    }

    /** Each bit of the lane's number, from the highest down, is cleared, set, preserved or inverted. */
    private static int readMask(Tokens in) {
        in.expect(TokenKind.COMMA);
        String mask = in.readString();
        if (!mask.matches("[01pi]{5}")) {
            throw new AssemblyException("expected a mask of five characters, each 0, 1, p or i");
        }
        int pattern = 0;
        for (int i = 0; i < mask.length(); i++) {
            char action = mask.charAt(i);
            pattern = pattern << 1 | masks(action >= 'i' ? 1 : 0, action == '1' ? 1 : 0, action == 'i' ? 1 : 0);
        }
        return pattern;
    }

    private static int masks(int and, int or, int xor) {
        return and | or << 5 | xor << 10;
    }

    private static int readGroupSize(Tokens in, int least, int most) {
        int size = readNumber(in, "the group size", least, most);
        if (Integer.bitCount(size) != 1) {
            throw new AssemblyException("the group size must be a power of two");
        }
        return size;
    }

    private static int readNumber(Tokens in, String what, int least, int most) {
        in.expect(TokenKind.COMMA);
        return Ranges.check(what, in.readAbsolute(), least, most);
    }
}
