package dev.targetry.objectwriter;

import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfClass;
import dev.targetry.elf.ElfSegment;
import java.util.ArrayList;
import java.util.List;

/**
 * Links one object into a shared object. All sizes are fixed first, then all addresses, and only then the bytes that
 * depend on addresses.
 */
final class Linker {
    private final ObjectFile object;
    private final Placements placements = new Placements();

    Linker(ObjectFile object) {
        this.object = object;
    }

    byte[] link() {
        ElfClass elfClass = object.target().elfClass();
        MergedSections merged = new MergedSections(object.sections(), placements);
        OutputSection dynamic = DynamicTable.newSection(elfClass);
        LinkedSymbols symbols = new LinkedSymbols(object.symbols(), merged, dynamic, placements);
        DynamicSymbols exports = new DynamicSymbols(elfClass, symbols);
        Relocator relocator = new Relocator(object, symbols, exports.table, placements);
        DynamicTable table = new DynamicTable(object.target(), dynamic, exports, relocator.dynamicTable, merged);

        List<OutputSection> sections = new ArrayList<>(exports.sections());
        addUnlessEmpty(sections, relocator.dynamicTable.section);
        sections.addAll(merged.all());
        sections.add(dynamic);
        addUnlessEmpty(sections, relocator.got);
        SegmentLayout layout = new SegmentLayout(elfClass, sections);
        List<ElfSegment> segments = layout.assignAddresses();

        ElfImage image = new ElfImage(object.target());
        for (OutputSection section : layout.sections()) {
            image.add(section);
        }
        placements.resolveLinks();
        relocator.apply();
        table.write();
        exports.table.write(placements, image);
        SymbolTable full = SymbolTable.full(elfClass, symbols.locals, symbols.visible);
        image.add(full.section);
        full.write(placements, image);
        image.add(full.strings.section);
        return image.write(Elf.ET_DYN, segments);
    }

    private static void addUnlessEmpty(List<OutputSection> sections, OutputSection section) {
        if (section.size() > 0) {
            sections.add(section);
        }
    }
}
