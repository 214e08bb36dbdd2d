package dev.targetry.objectwriter;

import dev.targetry.elf.Elf;
import dev.targetry.registry.Subtarget;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The sections, symbols and relocations of one object. It is immutable, and always gives the same bytes.
 *
 * <pre>{@code
 * Section text = Section.code(".text").alignment(4).contents(machineCode).build();
 * Symbol main = Symbol.builder("main").type(Symbol.Type.FUNCTION).definedIn(text, 0).build();
 * byte[] elf = ObjectFile.builder(subtarget).add(main).build().toRelocatable();
 * }</pre>
 */
public final class ObjectFile {
    private final ElfTarget target;
    private final List<Section> sections;
    private final List<Symbol> symbols;
    private final List<Relocation> relocations;
    private final List<SectionGroup> groups;

    /** The symbols whose addresses matter, or null if the object does not say. */
    final @Nullable List<Symbol> addressSignificant;

    private ObjectFile(Builder builder, List<Section> sections) {
        this.target = builder.target;
        this.sections = List.copyOf(sections);
        this.symbols = List.copyOf(builder.symbols);
        this.relocations = List.copyOf(builder.relocations);
        this.groups = List.copyOf(builder.groups);
        this.addressSignificant = builder.addressSignificant;
    }

    /** Returns a builder for an object of a processor whose backend has the {@link ElfTarget} capability. */
    public static Builder builder(Subtarget subtarget) {
        return builder(subtarget.require(ElfTarget.class));
    }

    /** Returns a builder for an object of this target. */
    public static Builder builder(ElfTarget target) {
        return new Builder(target);
    }

    /** Returns the target. */
    public ElfTarget target() {
        return target;
    }

    /** Returns the sections, in the order in which they were added. */
    public List<Section> sections() {
        return sections;
    }

    /** Returns the symbols, in the order in which they were added. */
    public List<Symbol> symbols() {
        return symbols;
    }

    /** Returns the relocations, in the order in which they were added. */
    public List<Relocation> relocations() {
        return relocations;
    }

    /** Returns the section groups. */
    public List<SectionGroup> groups() {
        return groups;
    }

    /**
     * Writes the object for a linker to read.
     *
     * @return an {@code ET_REL} file
     * @throws ObjectFileException if a value does not fit in the format
     */
    public byte[] toRelocatable() {
        return new RelocatableWriter(this).write();
    }

    /**
     * Links the object by itself, as {@code ld.lld -shared} would. Undefined symbols of default visibility are left for
     * the loader.
     *
     * @return an {@code ET_DYN} file
     * @throws ObjectFileException if a hidden or protected symbol is used but undefined, or a relocation does not fit
     *     or is not position-independent
     */
    public byte[] toSharedObject() {
        return new Linker(this).link();
    }

    /**
     * Collects an object's parts. Adding a part adds the sections and symbols that it refers to, and adding a section
     * or a symbol again changes nothing.
     */
    public static final class Builder {
        private final ElfTarget target;
        private final Set<Section> sections = new LinkedHashSet<>();
        private final Set<Symbol> symbols = new LinkedHashSet<>();
        private final Set<String> sharedNames = new HashSet<>();
        private final List<Relocation> relocations = new ArrayList<>();
        private final List<SectionGroup> groups = new ArrayList<>();
        private final Set<Section> grouped = new HashSet<>();
        private final ByteSink notes = new ByteSink(0);
        private @Nullable List<Symbol> addressSignificant;

        private Builder(ElfTarget target) {
            this.target = target;
        }

        /** Adds a section. */
        public Builder add(Section section) {
            Section next = section;
            while (next != null && sections.add(next)) {
                next = next.linkedTo().orElse(null);
            }
            return this;
        }

        /** Adds a symbol. Only local symbols may share a name. */
        public Builder add(Symbol symbol) {
            if (symbols.contains(symbol)) {
                return this;
            }
            if (symbol.binding() != Symbol.Binding.LOCAL && !sharedNames.add(symbol.name())) {
                throw new ObjectFileException("two symbols are named '" + symbol
                        + "'; build the symbol once and use it everywhere, or make one of them local");
            }
            symbols.add(symbol);
            return symbol.section == null ? this : add(symbol.section);
        }

        /** Adds a relocation. */
        public Builder add(Relocation relocation) {
            relocations.add(relocation);
            add(relocation.section());
            return relocation.symbol() == null ? this : add(relocation.symbol());
        }

        /** Adds a section group. */
        public Builder add(SectionGroup group) {
            for (Section member : group.members()) {
                if (!grouped.add(member)) {
                    throw new ObjectFileException(member + ": a section can be in only one group");
                }
                add(member);
            }
            groups.add(group);
            return add(group.signature());
        }

        /** Adds a note to a loaded section named {@code .note}, which follows the other sections. */
        public Builder add(Note note) {
            notes.put(note.toByteArray());
            return this;
        }

        /** Writes {@code .llvm_addrsig}, which tells a linker that no other symbol's address is ever compared. */
        public Builder addressSignificant(List<Symbol> significant) {
            addressSignificant = List.copyOf(significant);
            for (Symbol symbol : significant) {
                add(symbol);
            }
            return this;
        }

        /** Returns an object of the parts added so far. */
        public ObjectFile build() {
            List<Section> all = new ArrayList<>(sections);
            if (notes.size() > 0) {
                all.add(Section.builder(".note", Elf.SHT_NOTE, Elf.SHF_ALLOC)
                        .alignment(Note.ALIGNMENT)
                        .contents(notes)
                        .build());
            }
            return new ObjectFile(this, all);
        }
    }
}
