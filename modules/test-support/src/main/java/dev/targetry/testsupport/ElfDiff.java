package dev.targetry.testsupport;

import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfFile;
import dev.targetry.elf.ElfRelocation;
import dev.targetry.elf.ElfSection;
import dev.targetry.elf.ElfSymbol;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Compares two ELF files by meaning: the order of sections, symbols and relocations, the string tables and {@code
 * .comment} do not count.
 */
public final class ElfDiff {
    private static final Set<Integer> TABLES =
            Set.of(Elf.SHT_SYMTAB, Elf.SHT_DYNSYM, Elf.SHT_STRTAB, Elf.SHT_REL, Elf.SHT_RELA, Elf.SHT_SYMTAB_SHNDX);

    private final ElfFile elf;
    /** By index; a repeated name gets a number, and a group its signature. */
    private final List<String> names = new ArrayList<>();
    /** How often each line occurs in a description of the file that has no indices or offsets in it. */
    private final Map<String, Integer> facts = new TreeMap<>();

    private final Map<String, byte[]> contents = new TreeMap<>();

    private ElfDiff(byte[] bytes) {
        elf = ElfFile.of(bytes);
        Map<String, Integer> seen = new HashMap<>();
        for (ElfSection section : elf.sections()) {
            String name = section.name();
            if (section.type() == Elf.SHT_GROUP) {
                name += "[" + linkedSymbols(section).get(section.info()).name() + "]";
            }
            int count = seen.merge(name, 1, Integer::sum);
            names.add(count == 1 ? name : name + "#" + count);
        }
        state(elf.header().toString());
        elf.sections().stream().skip(1).forEach(this::describe);
    }

    /** Returns one line for each difference, so none if the files mean the same. */
    public static List<String> between(byte[] expected, byte[] actual) {
        ElfDiff left = new ElfDiff(expected);
        ElfDiff right = new ElfDiff(actual);
        List<String> differences = new ArrayList<>();
        left.contents.forEach((name, bytes) -> {
            byte[] other = right.contents.getOrDefault(name, bytes);
            int at = Arrays.mismatch(bytes, other);
            if (at >= 0) {
                differences.add(
                        "section %s at %#x: %s != %s".formatted(name, at, around(bytes, at), around(other, at)));
            }
        });
        left.addFactsLackingIn(right, "missing ", differences);
        right.addFactsLackingIn(left, "extra ", differences);
        return differences;
    }

    private void addFactsLackingIn(ElfDiff other, String label, List<String> differences) {
        facts.forEach((fact, count) -> {
            if (count > other.facts.getOrDefault(fact, 0)) {
                differences.add(label + fact);
            }
        });
    }

    private static String around(byte[] bytes, int at) {
        return HexFormat.of().formatHex(bytes, at & ~3, Math.min(bytes.length, (at & ~3) + 8));
    }

    private void describe(ElfSection section) {
        if (section.type() == Elf.SHT_SYMTAB || section.type() == Elf.SHT_DYNSYM) {
            elf.symbols(section).stream().skip(1).forEach(symbol -> describe(section, symbol));
        } else if (section.type() == Elf.SHT_REL || section.type() == Elf.SHT_RELA) {
            elf.relocations(section).forEach(relocation -> describe(section, relocation));
        } else if (!TABLES.contains(section.type()) && !section.name().equals(".comment")) {
            state("section %s type %#x flags %#x address %#x align %d entry size %d link %s %s"
                    .formatted(
                            names.get(section.index()),
                            section.type(),
                            section.flags(),
                            section.address(),
                            section.alignment(),
                            section.entrySize(),
                            (section.flags() & Elf.SHF_LINK_ORDER) != 0 ? names.get(section.link()) : "",
                            body(section)));
        }
    }

    private String body(ElfSection section) {
        byte[] bytes = elf.contents(section).toByteArray();
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        Set<String> members = new TreeSet<>();
        if (section.type() == Elf.SHT_GROUP) {
            int flags = in.getInt();
            while (in.hasRemaining()) {
                members.add(names.get(in.getInt()));
            }
            return "group flags " + flags + " members " + members;
        }
        if (section.type() == Elf.SHT_LLVM_ADDRSIG && section.link() != 0) {
            List<String> significant = new ArrayList<>();
            while (in.hasRemaining()) {
                significant.add(nameOf(linkedSymbols(section).get(uleb128(in))));
            }
            return "symbols " + significant.stream().sorted().toList();
        }
        contents.put(names.get(section.index()), bytes);
        return "size " + section.size();
    }

    private void describe(ElfSection table, ElfSymbol symbol) {
        state("symbol %s in %s binding %d type %d other %d section %s value %#x size %d"
                .formatted(
                        nameOf(symbol),
                        table.type() == Elf.SHT_SYMTAB ? "symtab" : "dynsym",
                        symbol.binding(),
                        symbol.type(),
                        symbol.other(),
                        symbol.section() == null
                                ? Integer.toHexString(symbol.sectionIndex())
                                : names.get(symbol.section().index()),
                        symbol.value(),
                        symbol.size()));
    }

    private void describe(ElfSection table, ElfRelocation relocation) {
        state("relocation %s+%#x type %d symbol %s addend %s"
                .formatted(
                        names.get(table.info()),
                        relocation.offset(),
                        relocation.type(),
                        nameOf(relocation.symbol()),
                        relocation.addend().isPresent() ? relocation.addend().getAsLong() : "in place"));
    }

    private String nameOf(ElfSymbol symbol) {
        return symbol.type() == Elf.STT_SECTION && symbol.section() != null
                ? names.get(symbol.section().index())
                : symbol.name();
    }

    private List<ElfSymbol> linkedSymbols(ElfSection section) {
        return elf.symbols(elf.sections().get(section.link()));
    }

    private void state(String fact) {
        facts.merge(fact, 1, Integer::sum);
    }

    private static int uleb128(ByteBuffer in) {
        int next = in.get();
        return next >= 0 ? next : (next & 0x7f) | (uleb128(in) << 7);
    }
}
