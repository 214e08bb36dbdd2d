package dev.targetry.objectwriter;

import java.util.List;

/**
 * Sections that a linker keeps or drops together. Their relocations join the group by themselves.
 *
 * @param signature the symbol whose name identifies the group; one that is local and undefined is defined in the group,
 *     unless a relocation refers to it
 * @param kind whether copies in other objects are dropped
 * @param members the sections, which belong to no other group
 */
public record SectionGroup(Symbol signature, Kind kind, List<Section> members) {
    /** What a linker does with groups that have the same signature. */
    public enum Kind {
        /** It keeps them all. */
        PLAIN,
        /** It keeps one. */
        COMDAT
    }

    /** Copies the list of members. */
    public SectionGroup {
        members = List.copyOf(members);
    }
}
