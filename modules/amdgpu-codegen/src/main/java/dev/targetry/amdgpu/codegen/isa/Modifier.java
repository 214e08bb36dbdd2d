package dev.targetry.amdgpu.codegen.isa;

import dev.targetry.codegen.AssemblyException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The named operands that follow the others. Several spellings may set one slot, as the lane patterns of DPP do. */
@SuppressWarnings("EnumOrdinal") // related constants stand in a row
enum Modifier {
    OFFEN,
    IDXEN,
    ADDR64,
    LDS,
    GDS,
    TFE,
    UNORM,
    DA,
    R128,
    A16,
    D16,
    LWE,
    COMPR,
    VM,
    DONE,
    ROW_EN,
    CLAMP,
    HIGH,
    ISASYNC,
    MATRIX_A_REUSE,
    MATRIX_B_REUSE,

    // The cache policy, whose parts may come in any order.
    GLC,
    SLC,
    DLC,
    SCC,
    SC0,
    SC1,
    NT,
    NV,
    SCALE_OFFSET,
    TH(Style.SYMBOL),
    SCOPE("SCOPE_", "CU SE DEV SYS"),

    OFFSET(Style.NUMBER),
    INST_OFFSET(Style.NUMBER),
    OFFSET0(Style.NUMBER),
    OFFSET1(Style.NUMBER),
    FORMAT(Style.NUMBER),
    DFMT(Style.NUMBER),
    NFMT(Style.NUMBER),
    DMASK(Style.NUMBER),
    DIM(Style.SYMBOL, "SQ_RSRC_IMG_", "1D 2D 3D CUBE 1D_ARRAY 2D_ARRAY 2D_MSAA 2D_MSAA_ARRAY"),
    BLGP(Style.NUMBER),
    CBSZ(Style.NUMBER),
    ABID(Style.NUMBER),
    WAIT_VDST(Style.NUMBER),
    WAIT_EXP(Style.NUMBER),
    WAIT_VA_VDST(Style.NUMBER),
    WAIT_VM_VSRC(Style.NUMBER),
    BYTE_SEL(Style.NUMBER),
    BITOP3(Style.NUMBER),
    INDEX_KEY(Style.NUMBER),
    SCALE_SEL(Style.NUMBER),
    MATRIX_A_FMT("MATRIX_FMT_", Words.MATRIX_FORMATS),
    MATRIX_B_FMT("MATRIX_FMT_", Words.MATRIX_FORMATS),
    MATRIX_A_SCALE("MATRIX_SCALE_", "ROW0 ROW1"),
    MATRIX_B_SCALE("MATRIX_SCALE_", "ROW0 ROW1"),
    MATRIX_A_SCALE_FMT("MATRIX_SCALE_FMT_", Words.SCALE_FORMATS),
    MATRIX_B_SCALE_FMT("MATRIX_SCALE_FMT_", Words.SCALE_FORMATS),
    DST_SEL("", Words.SELECTIONS),
    SRC0_SEL("", Words.SELECTIONS),
    SRC1_SEL("", Words.SELECTIONS),
    DST_UNUSED("UNUSED_", "PAD SEXT PRESERVE"),
    OP_SEL(Style.LIST),
    OP_SEL_HI(Style.LIST),
    NEG_LO(Style.LIST),
    NEG_HI(Style.LIST),
    NEG(Style.LIST),
    OMOD(Style.UNSPELLED),
    MUL(Style.NUMBER),
    DIV(Style.NUMBER),
    ROW_MASK(Style.NUMBER),
    BANK_MASK(Style.NUMBER),
    BOUND_CTRL(Style.NUMBER),
    FI(Style.NUMBER),
    DPP8(Style.LIST),

    // Everything after this one sets it.
    DPP(Style.UNSPELLED),
    QUAD_PERM(Style.LIST),
    ROW_SHL(Style.NUMBER),
    ROW_SHR(Style.NUMBER),
    ROW_ROR(Style.NUMBER),
    WAVE_SHL(Style.NUMBER),
    WAVE_ROL(Style.NUMBER),
    WAVE_SHR(Style.NUMBER),
    WAVE_ROR(Style.NUMBER),
    ROW_MIRROR,
    ROW_HALF_MIRROR,
    ROW_BCAST(Style.NUMBER),
    ROW_NEWBCAST(Style.NUMBER),
    ROW_SHARE(Style.NUMBER),
    ROW_XMASK(Style.NUMBER);

    /** What follows the name. */
    enum Style {
        /** Nothing. */
        FLAG,
        /** A colon and an integer, or one of the modifier's symbols if it has any. */
        NUMBER,
        /** A colon and a symbol. */
        SYMBOL,
        /** A colon and integers in square brackets. */
        LIST,
        /** The name is only that of a slot. */
        UNSPELLED
    }

    private static final class Words {
        static final String MATRIX_FORMATS = "FP8 BF8 FP6 BF6 FP4";
        static final String SCALE_FORMATS = "E8 E5M3 E4M3";
        static final String SELECTIONS = "BYTE_0 BYTE_1 BYTE_2 BYTE_3 WORD_0 WORD_1 DWORD";
    }

    static final int COUNT = values().length;

    private static final Map<String, Modifier> BY_NAME = new HashMap<>();

    static {
        for (Modifier modifier : values()) {
            if (modifier.style != Style.UNSPELLED) {
                BY_NAME.put(modifier.toString(), modifier);
            }
        }
    }

    final Style style;
    private final String prefix;

    @SuppressWarnings("ImmutableEnumChecker") // made by List.of
    private final List<String> symbols;

    Modifier() {
        this(Style.FLAG);
    }

    Modifier(Style style) {
        this(style, "", "-");
    }

    Modifier(String prefix, String symbols) {
        this(Style.NUMBER, prefix, symbols);
    }

    Modifier(Style style, String prefix, String symbols) {
        this.style = style;
        this.prefix = prefix;
        this.symbols = List.of(Table.words(symbols));
    }

    static @Nullable Modifier find(String name) {
        return BY_NAME.get(name);
    }

    /** Finds a modifier, or says what else might have been meant. */
    static Modifier named(String name) {
        Modifier modifier = find(name);
        if (modifier == null) {
            throw new AssemblyException("unknown modifier " + name + Mismatch.suggestion(name, BY_NAME.keySet()));
        }
        return modifier;
    }

    /** The modifier under which tables list the slot that this one sets. */
    Modifier slot() {
        return switch (this) {
            case INST_OFFSET -> OFFSET;
            case DFMT, NFMT -> FORMAT;
            case MUL, DIV -> OMOD;
            default -> ordinal() > DPP.ordinal() ? DPP : this;
        };
    }

    boolean isCachePolicy() {
        return ordinal() >= GLC.ordinal() && ordinal() <= SCOPE.ordinal();
    }

    boolean hasSymbols() {
        return style == Style.SYMBOL || !symbols.isEmpty();
    }

    /** The names of the values, from 0 up. */
    List<String> symbols() {
        List<String> names = new ArrayList<>();
        for (String word : symbols) {
            names.add(prefix + word);
        }
        return names;
    }

    /** The value that a symbol names, or -1. A dimension may leave out its prefix. */
    int indexOf(String symbol) {
        int start = symbol.startsWith(prefix) ? prefix.length() : this == DIM ? 0 : symbol.length();
        return symbols.indexOf(symbol.substring(start));
    }

    @Override
    public String toString() {
        return Table.spelling(this);
    }
}
