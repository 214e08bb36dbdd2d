package dev.targetry.amdgpu.codegen.isa;

/** The ways to write an operand that comes to a plain number. */
@SuppressWarnings("EnumOrdinal") // related constants stand in a row
enum Notation {
    NUMBER("an integer"),
    BRANCH("a label, or a count of words"),
    WAITCNT("counters such as vmcnt(0), or an integer"),
    DEPCTR("counters such as depctr_va_vdst(0), or an integer"),
    DELAY("fields such as instid0(VALU_DEP_1), or an integer"),
    HWREG("hwreg(...), or an integer"),
    SENDMSG("sendmsg(...), or an integer"),
    GPR_IDX("gpr_idx(...), or an integer"),
    EVENT("{export_ready: 1} or the like, or an integer"),
    TARGET("an export target of this GPU, such as mrt0"),
    SLOT("p10, p20 or p0"),
    ATTR("an attribute from attr0.x to attr32.w");

    final String description;

    Notation(String description) {
        this.description = description;
    }

    /** Whether an integer can stand in for the notation. */
    boolean takesIntegers() {
        return ordinal() < TARGET.ordinal();
    }
}
