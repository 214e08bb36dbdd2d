package dev.targetry.amdgpu.codegen.isa;

import org.jspecify.annotations.Nullable;

/** Counts the literals and the scalar registers that an instruction reads, of which it may have only a few. */
final class ScalarSources {
    private final int[] registers = new int[Operands.MAX_OPERANDS];
    private int registerCount;
    private int literalUses;
    private @Nullable Argument literal;
    private boolean literalIsWide;

    void clear() {
        registerCount = 0;
        literalUses = 0;
        literal = null;
    }

    /** The argument that holds the instruction's one literal, if it has any. */
    @Nullable
    Argument literal() {
        return literal;
    }

    /** Adds the sources of an instruction, or of one half of a dual one. */
    void add(Operands operands, Layout layout) throws Refusal {
        int limit = layout.has(Layout.Trait.BUS1) ? 1 : layout.has(Layout.Trait.BUS2) ? 2 : Integer.MAX_VALUE;
        if (layout.has(Layout.Trait.READS_VCC)) {
            // Even in wave32, LLVM counts the implicit read as one of the whole pair.
            addRegister(RegisterSort.of(NamedRegister.VCC), 0);
        }
        if (layout.has(Layout.Trait.READS_M0)) {
            addRegister(RegisterSort.of(NamedRegister.M0), 0);
        }
        for (int position = 0; position < operands.count; position++) {
            Argument source = operands.at(position);
            Slot slot = layout.operands[position];
            if (source.literalSize > 0) {
                addLiteral(source, slot.type.bits() == 64);
            } else if (slot.role == Slot.Role.SRC && usesBus(source, layout, position == operands.count - 1)) {
                addRegister(source.sort, source.named == null ? source.first : 0);
            }
            if (registerCount + literalUses > limit) {
                throw new Refusal(
                        source,
                        "invalid operand (violates constant bus restrictions): this instruction reads at most "
                                + (limit == 1 ? "one SGPR or literal" : "two SGPRs or literals")
                                + "; move one to a VGPR");
            }
        }
    }

    private static boolean usesBus(Argument source, Layout layout, boolean isLast) {
        return source.kind == Argument.Kind.REGISTER
                && !source.isVector()
                && source.named != NamedRegister.NULL
                && source.named != NamedRegister.SRC_LDS_DIRECT
                && !(isLast && source.named == NamedRegister.M0 && layout.has(Layout.Trait.FREE_M0));
    }

    private void addRegister(int sort, int first) {
        int identity = sort << 8 | first;
        for (int i = 0; i < registerCount; i++) {
            if (registers[i] == identity) {
                return;
            }
        }
        registers[registerCount++] = identity;
    }

    private void addLiteral(Argument source, boolean wide) throws Refusal {
        if (literal == null) {
            literal = source;
            literalIsWide = wide;
            literalUses = 1;
            return;
        }
        boolean symbolic = literal.kind == Argument.Kind.EXPRESSION || source.kind == Argument.Kind.EXPRESSION;
        if (symbolic || literal.literal != source.literal || literal.literalSize != source.literalSize) {
            throw new Refusal(source, "only one unique literal operand is allowed; move one to a register");
        }
        // The bus carries a literal twice if it is read at two sizes.
        literalUses = wide == literalIsWide ? literalUses : 2;
    }
}
