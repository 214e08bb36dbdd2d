package dev.targetry.amdgpu.codegen.isa;

/** The rules that tie an instruction's operands to each other or to its modifiers. */
final class OperandRules {
    private static final int SCOPE_SYS = 3;
    private static final int MATRIX_FMT_FP4 = 4;

    private OperandRules() {}

    static void check(Operands operands, Layout layout) throws Refusal {
        if (operands.modifierCount > 0) {
            checkOrder(operands, layout);
            checkHalves(operands, layout);
            checkBypass(operands);
        }
        if (layout.has(Layout.Trait.ONE_BANK)) {
            checkOneBank(operands, layout);
        }
        if (layout.has(Layout.Trait.LOW_SCALARS)) {
            checkLowScalars(operands);
        }
        if (layout.has(Layout.Trait.SIZED_BY_FORMAT)) {
            checkMatrixFormats(operands, layout);
        } else if (layout.has(Layout.Trait.MFMA)) {
            checkAccumulator(operands);
        }
        if (layout.has(Layout.Trait.IMAGE)) {
            ImageRules.check(operands, layout);
        }
    }

    /** Text has to give modifiers in the form's order; the builder need not. */
    private static void checkOrder(Operands operands, Layout layout) throws Refusal {
        for (int i = 1; i < operands.modifierCount && operands.mark != Argument.UNMARKED; i++) {
            Modifier before = operands.modifierAt(i - 1).modifier;
            Modifier after = operands.modifierAt(i).modifier;
            if (layout.placeOf(after.slot()) < layout.placeOf(before.slot())
                    && !(before.isCachePolicy() && after.isCachePolicy())) {
                throw new Refusal(
                        operands.modifierAt(i), "modifiers are out of order: put " + after + " before " + before);
            }
        }
    }

    /** The bits of op_sel are for the sources in order, and then for the result. */
    private static void checkHalves(Operands operands, Layout layout) throws Refusal {
        int selected = operands.valueOf(Modifier.OP_SEL);
        int bit = 0;
        int first = layout.operands.length > 0 && layout.operands[0].role != Slot.Role.SRC ? 1 : 0;
        for (int i = 0; i < operands.count && selected != 0; i++) {
            int position = (first + i) % operands.count;
            Argument operand = operands.at(position);
            if (operand.isHalf() && ((operand.value & Argument.HIGH) != 0) != ((selected >> bit & 1) != 0)) {
                throw new Refusal(operand, "op_sel operand conflicts with 16-bit operand suffix");
            }
            bit += layout.operands[position].role == Slot.Role.SRC ? 1 : 0;
        }
    }

    private static void checkLowScalars(Operands operands) throws Refusal {
        int high = operands.find(Modifier.OP_SEL_HI) == null ? -1 : operands.valueOf(Modifier.OP_SEL_HI);
        for (int position = 1; position < operands.count; position++) {
            Argument source = operands.at(position);
            boolean scalar = source.kind == Argument.Kind.REGISTER
                    && !source.isVector()
                    && source.named != NamedRegister.NULL
                    && source.file != RegisterFile.TTMP;
            if (scalar && ((high | operands.valueOf(Modifier.OP_SEL)) >> (position - 1) & 1) != 0) {
                throw new Refusal(
                        source, "invalid op_sel operand: a scalar source needs 0 in both op_sel and op_sel_hi");
            }
        }
    }

    /** Hint 3 means BYPASS with the system's scope, and something else with the others. */
    private static void checkBypass(Operands operands) throws Refusal {
        Argument hint = operands.find(Modifier.TH);
        if (hint != null
                && (hint.value & 7) == 3
                && ((hint.value & ModifierValues.BYPASS) != 0) != (operands.valueOf(Modifier.SCOPE) == SCOPE_SYS)) {
            throw new Refusal(
                    hint,
                    "scope and th combination is not valid: BYPASS, and no other hint of its number, goes with SCOPE_SYS");
        }
    }

    private static void checkOneBank(Operands operands, Layout layout) throws Refusal {
        RegisterFile file = null;
        for (int position = 0; position < operands.count; position++) {
            Argument data = operands.at(position);
            if (data.isVector()
                    && layout.operands[position].takesSort(RegisterSort.of(RegisterFile.AGPR, data.width))) {
                if (file != null && data.file != file) {
                    throw new Refusal(data, "invalid register class: data and dst should be all VGPR or AGPR");
                }
                file = data.file;
            }
        }
    }

    private static void checkAccumulator(Operands operands) throws Refusal {
        Argument result = operands.at(0);
        Argument addend = operands.at(3);
        if (result.width > 4 && result.overlaps(addend) && result.first != addend.first) {
            throw new Refusal(addend, "source 2 operand must not partially overlap with dst");
        }
    }

    private static void checkMatrixFormats(Operands operands, Layout layout) throws Refusal {
        boolean mfma = layout.has(Layout.Trait.MFMA);
        int a = checkMatrixSize(operands, 1, mfma ? Modifier.CBSZ : Modifier.MATRIX_A_FMT, mfma ? 1 : 2);
        int b = checkMatrixSize(operands, 2, mfma ? Modifier.BLGP : Modifier.MATRIX_B_FMT, mfma ? 1 : 2);
        int scaleA = operands.valueOf(Modifier.MATRIX_A_SCALE_FMT);
        int scaleB = operands.valueOf(Modifier.MATRIX_B_SCALE_FMT);
        boolean valid = (a == MATRIX_FMT_FP4 && b == MATRIX_FMT_FP4)
                ? scaleA == scaleB
                : (a == MATRIX_FMT_FP4 || scaleA == 0) && (b == MATRIX_FMT_FP4 || scaleB == 0);
        if (!valid) {
            throw new Refusal(
                    Argument.UNMARKED,
                    "invalid matrix and scale format combination: only FP4 takes a scale other than E8, and two FP4 matrices take the same");
        }
    }

    /** Returns the format, after checking that the matrix has as many registers as it needs. */
    private static int checkMatrixSize(Operands operands, int position, Modifier modifier, int registersPerBit)
            throws Refusal {
        int format = operands.valueOf(modifier);
        int registers = registersPerBit * (format == MATRIX_FMT_FP4 ? 4 : format == 2 || format == 3 ? 6 : 8);
        if (operands.at(position).width != registers) {
            throw new Refusal(
                    operands.at(position),
                    "wrong register tuple size for " + modifier + " value " + format + ": it needs " + registers);
        }
        return format;
    }
}
