package dev.targetry.codegen.program;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.elf.Elf;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sections of a program, and which of them is being written. */
public final class Sections {
    private record Saved(Subsection current, @Nullable Subsection previous) {}

    final List<DraftSection> all = new ArrayList<>();

    /** By name, followed by whatever else tells sections of one name apart. */
    private final Map<String, DraftSection> byIdentity = new HashMap<>();

    private final Deque<Saved> stack = new ArrayDeque<>();
    private final Identifiers identifiers;
    private final Symbols symbols;
    private @Nullable Subsection previous;

    Subsection current;

    /** Waits for the next byte of the current subsection. */
    @Nullable
    Runnable beforeNextByte;

    Sections(Identifiers identifiers, Symbols symbols, int textAlignment) {
        this.identifiers = identifiers;
        this.symbols = symbols;
        DraftSection text = create(".text", SectionKind.usual(".text"), null, null);
        byIdentity.put(".text", text);
        text.alignment = textAlignment;
        current = text.subsection(0);
    }

    /** The section being written. */
    public DraftSection current() {
        return current.section;
    }

    /** The plain section of this name, made with the usual type and flags if it is new. */
    public DraftSection get(String name) {
        return get(name, SectionKind.usual(name), null, null, -1);
    }

    /**
     * The section that has this name, group, link and number, made as {@code kind} if it is new.
     *
     * @param unique the number after {@code unique} in {@code .section}, or -1
     */
    public DraftSection get(
            String name,
            SectionKind kind,
            DraftSection.@Nullable Group group,
            @Nullable DraftSymbol linkedTo,
            long unique) {
        String identity = group == null && linkedTo == null && unique < 0
                ? name
                : name + '\0' + (group == null ? "" : group.signature()) + '\0' + linkedTo + '\0' + unique;
        DraftSection section = byIdentity.get(identity);
        if (section == null) {
            section = create(name, kind, group, linkedTo);
            byIdentity.put(identity, section);
        }
        return section;
    }

    /** Goes on writing in a subsection. */
    public void switchTo(DraftSection section, int subsection) {
        previous = current;
        moveTo(section.subsection(subsection));
    }

    /** Goes back to the section before the last switch. */
    public void switchToPrevious() {
        if (previous == null) {
            throw new AssemblyException(".previous without corresponding .section");
        }
        switchTo(previous.section, previous.number);
    }

    void push() {
        stack.push(new Saved(current, previous));
    }

    void pop() {
        Saved saved = stack.poll();
        if (saved == null) {
            throw new AssemblyException(".popsection without corresponding .pushsection");
        }
        moveTo(saved.current);
        previous = saved.previous;
    }

    private void moveTo(Subsection subsection) {
        if (subsection != current) {
            beforeNextByte = null;
        }
        current = subsection;
    }

    /** Refuses a second description of a section that contradicts the first. */
    public static void checkUnchanged(DraftSection section, SectionKind stated) {
        SectionKind kind = section.kind;
        checkUnchanged(section, "type", Integer.toUnsignedLong(kind.type()), Integer.toUnsignedLong(stated.type()));
        checkUnchanged(section, "flags", kind.flags(), stated.flags());
        checkUnchanged(section, "entsize", kind.entrySize(), stated.entrySize());
    }

    private static void checkUnchanged(DraftSection section, String property, long expected, long stated) {
        if (expected != stated) {
            throw new AssemblyException(
                    "changed section " + property + " for " + section + ", expected: 0x" + Long.toHexString(expected));
        }
    }

    private DraftSection create(
            String name, SectionKind kind, DraftSection.@Nullable Group group, @Nullable DraftSymbol linkedTo) {
        if (kind.type() == Elf.SHT_GROUP || kind.type() == Elf.SHT_SYMTAB) {
            throw new AssemblyException("sections of type " + kind.type() + " are made by the assembler itself");
        }
        // A section's name is also a label at its start, unless the name is taken.
        DraftSymbol namesake = symbols.get(identifiers.intern(name));
        DraftSection section =
                new DraftSection(name, kind, group, linkedTo, namesake.isDefined() ? symbols.temporary() : namesake);
        all.add(section);
        return section;
    }
}
