package dev.targetry.objectwriter;

import org.jspecify.annotations.Nullable;

/**
 * A place whose value the linker computes. Give the addend here whatever the target's format, and leave it out of the
 * section's bytes: for a REL target the writer stores it there.
 *
 * @param section the section to patch
 * @param offset the place within it
 * @param type the kind of relocation
 * @param symbol the symbol, or null if the addend is the whole value
 * @param addend a constant to add
 */
public record Relocation(
        Section section,
        long offset,
        RelocationType type,
        @Nullable Symbol symbol,
        long addend) {
    /** Checks that the place is within the section's bytes, and returns its offset. */
    int checkedOffset() {
        if (offset < 0 || offset > section.bytes.length - type.field().size()) {
            throw error("lies outside the section's " + section.bytes.length + " bytes");
        }
        return (int) offset;
    }

    /** Adds the place to a field's complaint about the value. */
    ObjectFileException misfit(ObjectFileException cause) {
        return error("cannot be applied: " + cause.getMessage());
    }

    ObjectFileException error(String problem) {
        return new ObjectFileException(
                place() + ": " + type + (symbol == null ? "" : " against '" + symbol + "'") + " " + problem);
    }

    String place() {
        return section + "+0x" + Long.toHexString(offset);
    }
}
