package dev.targetry.amdgpu.codegen.kernel;

import dev.targetry.amdgpu.abi.NoteType;
import dev.targetry.codegen.CodeBuilder;
import dev.targetry.elf.Elf;
import dev.targetry.objectwriter.Note;
import dev.targetry.triple.Os;

/** Adds notes to a program without leaving its current section. */
public final class Notes {
    private Notes() {}

    public static void emit(CodeBuilder out, Gpu gpu, NoteType type, byte[] description) {
        // The HSA runtime finds notes through the program headers, so there they must be loaded.
        out.pushSection()
                .section(NoteType.SECTION, Elf.SHT_NOTE, gpu.os() == Os.AMDHSA ? Elf.SHF_ALLOC : 0)
                .align(Integer.BYTES)
                .bytes(new Note(type.owner(), type.number(), description).toByteArray())
                .popSection();
    }
}
