package dev.targetry.amdgpu.codegen.fixup;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.Operator;
import dev.targetry.codegen.spi.DataFixup;
import dev.targetry.codegen.spi.FixupKind;

/** The fields of instructions that can hold a label. */
public enum AmdgpuFixup implements FixupKind {
    /** The first two bytes of a branch: a signed count of words from the instruction's end. */
    BRANCH(2, true),
    LITERAL32(4, false),
    LITERAL32_PCREL(4, true),
    LITERAL64(8, false),
    LITERAL64_PCREL(8, true);

    private static final int WORD = 4;

    private final int size;
    private final boolean pcRelative;

    AmdgpuFixup(int size, boolean pcRelative) {
        this.size = size;
        this.pcRelative = pcRelative;
    }

    /** The fixup for a literal of 4 or 8 bytes. A symbol in it counts from the literal, unless it is in a difference. */
    public static AmdgpuFixup literal(Expression value, int bytes) {
        if (countsFromPlace(value)) {
            return bytes == Long.BYTES ? LITERAL64_PCREL : LITERAL32_PCREL;
        }
        return bytes == Long.BYTES ? LITERAL64 : LITERAL32;
    }

    private static boolean countsFromPlace(Expression value) {
        Expression rest = value;
        // Chains of operators lean left, so only right sides, which the parser's nesting limit bounds, recurse.
        while (rest instanceof Expression.Binary binary && binary.operator() != Operator.SUBTRACT) {
            if (countsFromPlace(binary.right())) {
                return true;
            }
            rest = binary.left();
        }
        if (rest instanceof Expression.Specified specified) {
            return specified.specifier() != AmdgpuSpecifier.ABS32_LO
                    && specified.specifier() != AmdgpuSpecifier.ABS32_HI
                    && specified.specifier() != AmdgpuSpecifier.ABS64;
        }
        return rest instanceof Label;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean isPcRelative() {
        return pcRelative;
    }

    @Override
    public long encode(long value) {
        if (this != BRANCH) {
            return DataFixup.ofSize(size).encode(value);
        }
        long words = (value - WORD) / WORD;
        if (value % WORD != 0) {
            throw new AssemblyException("the branch's target is not a whole number of 4-byte words away; align it");
        }
        if (words != (short) words) {
            throw new AssemblyException("branch size exceeds simm16: the target is " + words
                    + " words away, and a branch reaches from -32768 to 32767; use s_getpc_b64 and s_setpc_b64");
        }
        return words & 0xffff;
    }
}
