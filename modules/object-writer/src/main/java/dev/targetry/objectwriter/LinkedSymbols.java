package dev.targetry.objectwriter;

import dev.targetry.elf.Elf;
import dev.targetry.objectwriter.Placements.Place;
import dev.targetry.objectwriter.Symbol.Binding;
import dev.targetry.objectwriter.Symbol.Visibility;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides what each symbol means in the shared object, and defines those that are left to the linker. */
final class LinkedSymbols {
    /** When a symbol's value is known. */
    enum Resolution {
        /** Now: it does not depend on where the object is loaded. */
        CONSTANT,
        /** Now, as a distance from the load address. */
        RELATIVE,
        /** At load time, when the symbol may come from another object. */
        PREEMPTIBLE,
        /** Never: it must be defined in this object, and is not. */
        MISSING
    }

    private static final String START = "__start_";
    private static final String STOP = "__stop_";

    /** The symbols that stay inside the shared object. */
    final List<Symbol> locals = new ArrayList<>();
    /** The symbols that it exports or imports. */
    final List<Symbol> visible = new ArrayList<>();

    private final Map<Symbol, Symbol> provided = new HashMap<>();
    private final MergedSections sections;
    private final OutputSection dynamic;
    private final Placements placements;

    LinkedSymbols(List<Symbol> symbols, MergedSections sections, OutputSection dynamic, Placements placements) {
        this.sections = sections;
        this.dynamic = dynamic;
        this.placements = placements;
        for (Symbol symbol : symbols) {
            if (symbol.reservedIndex == Elf.SHN_COMMON) {
                placements.define(symbol, sections.allocate(symbol));
            } else if (symbol.reservedIndex != Elf.SHN_UNDEF && symbol.reservedIndex != Elf.SHN_ABS) {
                throw new ObjectFileException("'" + symbol + "' has the target's section index 0x"
                        + Integer.toHexString(symbol.reservedIndex)
                        + ", for which a shared object has no place; write a relocatable object instead");
            }
        }
        for (Symbol declared : symbols) {
            Symbol symbol = declared.isUndefined() ? provide(declared) : declared;
            boolean dropped = !isDefined(symbol) && (symbol.section != null || symbol.binding() == Binding.LOCAL);
            if (!dropped && symbol.type() != Symbol.Type.SECTION) {
                (staysInside(symbol) ? locals : visible).add(symbol);
            }
        }
    }

    /** Returns the definition that the linker provided for a symbol, or else the symbol. */
    Symbol definitionOf(Symbol symbol) {
        return provided.getOrDefault(symbol, symbol);
    }

    boolean isDefined(Symbol symbol) {
        return symbol.reservedIndex == Elf.SHN_ABS || placements.sectionOf(symbol) != null;
    }

    Resolution resolution(Symbol symbol) {
        if (symbol.section != null && !isDefined(symbol)) {
            return Resolution.MISSING;
        }
        if (symbol.binding() != Binding.LOCAL && symbol.visibility() == Visibility.DEFAULT) {
            return Resolution.PREEMPTIBLE;
        }
        OutputSection home = placements.sectionOf(symbol);
        if (home != null) {
            return home.has(Elf.SHF_ALLOC) ? Resolution.RELATIVE : Resolution.CONSTANT;
        }
        return isDefined(symbol) || symbol.binding() == Binding.WEAK ? Resolution.CONSTANT : Resolution.MISSING;
    }

    private static boolean staysInside(Symbol symbol) {
        return symbol.binding() == Binding.LOCAL
                || symbol.visibility() == Visibility.HIDDEN
                || symbol.visibility() == Visibility.INTERNAL;
    }

    /** Defines an undefined symbol if its name is one that linkers give to the bounds of a section. */
    private Symbol provide(Symbol wanted) {
        String name = wanted.name();
        Place place = boundNamed(name);
        if (place == null) {
            return wanted;
        }
        boolean exported = !staysInside(wanted) && (name.startsWith(START) || name.startsWith(STOP));
        Symbol definition = Symbol.builder(name)
                .visibility(exported ? Visibility.PROTECTED : Visibility.HIDDEN)
                .build();
        placements.define(definition, place);
        provided.put(wanted, definition);
        return definition;
    }

    private @Nullable Place boundNamed(String name) {
        return switch (name) {
            case "_DYNAMIC" -> new Place(dynamic, 0);
            case "__init_array_start", "__init_array_end" -> arrayBound(MergedSections.INIT_ARRAY, name);
            case "__fini_array_start", "__fini_array_end" -> arrayBound(MergedSections.FINI_ARRAY, name);
            default -> {
                String prefix = name.startsWith(START) ? START : STOP;
                OutputSection section =
                        name.startsWith(prefix) ? sections.named(name.substring(prefix.length())) : null;
                yield section == null ? null : new Place(section, prefix.equals(STOP) ? section.size() : 0);
            }
        };
    }

    /** Both bounds of an array that does not exist are one arbitrary address. */
    private Place arrayBound(String arrayName, String symbolName) {
        OutputSection array = sections.named(arrayName);
        return array == null ? new Place(dynamic, 0) : new Place(array, symbolName.endsWith("_end") ? array.size() : 0);
    }
}
