package dev.targetry.objectwriter;

import java.nio.charset.StandardCharsets;

/** An immutable note: bytes for a loader or a tool, labelled with an owner and a type. */
public final class Note {
    static final int ALIGNMENT = 4;

    private final ByteSink encoded = new ByteSink();

    /**
     * Creates a note.
     *
     * @param owner who defined the type, such as {@code GNU}
     * @param type the owner's number for this kind of note
     * @param description the note's bytes
     */
    public Note(String owner, int type, byte[] description) {
        encoded.put32(owner.getBytes(StandardCharsets.UTF_8).length + 1)
                .put32(description.length)
                .put32(type)
                .putCString(owner)
                .alignTo(ALIGNMENT)
                .put(description)
                .alignTo(ALIGNMENT);
    }

    /** Returns the note as it stands in a section that is aligned to four bytes, with its header and padding. */
    public byte[] toByteArray() {
        return encoded.toByteArray();
    }
}
