package dev.targetry.amdgpu.codegen.isa;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The registers that have a name rather than a number. Their codes differ by processor, and are in the tables. */
@SuppressWarnings("EnumOrdinal") // related constants stand in a row
enum NamedRegister {
    // A pair is followed by its low and high halves.
    VCC,
    VCC_LO,
    VCC_HI,
    EXEC,
    EXEC_LO,
    EXEC_HI,
    FLAT_SCRATCH,
    FLAT_SCRATCH_LO,
    FLAT_SCRATCH_HI,
    XNACK_MASK,
    XNACK_MASK_LO,
    XNACK_MASK_HI,
    TBA,
    TBA_LO,
    TBA_HI,
    TMA,
    TMA_LO,
    TMA_HI,
    M0,
    NULL,
    SRC_FLAT_SCRATCH_BASE_LO,
    SRC_FLAT_SCRATCH_BASE_HI,
    // These may be written without "src_".
    SRC_SHARED_BASE,
    SRC_SHARED_LIMIT,
    SRC_PRIVATE_BASE,
    SRC_PRIVATE_LIMIT,
    SRC_POPS_EXITING_WAVE_ID,
    SRC_VCCZ,
    SRC_EXECZ,
    SRC_SCC,
    SRC_LDS_DIRECT,
    /** No register. */
    OFF;

    private static final NamedRegister[] ALL = values();
    private static final Map<String, NamedRegister> BY_NAME = new HashMap<>();

    static {
        for (NamedRegister register : ALL) {
            String name = Table.spelling(register);
            BY_NAME.put(name, register);
            if (register.compareTo(SRC_SHARED_BASE) >= 0) {
                BY_NAME.put(name.replace("src_", ""), register);
            }
        }
    }

    static @Nullable NamedRegister find(String name) {
        return BY_NAME.get(name);
    }

    /** The pair that this is or is half of; null for other registers. */
    @Nullable
    NamedRegister pair() {
        return ordinal() < M0.ordinal() ? ALL[ordinal() - ordinal() % 3] : null;
    }

    /** The pair whose low half this is, if the other is its high half. */
    @Nullable
    NamedRegister joinedWith(NamedRegister high) {
        return ordinal() % 3 == 1 && high.ordinal() == ordinal() + 1 ? pair() : null;
    }
}
