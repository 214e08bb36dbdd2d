package dev.targetry.codegen.spi;

import dev.targetry.objectwriter.RelocationType;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The capability that makes a target assemble. One instance serves many programs on many threads, so whatever changes
 * belongs in the {@link InstructionEncoder}.
 */
public interface AssemblerBackend {
    /** How this target's assembly text differs from that of others. */
    Syntax syntax();

    /**
     * Starts a program, which may come from text or from the builder. This is the place to define the target's own
     * directives, functions and symbols on {@code out}.
     */
    InstructionEncoder open(Emitter out);

    /** Fills a gap between instructions with code that does nothing. The buffer is little-endian and holds zeros. */
    void fillWithNops(ByteBuffer gap);

    /** What debug information needs to know about the target. Without it, directives such as {@code .loc} are refused. */
    default Optional<DwarfTarget> dwarf() {
        return Optional.empty();
    }

    /** The alignment in bytes that the {@code .text} section starts with. */
    default int textAlignment() {
        return 4;
    }

    /**
     * Decides whether a fixup is settled now or left to the linker.
     *
     * @return the value to encode, or nothing to get a relocation; by default {@link Fixup#value()}, unless the fixup
     *     has a specifier
     */
    default OptionalLong resolve(Fixup fixup) {
        return fixup.specifier().isPresent() ? OptionalLong.empty() : fixup.value();
    }

    /**
     * Chooses the ELF relocation type for a fixup that {@link #resolve} left to the linker.
     *
     * @throws dev.targetry.codegen.AssemblyException if no relocation can express it
     */
    RelocationType relocationType(Fixup fixup);

    /** Whether a relocation of this type must name a local symbol itself, rather than its section and an offset. */
    default boolean keepsLocalSymbol(RelocationType type) {
        return false;
    }
}
