package dev.targetry.amdgpu.codegen.fixup;

import dev.targetry.amdgpu.abi.AmdgpuRelocation;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.spi.DataFixup;
import dev.targetry.codegen.spi.Fixup;
import dev.targetry.codegen.spi.FixupKind;
import org.jspecify.annotations.Nullable;

/** Chooses the relocation for a fixup that is left to the linker. */
public final class Relocations {
    private Relocations() {}

    /**
     * Returns the relocation.
     *
     * @throws AssemblyException if none fits the field
     */
    public static AmdgpuRelocation choose(Fixup fixup) {
        FixupKind kind = fixup.kind();
        Label symbol = fixup.symbol().orElse(null);
        if (kind == AmdgpuFixup.BRANCH) {
            return branch(symbol);
        }
        if (!(kind instanceof AmdgpuFixup || kind == DataFixup.LONG || kind == DataFixup.QUAD)) {
            throw unsettled(symbol);
        }
        if (symbol != null && isScratchResource(symbol.name())) {
            return AmdgpuRelocation.ABS32_LO;
        }
        if (fixup.specifier().orElse(null) instanceof AmdgpuSpecifier specifier) {
            return specifier.relocation;
        }
        if (kind.size() == Long.BYTES) {
            return fixup.isPcRelative() ? AmdgpuRelocation.REL64 : AmdgpuRelocation.ABS64;
        }
        return fixup.isPcRelative() ? AmdgpuRelocation.REL32 : AmdgpuRelocation.ABS32;
    }

    /** Mesa's driver patches the two words of the scratch buffer's address into code, and knows them by name. */
    private static boolean isScratchResource(String name) {
        return name.equals("SCRATCH_RSRC_DWORD0") || name.equals("SCRATCH_RSRC_DWORD1");
    }

    private static AmdgpuRelocation branch(@Nullable Label target) {
        if (target == null) {
            throw new AssemblyException("a branch's offset must be set before the branch, or be a label");
        }
        if (!target.isDefined()) {
            throw unsettled(target);
        }
        return AmdgpuRelocation.REL16;
    }

    private static AssemblyException unsettled(@Nullable Label symbol) {
        return new AssemblyException(
                symbol != null && !symbol.isDefined()
                        ? "undefined label '" + symbol.name() + "'"
                        : "no relocation fits this field; its value must come to a number");
    }
}
