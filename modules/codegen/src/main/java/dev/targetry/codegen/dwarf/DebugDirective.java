package dev.targetry.codegen.dwarf;

import java.util.Locale;

/** The directives for debug information. */
enum DebugDirective {
    FILE(".file"),
    LOC(".loc"),
    LOC_LABEL(".loc_label"),

    // The rest start with ".cfi_".
    SECTIONS,
    STARTPROC,
    ENDPROC,
    PERSONALITY,
    LSDA,
    RETURN_COLUMN,
    SIGNAL_FRAME,
    LABEL,
    DEF_CFA,
    DEF_CFA_OFFSET,
    DEF_CFA_REGISTER,
    ADJUST_CFA_OFFSET,
    OFFSET,
    REL_OFFSET,
    VAL_OFFSET,
    REGISTER,
    RESTORE,
    SAME_VALUE,
    UNDEFINED,
    REMEMBER_STATE,
    RESTORE_STATE,
    WINDOW_SAVE,
    ESCAPE,
    LLVM_DEF_ASPACE_CFA,
    LLVM_REGISTER_PAIR,
    LLVM_VECTOR_REGISTERS,
    LLVM_VECTOR_OFFSET,
    LLVM_VECTOR_REGISTER_MASK;

    final String spelling;

    DebugDirective() {
        this.spelling = ".cfi_" + name().toLowerCase(Locale.ROOT);
    }

    DebugDirective(String spelling) {
        this.spelling = spelling;
    }
}
