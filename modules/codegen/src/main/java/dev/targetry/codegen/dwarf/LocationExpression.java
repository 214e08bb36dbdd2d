package dev.targetry.codegen.dwarf;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.objectwriter.ByteSink;

/**
 * Builds a location description from the operations of DWARF 5, section 7.7.1, and of LLVM's "DWARF Extensions For
 * Heterogeneous Debugging".
 */
final class LocationExpression {
    private static final int SWAP = 0x16;
    private static final int REG0 = 0x50;
    private static final int LAST_SHORT_REGISTER = 31;
    private static final int REGX = 0x90;
    private static final int PIECE = 0x93;
    private static final int DEREF_SIZE = 0x94;
    private static final int BIT_PIECE = 0x9D;

    /** Comes before each of LLVM's operations. */
    private static final int LLVM_USER = 0xE9;

    private static final int LLVM_OFFSET_UCONST = 0x05;
    private static final int LLVM_CALL_FRAME_ENTRY_REG = 0x07;
    private static final int LLVM_SELECT_BIT_PIECE = 0x0C;

    final ByteSink bytes = new ByteSink(32);

    LocationExpression register(long number) {
        if (number <= LAST_SHORT_REGISTER) {
            bytes.put8(REG0 + (int) number);
        } else {
            bytes.put8(REGX).putUleb128(number);
        }
        return this;
    }

    LocationExpression piece(long bits) {
        if (bits % Byte.SIZE != 0) {
            return bitPiece(bits, 0);
        }
        bytes.put8(PIECE).putUleb128(bits / Byte.SIZE);
        return this;
    }

    LocationExpression bitPiece(long bits, long offset) {
        bytes.put8(BIT_PIECE).putUleb128(bits).putUleb128(offset);
        return this;
    }

    LocationExpression swap() {
        bytes.put8(SWAP);
        return this;
    }

    /** Moves the location on by some bytes. */
    LocationExpression offset(long distance) {
        bytes.put8(LLVM_USER).put8(LLVM_OFFSET_UCONST).putUleb128(distance);
        return this;
    }

    /** Takes each lane from one of the last two locations, by the bits that a mask register had on entry. */
    LocationExpression select(long laneBits, long mask, long lanes) {
        if (lanes % Byte.SIZE != 0 || lanes / Byte.SIZE > 0xFF) {
            throw new AssemblyException("the mask has " + lanes + " bits, but must be whole bytes, 255 at most");
        }
        bytes.put8(LLVM_USER).put8(LLVM_CALL_FRAME_ENTRY_REG).putUleb128(mask);
        bytes.put8(DEREF_SIZE).put8((int) (lanes / Byte.SIZE));
        bytes.put8(LLVM_USER).put8(LLVM_SELECT_BIT_PIECE).putUleb128(laneBits).putUleb128(lanes);
        return this;
    }
}
