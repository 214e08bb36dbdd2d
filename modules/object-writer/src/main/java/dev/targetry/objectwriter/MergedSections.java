package dev.targetry.objectwriter;

import dev.targetry.elf.Elf;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Joins input sections into the sections of a linked file, such as {@code .text.f} into {@code .text}. Each input is
 * copied whole, so offsets into mergeable, debugging and unwinding sections stay valid.
 */
final class MergedSections {
    static final String INIT_ARRAY = ".init_array";
    static final String FINI_ARRAY = ".fini_array";
    static final String RELRO_DATA = ".data.rel.ro";

    /** A name that is one of these, a dot and anything else joins that section. The first match counts. */
    private static final List<String> FAMILIES =
            List.of(".text", ".rodata", RELRO_DATA, ".data", ".bss", INIT_ARRAY, FINI_ARRAY);

    private static final long MERGEABLE = Elf.SHF_MERGE | Elf.SHF_STRINGS;
    private static final int DEFAULT_PRIORITY = 65536;

    private final Map<String, OutputSection> byName = new LinkedHashMap<>();
    private final Placements placements;

    MergedSections(List<Section> inputs, Placements placements) {
        this.placements = placements;
        List<Section> prioritized = new ArrayList<>();
        for (Section input : inputs) {
            if (input.type() == Elf.SHT_INIT_ARRAY || input.type() == Elf.SHT_FINI_ARRAY) {
                prioritized.add(input);
            } else if (!isOnlyForLinkers(input)) {
                add(input);
            }
        }
        if (prioritized.size() > 1) {
            prioritized.sort(Comparator.comparingInt(MergedSections::priority));
        }
        for (Section input : prioritized) {
            add(input);
        }
        OutputSection frames = byName.get(".eh_frame");
        if (frames != null && frames.bytes.size() > 0) {
            frames.bytes.put32(0); // An unwinder stops at a record of length zero.
        }
    }

    Collection<OutputSection> all() {
        return byName.values();
    }

    @Nullable
    OutputSection named(String name) {
        return byName.get(name);
    }

    /** Allocates a common symbol in {@code .bss}. */
    Placements.Place allocate(Symbol common) {
        Section zeros = Section.builder(".bss", Elf.SHT_NOBITS, Elf.SHF_ALLOC | Elf.SHF_WRITE)
                .alignment(common.value())
                .zeros(common.size())
                .build();
        return add(zeros);
    }

    private Placements.Place add(Section input) {
        if ((input.flags() & (Elf.SHF_TLS | Elf.SHF_COMPRESSED)) != 0) {
            throw new ObjectFileException(input + ": thread-local and compressed sections cannot be linked here;"
                    + " write a relocatable object instead");
        }
        String name = outputName(input.name());
        long flags = input.flags() & ~Elf.SHF_GROUP;
        OutputSection output = byName.get(name);
        if (output == null) {
            output = new OutputSection(name, input.type(), flags, 1, input.entrySize());
            byName.put(name, output);
        } else {
            if (output.entrySize != input.entrySize() || ((output.flags ^ flags) & MERGEABLE) != 0) {
                output.entrySize = 0;
                output.flags &= ~MERGEABLE;
            }
            output.flags |= flags & ~MERGEABLE;
            output.type = output.type == input.type() ? output.type : Elf.SHT_PROGBITS;
        }
        return placements.append(input, output);
    }

    private static boolean isOnlyForLinkers(Section section) {
        return (section.flags() & Elf.SHF_EXCLUDE) != 0 || section.name().equals(".note.GNU-stack");
    }

    private static String outputName(String name) {
        for (String family : FAMILIES) {
            if (name.startsWith(family) && (name.length() == family.length() || name.charAt(family.length()) == '.')) {
                return family;
            }
        }
        return name;
    }

    /** The number that ends a name such as {@code .init_array.101}; constructors with lower numbers run first. */
    private static int priority(Section section) {
        String suffix = section.name().substring(section.name().lastIndexOf('.') + 1);
        return suffix.matches("[0-9]{1,9}") ? Integer.parseInt(suffix) : DEFAULT_PRIORITY;
    }
}
