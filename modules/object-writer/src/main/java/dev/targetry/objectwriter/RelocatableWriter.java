package dev.targetry.objectwriter;

import dev.targetry.elf.Elf;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes an object as an {@code ET_REL} file: groups, then each section with its relocations, then the symbols. */
final class RelocatableWriter {
    private final ObjectFile object;
    private final ElfImage image;
    private final SymbolTable symbols;
    private final Placements placements = new Placements();

    RelocatableWriter(ObjectFile object) {
        this.object = object;
        this.image = new ElfImage(object.target());
        List<Symbol> locals = new ArrayList<>();
        List<Symbol> others = new ArrayList<>();
        for (Symbol symbol : object.symbols()) {
            (symbol.binding() == Symbol.Binding.LOCAL ? locals : others).add(symbol);
        }
        this.symbols = SymbolTable.full(object.target().elfClass(), locals, others);
    }

    byte[] write() {
        Map<Section, OutputSection> groups = addGroups();
        Map<Section, List<Relocation>> relocations = new HashMap<>();
        for (Relocation relocation : object.relocations()) {
            relocations
                    .computeIfAbsent(relocation.section(), section -> new ArrayList<>())
                    .add(relocation);
        }
        for (Section section : object.sections()) {
            OutputSection output = image.add(
                    new OutputSection(section.name(), section.type(), section.flags(), 1, section.entrySize()));
            placements.append(section, output);
            List<Relocation> own = relocations.get(section);
            OutputSection group = groups.get(section);
            for (OutputSection member : own == null ? List.of(output) : List.of(output, addRelocations(output, own))) {
                if (group != null) {
                    member.flags |= Elf.SHF_GROUP;
                    group.bytes.put32(member.index);
                }
            }
        }
        placements.resolveLinks();
        if (object.addressSignificant != null) {
            addAddressSignificanceTable(object.addressSignificant);
        }
        image.add(symbols.section);
        symbols.write(placements, image);
        image.add(symbols.strings.section);
        return image.write(Elf.ET_REL, List.of());
    }

    /** Adds the groups, which must precede their members, and returns the group of each member. */
    private Map<Section, OutputSection> addGroups() {
        Map<Section, OutputSection> groups = new HashMap<>();
        Set<Symbol> referenced = object.groups().isEmpty() ? Set.of() : referencedSymbols();
        for (SectionGroup group : object.groups()) {
            OutputSection output =
                    image.add(new OutputSection(".group", Elf.SHT_GROUP, 0, Integer.BYTES, Integer.BYTES));
            output.link = symbols.section;
            output.info = symbols.indexOf(group.signature());
            Symbol signature = group.signature();
            // A reference has to stay unresolved, rather than land quietly on the group's own table.
            if (signature.isUndefined()
                    && !referenced.contains(signature)
                    && signature.binding() == Symbol.Binding.LOCAL
                    && placements.sectionOf(signature) == null) {
                placements.define(signature, new Placements.Place(output, 0));
            }
            output.bytes.put32(group.kind() == SectionGroup.Kind.COMDAT ? Elf.GRP_COMDAT : 0);
            for (Section member : group.members()) {
                groups.put(member, output);
            }
        }
        return groups;
    }

    private Set<Symbol> referencedSymbols() {
        Set<Symbol> referenced = new HashSet<>();
        for (Relocation relocation : object.relocations()) {
            if (relocation.symbol() != null) {
                referenced.add(relocation.symbol());
            }
        }
        return referenced;
    }

    private OutputSection addRelocations(OutputSection patched, List<Relocation> relocations) {
        RelocationTable table = new RelocationTable(object.target(), patched.name, Elf.SHF_INFO_LINK, symbols);
        table.section.info = patched.index;
        for (Relocation relocation : relocations) {
            Symbol symbol = relocation.symbol();
            table.add(
                    relocation.offset(),
                    relocation.type(),
                    symbol == null ? 0 : symbols.indexOf(symbol),
                    relocation.addend());
            if (object.target().relocationFormat() == RelocationFormat.REL && relocation.addend() != 0) {
                int offset = relocation.checkedOffset();
                try {
                    relocation.type().field().storeAddend(patched.bytes, offset, relocation.addend());
                } catch (ObjectFileException e) {
                    throw relocation.misfit(e);
                }
            }
        }
        return image.add(table.section);
    }

    private void addAddressSignificanceTable(List<Symbol> significant) {
        OutputSection table =
                image.add(new OutputSection(".llvm_addrsig", Elf.SHT_LLVM_ADDRSIG, Elf.SHF_EXCLUDE, 1, 0));
        table.link = symbols.section;
        for (Symbol symbol : significant) {
            table.bytes.putUleb128(symbols.indexOf(symbol));
        }
    }
}
