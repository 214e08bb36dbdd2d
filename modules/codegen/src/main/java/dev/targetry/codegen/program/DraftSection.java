package dev.targetry.codegen.program;

import dev.targetry.elf.Elf;
import dev.targetry.objectwriter.ByteSink;
import dev.targetry.objectwriter.Section;
import dev.targetry.objectwriter.SectionGroup;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A section while its program is being assembled. */
public final class DraftSection {
    /**
     * The group that a section is in.
     *
     * @param signature names the group
     * @param kind whether a linker keeps only one copy
     */
    public record Group(DraftSymbol signature, SectionGroup.Kind kind) {}

    final String name;
    final SectionKind kind;
    final @Nullable Group group;
    final @Nullable DraftSymbol linkedTo;
    final DraftSymbol start;
    final TreeMap<Integer, Subsection> subsections = new TreeMap<>();

    long alignment = 1;

    /** The size in the present layout. */
    long size;

    private @Nullable ByteSink contents;

    /** What the object has for this section, once that is made. */
    @Nullable
    Section finished;

    DraftSection(
            String name, SectionKind kind, @Nullable Group group, @Nullable DraftSymbol linkedTo, DraftSymbol start) {
        this.name = name;
        this.kind = kind;
        this.group = group;
        this.linkedTo = linkedTo;
        this.start = start;
        start.state = DraftSymbol.State.LABEL;
        start.place(subsection(0), 0, 0);
    }

    /** The name. */
    public String name() {
        return name;
    }

    /** The type, the flags and the size of entries. */
    public SectionKind kind() {
        return kind;
    }

    /** The group that the section is in, if any. */
    public @Nullable Group group() {
        return group;
    }

    /** A label at the section's start. */
    public DraftSymbol start() {
        return start;
    }

    Subsection subsection(int number) {
        Subsection subsection = subsections.get(number);
        if (subsection == null) {
            subsection = new Subsection(this, number);
            subsections.put(number, subsection);
        }
        return subsection;
    }

    boolean has(long flag) {
        return (kind.flags() & flag) != 0;
    }

    /** Whether the section has a size but no bytes in the file. */
    boolean isVirtual() {
        return kind.type() == Elf.SHT_NOBITS;
    }

    /** The bytes of a section that is not virtual, in the final layout. */
    ByteSink contents() {
        if (contents == null) {
            Subsection first = Objects.requireNonNull(subsections.get(0));
            if (subsections.size() == 1 && first.gaps.isEmpty()) {
                contents = first.bytes;
            } else {
                contents = new ByteSink(size);
                for (Subsection subsection : subsections.values()) {
                    subsection.writeTo(contents);
                }
            }
        }
        return contents;
    }

    @Override
    public String toString() {
        return name;
    }
}
