package dev.targetry.elf;

/**
 * A note.
 *
 * @param owner who defined the type, such as {@code GNU}
 * @param type the owner's number for this kind of note
 * @param description its bytes, not yet read
 */
public record ElfNote(String owner, int type, ByteRange description) {}
