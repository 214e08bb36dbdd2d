package dev.targetry.codegen.text;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The directives that every target has. Each is spelled as its constant is, in lower case after a dot. */
enum Builtin {
    IF(Family.CONDITIONAL, "ifne"),
    IFEQ(Family.CONDITIONAL),
    IFGT(Family.CONDITIONAL),
    IFGE(Family.CONDITIONAL),
    IFLT(Family.CONDITIONAL),
    IFLE(Family.CONDITIONAL),
    IFDEF(Family.CONDITIONAL),
    IFNDEF(Family.CONDITIONAL, "ifnotdef"),
    IFB(Family.CONDITIONAL),
    IFNB(Family.CONDITIONAL),
    IFC(Family.CONDITIONAL),
    IFNC(Family.CONDITIONAL),
    IFEQS(Family.CONDITIONAL),
    IFNES(Family.CONDITIONAL),
    ELSEIF(Family.CONDITIONAL),
    ELSE(Family.CONDITIONAL),
    ENDIF(Family.CONDITIONAL),

    MACRO(Family.MACRO),
    ENDM(Family.MACRO, "endmacro"),
    EXITM(Family.MACRO),
    PURGEM(Family.MACRO),
    ALTMACRO(Family.MACRO),
    NOALTMACRO(Family.MACRO),
    REPT(Family.MACRO, "rep"),
    IRP(Family.MACRO),
    IRPC(Family.MACRO),
    ENDR(Family.MACRO),

    INCLUDE(Family.CONTROL),
    INCBIN(Family.CONTROL),
    END(Family.CONTROL),
    ERROR(Family.CONTROL, "err"),
    WARNING(Family.CONTROL),
    PRINT(Family.CONTROL),
    ABORT(Family.CONTROL),

    BYTE(Family.DATA, "dc.b"),
    SHORT(Family.DATA, "2byte", "value", "dc", "dc.w"),
    LONG(Family.DATA, "4byte", "int", "dc.l"),
    QUAD(Family.DATA, "8byte"),
    OCTA(Family.DATA),
    FLOAT(Family.DATA, "single", "dc.s"),
    DOUBLE(Family.DATA, "dc.d"),
    ULEB128(Family.DATA),
    SLEB128(Family.DATA),
    ASCII(Family.DATA),
    ASCIZ(Family.DATA, "string"),
    BASE64(Family.DATA),
    RELOC(Family.DATA),

    ZERO(Family.PADDING, "skip", "space"),
    FILL(Family.PADDING),
    DCB(Family.PADDING, "dcb.b", "dcb.w", "dcb.l"),
    DS(Family.PADDING, "ds.b", "ds.w", "ds.l", "ds.s", "ds.d"),
    ORG(Family.PADDING),
    ALIGN(Family.PADDING),
    BALIGN(Family.PADDING),
    BALIGNW(Family.PADDING),
    BALIGNL(Family.PADDING),
    P2ALIGN(Family.PADDING),
    P2ALIGNW(Family.PADDING),
    P2ALIGNL(Family.PADDING),

    SECTION(Family.SECTION),
    PUSHSECTION(Family.SECTION),
    POPSECTION(Family.SECTION),
    PREVIOUS(Family.SECTION),
    SUBSECTION(Family.SECTION),
    TEXT(Family.SECTION),
    DATA(Family.SECTION),
    BSS(Family.SECTION),
    RODATA(Family.SECTION),
    TDATA(Family.SECTION),
    TBSS(Family.SECTION),
    IDENT(Family.SECTION),

    SET(Family.SYMBOL, "equ"),
    EQUIV(Family.SYMBOL),
    GLOBL(Family.SYMBOL, "global"),
    EXTERN(Family.SYMBOL),
    WEAK(Family.SYMBOL),
    LOCAL(Family.SYMBOL),
    HIDDEN(Family.SYMBOL),
    PROTECTED(Family.SYMBOL),
    INTERNAL(Family.SYMBOL),
    TYPE(Family.SYMBOL),
    SIZE(Family.SYMBOL),
    COMM(Family.SYMBOL, "common"),
    LCOMM(Family.SYMBOL),
    WEAKREF(Family.SYMBOL),
    ADDRSIG(Family.SYMBOL),
    ADDRSIG_SYM(Family.SYMBOL);

    /** Which class carries a directive out. */
    enum Family {
        CONDITIONAL,
        MACRO,
        CONTROL,
        DATA,
        PADDING,
        SECTION,
        SYMBOL
    }

    private static final Map<String, Builtin> BY_SPELLING = new HashMap<>(256);

    static {
        for (Builtin builtin : values()) {
            BY_SPELLING.put(builtin.spelling, builtin);
            for (String other : builtin.otherNames) {
                BY_SPELLING.put(".".concat(other), builtin);
            }
        }
    }

    final Family family;
    final String spelling = ".".concat(name().toLowerCase(Locale.ROOT));

    @SuppressWarnings("ImmutableEnumChecker") // never changed or handed out
    private final String[] otherNames;

    Builtin(Family family, String... otherNames) {
        this.family = family;
        this.otherNames = otherNames;
    }

    static @Nullable Builtin find(String lowerCaseName) {
        return BY_SPELLING.get(lowerCaseName);
    }

    static Set<String> spellings() {
        return BY_SPELLING.keySet();
    }

    /** The exception for a directive that reached the class of another family. */
    IllegalStateException misrouted() {
        return new IllegalStateException(spelling + " belongs to " + family);
    }
}
