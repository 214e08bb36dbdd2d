package dev.targetry.amdgpu.codeobject;

import dev.targetry.amdgpu.EntryId;
import dev.targetry.amdgpu.TargetId;
import dev.targetry.triple.Arch;
import dev.targetry.triple.Triple;
import dev.targetry.triple.Vendor;
import java.util.Optional;

/** A bundle's label for an image: the ID as written, its parts, and the target ID among them if that is known. */
record Entry(String text, EntryId id, Optional<TargetId> targetId) {
    Entry(String text, EntryId id) {
        this(text, id, id.targetId());
    }

    boolean isForAmdGpu() {
        Triple triple = id.triple();
        return !id.isHost() && (triple.arch() == Arch.AMDGPU || (id.isSpirV() && triple.vendor() == Vendor.AMD));
    }
}
