import org.jspecify.annotations.NullMarked;

/**
 * ELF constants and a bounded, lazy reader of little-endian ELF32 and ELF64 files.
 *
 * <p>Start at {@link dev.targetry.elf.ElfFile}.
 */
@NullMarked
module dev.targetry.elf {
    requires static org.jspecify;

    exports dev.targetry.elf;
}
