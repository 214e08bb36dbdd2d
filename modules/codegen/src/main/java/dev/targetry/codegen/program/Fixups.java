package dev.targetry.codegen.program;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.spi.AssemblerBackend;
import dev.targetry.codegen.spi.FixupKind;
import dev.targetry.codegen.spi.Location;
import dev.targetry.elf.Elf;
import dev.targetry.objectwriter.ByteSink;
import dev.targetry.objectwriter.RelocationFormat;
import dev.targetry.objectwriter.RelocationType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Settles the fields of a program after layout: each is filled in, or becomes a relocation. */
final class Fixups {
    /** A relocation whose section and symbol are still drafts. */
    record Pending(
            DraftSection section,
            long offset,
            RelocationType type,
            @Nullable DraftSymbol symbol,
            long addend) {}

    /** A relocation that the program spells out with {@code .reloc}. */
    private record Explicit(
            DraftSection section, Expression place, RelocationType type, Expression value, Location location) {}

    private final AssemblerBackend backend;
    private final Evaluator evaluator;
    private final Diagnostics diagnostics;
    private final List<Field> fields = new ArrayList<>();
    private final List<Explicit> explicit = new ArrayList<>();
    private final List<Pending> relocations = new ArrayList<>();

    /** Filled on first need, since few targets pair their relocations. */
    private final Map<DraftSection, Map<Long, Field>> byPlace = new HashMap<>();

    Fixups(AssemblerBackend backend, Evaluator evaluator, Diagnostics diagnostics) {
        this.backend = backend;
        this.evaluator = evaluator;
        this.diagnostics = diagnostics;
    }

    Field add(Subsection subsection, int ahead, FixupKind kind, Expression value, Location location) {
        subsection.requireBytes();
        Field field = new Field(this, subsection, ahead, kind, value, location);
        fields.add(field);
        return field;
    }

    void addRelocation(DraftSection section, Expression place, RelocationType type, Expression value) {
        explicit.add(new Explicit(section, place, type, value, diagnostics.location()));
    }

    List<Pending> settle(RelocationFormat format) {
        byPlace.clear();
        // All are reduced first, because settling one may look at another.
        List<Field> reduced = new ArrayList<>(fields.size());
        for (Field field : fields) {
            try {
                field.reduce(evaluator);
                reduced.add(field);
            } catch (IllegalArgumentException e) {
                diagnostics.refuse(field.location, e);
            }
        }
        for (Field field : reduced) {
            try {
                settle(field, format);
            } catch (IllegalArgumentException e) {
                diagnostics.refuse(field.location, e);
            }
        }
        for (Explicit relocation : explicit) {
            try {
                relocations.add(settle(relocation));
            } catch (AssemblyException e) {
                diagnostics.refuse(relocation.location, e);
            }
        }
        return relocations;
    }

    @Nullable
    Field fieldAt(@Nullable DraftSymbol label) {
        if (label == null || label.subsection == null) {
            return null;
        }
        if (byPlace.isEmpty()) {
            for (Field field : fields) {
                byPlace.computeIfAbsent(field.subsection.section, section -> new HashMap<>())
                        .putIfAbsent(field.offset(), field);
            }
        }
        return byPlace.getOrDefault(label.subsection.section, Map.of()).get(label.offset());
    }

    private void settle(Field field, RelocationFormat format) {
        OptionalLong resolved = backend.resolve(field);
        long value = resolved.orElse(0);
        if (resolved.isEmpty()) {
            Pending relocation = relocate(field);
            relocations.add(relocation);
            value = format == RelocationFormat.REL ? relocation.addend : 0;
        }
        ByteSink bytes = field.subsection.section.contents();
        int offset = (int) field.offset();
        int size = field.kind().size();
        bytes.set(offset, bytes.get(offset, size) | field.kind().encode(value), size);
    }

    private Pending relocate(Field field) {
        RelocationType type = backend.relocationType(field);
        DraftSymbol symbol = linkable(field.target().plus());
        long addend = field.target().constant();
        if (symbol != null && canGoBySection(symbol, addend) && !backend.keepsLocalSymbol(type)) {
            addend += symbol.offset();
            symbol = Objects.requireNonNull(symbol.section()).start;
        }
        return new Pending(field.subsection.section, field.offset(), type, symbol, addend);
    }

    /** A linker may move each entry of a merged section by itself, so an offset from an entry has to name it. */
    private static boolean canGoBySection(DraftSymbol symbol, long addend) {
        DraftSection section = symbol.section();
        return section != null
                && symbol.isFixedLocally()
                && !section.has(Elf.SHF_TLS)
                && (addend == 0 || !section.has(Elf.SHF_MERGE));
    }

    private Pending settle(Explicit relocation) {
        Value place = evaluator.reduce(relocation.place);
        DraftSymbol anchor = place.anchor();
        DraftSection section = anchor == null ? relocation.section : Objects.requireNonNull(anchor.section());
        long offset = anchor == null ? place.number() : anchor.offset() + place.constant();
        if (section.isVirtual()
                || offset < 0
                || offset > section.size - relocation.type.field().size()) {
            throw new AssemblyException("the relocation at " + offset + " lies outside the bytes of '" + section + "'");
        }
        Value value = evaluator.reduce(relocation.value).orThrow();
        if (value.minus() != null) {
            throw new AssemblyException("expression must be relocatable: a symbol plus a number");
        }
        return new Pending(section, offset, relocation.type, linkable(value.plus()), value.constant());
    }

    private static @Nullable DraftSymbol linkable(@Nullable DraftSymbol symbol) {
        if (symbol != null && !symbol.isDefined() && symbol.isTemporary()) {
            throw new AssemblyException(
                    symbol.name == null
                            ? "a label is used but never bound"
                            : "undefined temporary symbol '" + symbol + "'; names that start with .L must be defined");
        }
        return symbol;
    }
}
