package dev.targetry.amdgpu;

import java.util.List;
import java.util.Locale;

/** A mode of a GPU that code may be built to rely on, and that is therefore part of a {@link TargetId}. */
public enum TargetFeature {
    /** Error correction for on-chip memory, which changes what 16-bit loads do to the other half of a register. */
    SRAMECC,
    /** Replay of memory accesses after a page fault, for demand paging and migration. */
    XNACK;

    /** In the order of a canonical target ID. */
    static final List<TargetFeature> ALL = List.of(values());

    private final String spelling = name().toLowerCase(Locale.ROOT);

    /** Returns the name as a target ID spells it. */
    @Override
    public String toString() {
        return spelling;
    }
}
