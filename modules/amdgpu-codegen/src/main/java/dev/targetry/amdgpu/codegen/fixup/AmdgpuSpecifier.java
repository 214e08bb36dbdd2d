package dev.targetry.amdgpu.codegen.fixup;

import dev.targetry.amdgpu.abi.AmdgpuRelocation;
import dev.targetry.codegen.Specifier;

/** What may follow a symbol and {@code @}. Each asks for one relocation, whatever the symbol and the field. */
public enum AmdgpuSpecifier implements Specifier {
    ABS32_LO("abs32@lo", AmdgpuRelocation.ABS32_LO),
    ABS32_HI("abs32@hi", AmdgpuRelocation.ABS32_HI),
    ABS64("abs64", AmdgpuRelocation.ABS64),
    REL32_LO("rel32@lo", AmdgpuRelocation.REL32_LO),
    REL32_HI("rel32@hi", AmdgpuRelocation.REL32_HI),
    REL64("rel64", AmdgpuRelocation.REL64),
    GOTPCREL("gotpcrel", AmdgpuRelocation.GOTPCREL),
    GOTPCREL32_LO("gotpcrel32@lo", AmdgpuRelocation.GOTPCREL32_LO),
    GOTPCREL32_HI("gotpcrel32@hi", AmdgpuRelocation.GOTPCREL32_HI);

    private final String spelling;
    final AmdgpuRelocation relocation;

    AmdgpuSpecifier(String spelling, AmdgpuRelocation relocation) {
        this.spelling = spelling;
        this.relocation = relocation;
    }

    @Override
    public String spelling() {
        return spelling;
    }
}
