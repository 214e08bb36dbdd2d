import org.jspecify.annotations.NullMarked;

/**
 * Writes sections, symbols and relocations as an ELF32 or ELF64 relocatable object, or links them as a shared object.
 *
 * <p>Start at {@link dev.targetry.objectwriter.ObjectFile}. A backend describes its flavour of ELF with the capability
 * {@link dev.targetry.objectwriter.ElfTarget}.
 */
@NullMarked
module dev.targetry.objectwriter {
    requires transitive dev.targetry.elf;
    requires transitive dev.targetry.registry;
    requires static org.jspecify;

    exports dev.targetry.objectwriter;
}
