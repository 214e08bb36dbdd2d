package dev.targetry.objectwriter;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the object's sections, and so its symbols, lie in the file being written. */
final class Placements {
    /** An offset within an output section. */
    record Place(OutputSection section, long offset) {
        long address() {
            return section.address + offset;
        }
    }

    private final Map<Section, Place> sections = new HashMap<>();
    private final Map<Symbol, Place> allocated = new HashMap<>();

    /** Copies an input section to the end of an output section. */
    Place append(Section input, OutputSection output) {
        Place place = new Place(output, output.append(input));
        sections.put(input, place);
        return place;
    }

    /** Defines a symbol that the object left to the linker. */
    void define(Symbol symbol, Place place) {
        allocated.put(symbol, place);
    }

    /** Returns null for a section that is left out of the file. */
    @Nullable
    Place placeOf(Section section) {
        return sections.get(section);
    }

    /** Returns null for a symbol that is undefined, absolute or in a section that is left out. */
    @Nullable
    OutputSection sectionOf(Symbol symbol) {
        Place base = baseOf(symbol);
        return base == null ? null : base.section();
    }

    long valueOf(Symbol symbol) {
        Place base = baseOf(symbol);
        if (base == null) {
            return symbol.value();
        }
        return symbol.section == null ? base.address() : base.address() + symbol.value();
    }

    /** Points each output section at the one that its input describes. */
    void resolveLinks() {
        for (Map.Entry<Section, Place> entry : sections.entrySet()) {
            OutputSection output = entry.getValue().section();
            Place described = sections.get(entry.getKey().linkedTo().orElse(null));
            // The lowest index wins, so that the order of the map does not show.
            if (described != null && (output.link == null || described.section().index < output.link.index)) {
                output.link = described.section();
            }
        }
    }

    private @Nullable Place baseOf(Symbol symbol) {
        return symbol.section == null ? allocated.get(symbol) : sections.get(symbol.section);
    }
}
