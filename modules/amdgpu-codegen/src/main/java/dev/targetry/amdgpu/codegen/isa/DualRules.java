package dev.targetry.amdgpu.codegen.isa;

import org.jspecify.annotations.Nullable;

/** The two halves of a dual instruction share the ports of the vector register file, which has four banks. */
final class DualRules {
    private static final int SOURCES = 3;
    private static final String UNCHECKED = "v_dual_dot2acc_f32_bf16";

    private DualRules() {}

    /** The first rule that the halves break, or null. */
    static @Nullable Refusal conflict(Operands x, Form formX, Operands y, Form formY) {
        boolean wide = formX.encoding == Encoding.X3;
        Argument resultY = y.at(0);
        if (wide ? x.at(0).overlaps(resultY) : (x.at(0).first + resultY.first) % 2 == 0) {
            return new Refusal(
                    resultY,
                    wide ? "dst registers must be distinct" : "one dst register must be even and the other odd");
        }
        boolean moves = formX.mnemonic.equals("v_dual_mov_b32") && formY.mnemonic.equals(formX.mnemonic);
        if (moves && x.set.freesDualMoves) {
            return null;
        }
        for (int index = 0; index < SOURCES; index++) {
            Argument a = vectorSource(x, formX.layout, index);
            Argument b = vectorSource(y, formY.layout, index);
            int banks = index == 2 && !wide ? 2 : 4;
            if (a != null
                    && b != null
                    && collide(a, b, banks)
                    && !(x.set.sharesDualSources && a.first == b.first && a.width == b.width)) {
                return new Refusal(
                        b,
                        "src" + index + " operands must use different VGPR banks: their numbers must differ modulo "
                                + banks);
            }
        }
        return null;
    }

    /** LLVM misses the bank conflicts of one 96-bit half, and its disassembler prints such lines, so they pass. */
    static boolean isOverlooked(Operands x, Form formX, Operands y, Form formY) {
        return formX.encoding == Encoding.X3
                && !x.at(0).overlaps(y.at(0))
                && (formX.mnemonic.equals(UNCHECKED) || formY.mnemonic.equals(UNCHECKED));
    }

    private static boolean collide(Argument a, Argument b, int banks) {
        return Math.floorMod(b.first - a.first, banks) < a.width || Math.floorMod(a.first - b.first, banks) < b.width;
    }

    private static @Nullable Argument vectorSource(Operands operands, Layout layout, int index) {
        int position = index == 2 && layout.operands[0].has(Slot.Flag.TIED) ? 0 : index + 1;
        return position < operands.count && operands.at(position).isVector() ? operands.at(position) : null;
    }
}
