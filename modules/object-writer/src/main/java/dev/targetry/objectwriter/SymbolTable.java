package dev.targetry.objectwriter;

import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A symbol table with its strings. Indices and sizes are fixed first; values are written once addresses are known. */
final class SymbolTable {
    final OutputSection section;
    final StringTable strings;

    private final ElfClass elfClass;
    private final List<Symbol> symbols;
    private final int[] nameOffsets;
    private final Map<Symbol, Integer> indices;

    private SymbolTable(
            ElfClass elfClass, OutputSection section, StringTable strings, List<Symbol> symbols, int locals) {
        this.elfClass = elfClass;
        this.section = section;
        this.strings = strings;
        this.symbols = symbols;
        nameOffsets = new int[symbols.size()];
        indices = new HashMap<>(2 * symbols.size());
        for (int i = 0; i < nameOffsets.length; i++) {
            Symbol symbol = symbols.get(i);
            nameOffsets[i] = symbol.type() == Symbol.Type.SECTION ? 0 : strings.add(symbol.name());
            indices.put(symbol, i + 1);
        }
        section.link = strings.section;
        section.info = locals + 1;
        section.reservedSize = (symbols.size() + 1L) * elfClass.symbolSize();
    }

    /** Makes {@code .symtab}. ELF wants the local symbols first, and a file symbol before those of its file. */
    static SymbolTable full(ElfClass elfClass, List<Symbol> locals, List<Symbol> others) {
        List<Symbol> ordered = new ArrayList<>(locals);
        for (int i = 0; i < ordered.size(); i++) {
            if (ordered.get(i).type() == Symbol.Type.FILE) {
                ordered.add(0, ordered.remove(i));
                break;
            }
        }
        ordered.addAll(others);
        OutputSection section =
                new OutputSection(".symtab", Elf.SHT_SYMTAB, 0, elfClass.wordSize(), elfClass.symbolSize());
        return new SymbolTable(elfClass, section, new StringTable(".strtab", 0), ordered, locals.size());
    }

    /** Makes {@code .dynsym}, in the given order. */
    static SymbolTable dynamic(ElfClass elfClass, List<Symbol> symbols) {
        OutputSection section =
                new OutputSection(".dynsym", Elf.SHT_DYNSYM, Elf.SHF_ALLOC, elfClass.wordSize(), elfClass.symbolSize());
        return new SymbolTable(elfClass, section, new StringTable(".dynstr", Elf.SHF_ALLOC), symbols, 0);
    }

    int indexOf(Symbol symbol) {
        return Objects.requireNonNull(indices.get(symbol));
    }

    /** Writes the entries, and adds a table to the image for any section indices that need more than 16 bits. */
    void write(Placements placements, ElfImage image) {
        ByteSink out = section.bytes.fill(elfClass.symbolSize(), 0);
        OutputSection largeIndices = null;
        for (int i = 0; i < nameOffsets.length; i++) {
            Symbol symbol = symbols.get(i);
            OutputSection home = placements.sectionOf(symbol);
            int index = home == null ? symbol.reservedIndex : home.index;
            if (home != null && index >= Elf.SHN_LORESERVE) {
                largeIndices = largeIndices != null ? largeIndices : image.add(newIndexTable());
                largeIndices.bytes.set(Integer.BYTES * (i + 1), index, Integer.BYTES);
                index = Elf.SHN_XINDEX;
            }
            int binding = i + 1 < section.info ? Elf.STB_LOCAL : symbol.binding().number;
            out.put32(nameOffsets[i]);
            if (elfClass == ElfClass.ELF32) {
                ElfImage.putWords(out, elfClass, symbol.name(), placements.valueOf(symbol), symbol.size());
            }
            out.put8((binding << 4) | symbol.type().number)
                    .put8(symbol.visibility().number)
                    .put16(index);
            if (elfClass == ElfClass.ELF64) {
                out.put64(placements.valueOf(symbol)).put64(symbol.size());
            }
        }
    }

    private OutputSection newIndexTable() {
        OutputSection table =
                new OutputSection(section.name + "_shndx", Elf.SHT_SYMTAB_SHNDX, 0, Integer.BYTES, Integer.BYTES);
        table.link = section;
        table.bytes.fill(Integer.BYTES * (symbols.size() + 1L), 0);
        return table;
    }
}
