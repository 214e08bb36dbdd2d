package dev.targetry.objectwriter;

import dev.targetry.elf.Elf;
import dev.targetry.objectwriter.ElfTarget.DynamicRelocations;
import dev.targetry.objectwriter.LinkedSymbols.Resolution;
import dev.targetry.objectwriter.Placements.Place;
import dev.targetry.objectwriter.RelocationType.Formula;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Resolves relocations for a shared object. Construction checks each one and sizes the GOT and the dynamic
 * relocations; {@link #apply} stores the values once there are addresses.
 */
final class Relocator {
    static final String GOT = ".got";

    private static final int MAX_MISSING_NAMED = 20;

    /** Stands in for the symbol of a relocation that has none. */
    private static final Symbol ZERO =
            Symbol.builder("").binding(Symbol.Binding.LOCAL).absolute(0).build();

    /** A relocation that the linker can finish. The target is the symbol's GOT slot if the formula says so. */
    private record Patch(Relocation relocation, Place place, Symbol symbol) {}

    /** A place where the loader stores an address plus an addend; a symbolic one has it look the symbol up. */
    private record Pointer(Place place, Symbol symbol, long addend, RelocationType type, boolean symbolic) {}

    final OutputSection got;
    final RelocationTable dynamicTable;

    private final ElfTarget target;
    private final LinkedSymbols symbols;
    private final SymbolTable dynamicSymbols;
    private final Placements placements;
    private final List<Patch> patches = new ArrayList<>();
    private final List<Pointer> pointers = new ArrayList<>();
    private final Map<Symbol, Place> slots = new LinkedHashMap<>();
    private final Map<Symbol, Relocation> missing = new LinkedHashMap<>();

    Relocator(ObjectFile object, LinkedSymbols symbols, SymbolTable dynamicSymbols, Placements placements) {
        this.target = object.target();
        this.symbols = symbols;
        this.dynamicSymbols = dynamicSymbols;
        this.placements = placements;
        got = new OutputSection(GOT, Elf.SHT_PROGBITS, Elf.SHF_ALLOC | Elf.SHF_WRITE, wordSize(), 0);
        dynamicTable = new RelocationTable(target, ".dyn", Elf.SHF_ALLOC, dynamicSymbols);
        for (Relocation relocation : object.relocations()) {
            Place section = placements.placeOf(relocation.section());
            if (section != null && relocation.type().formula() != Formula.NONE) {
                plan(relocation, new Place(section.section(), section.offset() + relocation.checkedOffset()));
            }
        }
        if (!missing.isEmpty()) {
            throw missingSymbols();
        }
        dynamicTable.section.reservedSize = pointers.size() * dynamicTable.section.entrySize;
    }

    private void plan(Relocation relocation, Place place) {
        Symbol symbol = relocation.symbol() == null ? ZERO : symbols.definitionOf(relocation.symbol());
        Formula formula = relocation.type().formula();
        boolean loaded = place.section().has(Elf.SHF_ALLOC);
        Resolution resolution = symbols.resolution(symbol);
        if (formula == Formula.UNLINKABLE || (formula == Formula.GOT_PC_RELATIVE && !loaded)) {
            throw relocation.error("cannot be linked here; write a relocatable object instead");
        } else if (!loaded) {
            // Debugging information describes the file, so it takes every address as linked.
            patches.add(new Patch(relocation, place, symbol));
        } else if (resolution == Resolution.MISSING) {
            missing.putIfAbsent(symbol, relocation);
        } else if (formula == Formula.ABSOLUTE && resolution != Resolution.CONSTANT) {
            planPointer(relocation, place, symbol);
        } else {
            if (formula == Formula.GOT_PC_RELATIVE) {
                planSlot(relocation, symbol);
            } else if (formula == Formula.PC_RELATIVE) {
                requireFixedDistance(relocation, symbol, resolution);
            }
            patches.add(new Patch(relocation, place, symbol));
        }
    }

    private void requireFixedDistance(Relocation relocation, Symbol symbol, Resolution resolution) {
        if (resolution == Resolution.PREEMPTIBLE) {
            throw relocation.error((symbols.isDefined(symbol)
                            ? "needs a symbol that the loader cannot replace;"
                            : "names an undefined symbol; check its spelling,")
                    + " define it as local, hidden or protected, or reach it through the GOT");
        }
        // Code that refers to a missing weak symbol is taken to check for it some other way.
        if (resolution == Resolution.CONSTANT && symbols.isDefined(symbol)) {
            throw relocation.error("measures the distance to a constant, which depends on the load address");
        }
    }

    private void planPointer(Relocation relocation, Place place, Symbol symbol) {
        if (relocation.type().number() != loaderTypes(relocation).symbolic().number()) {
            throw relocation.error("is not position-independent; use a PC-relative or GOT reference, or "
                    + loaderTypes(relocation).symbolic());
        }
        if (!place.section().has(Elf.SHF_WRITE)) {
            throw relocation.error("would have the loader write to a read-only section; move the pointer to "
                    + MergedSections.RELRO_DATA + " or .data");
        }
        addPointer(relocation, place, symbol, relocation.addend());
    }

    private void planSlot(Relocation relocation, Symbol symbol) {
        if (slots.containsKey(symbol)) {
            return;
        }
        Place slot = new Place(got, got.size());
        slots.put(symbol, slot);
        boolean constant = symbols.resolution(symbol) == Resolution.CONSTANT;
        got.bytes.put(constant ? placements.valueOf(symbol) : 0, wordSize());
        if (!constant) {
            addPointer(relocation, slot, symbol, 0);
        }
    }

    private void addPointer(Relocation cause, Place place, Symbol symbol, long addend) {
        DynamicRelocations types = loaderTypes(cause);
        boolean symbolic = symbols.resolution(symbol) == Resolution.PREEMPTIBLE;
        pointers.add(new Pointer(place, symbol, addend, symbolic ? types.symbolic() : types.relative(), symbolic));
    }

    private DynamicRelocations loaderTypes(Relocation cause) {
        DynamicRelocations types = target.dynamicRelocations();
        if (types == null) {
            throw cause.error("needs a dynamic relocation, and the target has none");
        }
        return types;
    }

    void apply() {
        for (Patch patch : patches) {
            Relocation relocation = patch.relocation();
            Formula formula = relocation.type().formula();
            Place slot = formula == Formula.GOT_PC_RELATIVE ? slots.get(patch.symbol()) : null;
            long value = (slot == null ? placements.valueOf(patch.symbol()) : slot.address()) + relocation.addend();
            Place place = patch.place();
            value -= formula == Formula.ABSOLUTE ? 0 : place.address();
            try {
                RelocationField field = relocation.type().field();
                (formula == Formula.ABSOLUTE ? field : field.signed())
                        .store(place.section().bytes, (int) place.offset(), value);
            } catch (ObjectFileException e) {
                throw relocation.misfit(e);
            }
        }
        for (Pointer pointer : pointers) {
            Place place = pointer.place();
            long addend = pointer.addend() + (pointer.symbolic() ? 0 : placements.valueOf(pointer.symbol()));
            int symbolIndex = pointer.symbolic() ? dynamicSymbols.indexOf(pointer.symbol()) : 0;
            dynamicTable.add(place.address(), pointer.type(), symbolIndex, addend);
            if (target.relocationFormat() == RelocationFormat.REL) {
                place.section().bytes.set((int) place.offset(), addend, wordSize());
            }
        }
    }

    private ObjectFileException missingSymbols() {
        StringJoiner names = new StringJoiner(", ");
        int count = 0;
        for (Map.Entry<Symbol, Relocation> use : missing.entrySet()) {
            if (count++ == MAX_MISSING_NAMED) {
                names.add("and " + (missing.size() - MAX_MISSING_NAMED) + " more");
                break;
            }
            names.add(describe(use.getKey()) + " symbol '" + use.getKey() + "' (used at "
                    + use.getValue().place() + ")");
        }
        return new ObjectFileException(names + "; define each in this object, or give it default visibility and"
                + " reach it through the GOT");
    }

    private static String describe(Symbol missing) {
        if (missing.section != null) {
            return "excluded";
        }
        return switch (missing.visibility()) {
            case DEFAULT -> "undefined local";
            case INTERNAL -> "undefined internal";
            case HIDDEN -> "undefined hidden";
            case PROTECTED -> "undefined protected";
        };
    }

    private int wordSize() {
        return target.elfClass().wordSize();
    }
}
