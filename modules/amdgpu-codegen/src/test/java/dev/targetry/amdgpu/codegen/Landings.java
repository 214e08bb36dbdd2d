package dev.targetry.amdgpu.codegen;

import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfFile;
import dev.targetry.elf.ElfRelocation;
import dev.targetry.elf.ElfSection;
import dev.targetry.elf.ElfSymbol;
import dev.targetry.objectwriter.ObjectFile;
import dev.targetry.objectwriter.Relocation;
import dev.targetry.objectwriter.Symbol;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Describes a linked file by where each reference of its object lands, in words that do not depend on the layout. It
 * decodes the linked bytes as the GPU and the loader would, and finds places through marker symbols.
 */
final class Landings {
    private final ElfFile linked;
    private final Map<String, ElfSymbol> symbols = new HashMap<>();
    private final Map<Long, ElfRelocation> forLoader = new HashMap<>();

    private Landings(byte[] bytes) {
        linked = ElfFile.of(bytes);
        linked.symbols().forEach(symbol -> symbols.put(symbol.name(), symbol));
        linked.section(".rela.dyn")
                .ifPresent(table -> linked.relocations(table).forEach(entry -> forLoader.put(entry.offset(), entry)));
    }

    /** Adds the symbols {@code place.N} and {@code target.N} for each relocation. */
    static ObjectFile marked(ObjectFile object) {
        ObjectFile.Builder marked = ObjectFile.builder(object.target());
        object.sections().forEach(marked::add);
        object.symbols().forEach(marked::add);
        object.groups().forEach(marked::add);
        for (int i = 0; i < object.relocations().size(); i++) {
            Relocation relocation = object.relocations().get(i);
            Symbol target = relocation.symbol();
            marked.add(relocation)
                    .add(marker("place." + i)
                            .definedIn(relocation.section(), relocation.offset())
                            .build());
            if (target.section().isPresent()) {
                long offset = target.value() + relocation.addend() - addendPastMarker(relocation);
                marked.add(marker("target." + i)
                        .definedIn(target.section().get(), offset)
                        .build());
            }
        }
        return marked.build();
    }

    /** Takes an object, and a linking of its {@link #marked} form. */
    static List<String> describe(ObjectFile object, byte[] linked) {
        Landings file = new Landings(linked);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < object.relocations().size(); i++) {
            Relocation relocation = object.relocations().get(i);
            // A high half is read together with the low half before it.
            if (!relocation.type().name().endsWith("_HI")) {
                lines.add("%s+%#x %s %s: %s"
                        .formatted(
                                relocation.section(),
                                relocation.offset(),
                                relocation.type(),
                                relocation.symbol(),
                                file.landing(relocation, i)));
            }
        }
        file.linked.symbols(file.linked.section(".dynsym").orElseThrow()).stream()
                .skip(1)
                .map(symbol -> "dynamic symbol %s: binding %d, type %d, visibility %d, size %d, in %s"
                        .formatted(
                                symbol.name(),
                                symbol.binding(),
                                symbol.type(),
                                symbol.visibility(),
                                symbol.size(),
                                symbol.section() == null
                                        ? symbol.sectionIndex()
                                        : symbol.section().name()))
                .sorted()
                .forEach(lines::add);
        lines.add(file.forLoader.size() + " dynamic relocations");
        return lines;
    }

    private static Symbol.Builder marker(String name) {
        return Symbol.builder(name).binding(Symbol.Binding.LOCAL);
    }

    /** A linker may move the entries of a mergeable section, so there the addend chooses the entry to mark. */
    private static long addendPastMarker(Relocation relocation) {
        Symbol target = relocation.symbol();
        boolean movable = target.type() == Symbol.Type.SECTION
                && (target.section().orElseThrow().flags() & Elf.SHF_MERGE) != 0;
        return movable ? 0 : relocation.addend();
    }

    private String landing(Relocation relocation, int number) {
        ElfSymbol place = symbols.get("place." + number);
        ElfSymbol target = symbols.getOrDefault(
                "target." + number, symbols.get(relocation.symbol().name()));
        String type = relocation.type().name().substring("R_AMDGPU_".length());
        long addend = addendPastMarker(relocation);
        ByteBuffer bytes = bytesAt(place.section(), place.value());
        long value = switch (type) {
            case "ABS32" -> Integer.toUnsignedLong(bytes.getInt());
            case "ABS64" -> bytes.getLong();
            case "REL16" -> place.value() + 4 + 4L * bytes.getShort();
            case "REL32", "GOTPCREL" -> place.value() + bytes.getInt();
            case "REL64" -> place.value() + bytes.getLong();
            default -> {
                ElfSymbol high = symbols.get("place." + (number + 1));
                long upper = bytesAt(high.section(), high.value()).getInt();
                yield place.value() + (upper << 32) + Integer.toUnsignedLong(bytes.getInt());
            }
        };
        if (type.startsWith("GOTPCREL")) {
            long slot = value - addend;
            return "GOT slot, "
                    + pointer(
                            slot,
                            bytesAt(linked.section(".got").orElseThrow(), slot).getLong(),
                            target,
                            0);
        }
        boolean loaded = (place.section().flags() & Elf.SHF_ALLOC) != 0;
        return loaded && type.equals("ABS64")
                ? pointer(place.value(), value, target, addend)
                : aim(value, target, addend);
    }

    private String pointer(long address, long stored, ElfSymbol target, long addend) {
        ElfRelocation entry = forLoader.get(address);
        if (entry == null) {
            return "constant " + stored;
        }
        String name = entry.symbol().name();
        long value = entry.addend().getAsLong();
        return "loader applies " + entry.type() + ", "
                + (name.isEmpty() ? aim(value, target, addend) : name + "+" + value);
    }

    private static String aim(long address, ElfSymbol target, long addend) {
        long miss = address - addend - target.value();
        return (miss == 0 ? "on target in " : "OFF BY " + miss + " in ")
                + target.section().name();
    }

    private ByteBuffer bytesAt(ElfSection section, long address) {
        long offset = address - section.address();
        return linked.contents(section).read(offset, Math.min(Long.BYTES, section.size() - offset), "a reference");
    }
}
