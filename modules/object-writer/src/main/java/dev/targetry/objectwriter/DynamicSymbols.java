package dev.targetry.objectwriter;

import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfClass;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The symbols that a loader sees, and the two hash tables through which it finds them. */
final class DynamicSymbols {
    private static final int SYMBOLS_PER_BUCKET = 4;
    private static final int BLOOM_BITS_PER_SYMBOL = 12;
    private static final int BLOOM_SHIFT = 26;

    private record Export(Symbol symbol, int hash, int bucket) implements Comparable<Export> {
        @Override
        public int compareTo(Export other) {
            return Integer.compare(bucket, other.bucket);
        }
    }

    final SymbolTable table;
    final OutputSection gnuHash;
    final OutputSection hash = new OutputSection(".hash", Elf.SHT_HASH, Elf.SHF_ALLOC, Integer.BYTES, Integer.BYTES);

    DynamicSymbols(ElfClass elfClass, LinkedSymbols symbols) {
        // The GNU table covers only definitions, which must come last and in the order of their buckets.
        int bucketCount = symbols.visible.size() / SYMBOLS_PER_BUCKET + 1;
        List<Symbol> ordered = new ArrayList<>();
        List<Export> exports = new ArrayList<>();
        for (Symbol symbol : symbols.visible) {
            if (symbols.isDefined(symbol)) {
                int code = gnuHashOf(symbol.name());
                exports.add(new Export(symbol, code, Integer.remainderUnsigned(code, bucketCount)));
            } else {
                ordered.add(symbol);
            }
        }
        Collections.sort(exports);
        int firstExport = ordered.size() + 1;
        for (Export export : exports) {
            ordered.add(export.symbol());
        }
        table = SymbolTable.dynamic(elfClass, ordered);
        gnuHash = new OutputSection(".gnu.hash", Elf.SHT_GNU_HASH, Elf.SHF_ALLOC, elfClass.wordSize(), 0);
        gnuHash.link = table.section;
        hash.link = table.section;
        writeGnuHash(exports, firstExport, bucketCount, elfClass.wordSize());
        writeHash(ordered);
    }

    List<OutputSection> sections() {
        return List.of(table.section, gnuHash, hash, table.strings.section);
    }

    /** Writes a header, a Bloom filter, the first symbol of each bucket, and each symbol's hash. */
    private void writeGnuHash(List<Export> exports, int firstExport, int bucketCount, int wordSize) {
        int wordBits = Byte.SIZE * wordSize;
        long[] bloom = new long[Integer.highestOneBit(2 * (exports.size() * BLOOM_BITS_PER_SYMBOL / wordBits) + 1)];
        int[] buckets = new int[bucketCount];
        for (int i = exports.size() - 1; i >= 0; i--) {
            int code = exports.get(i).hash();
            bloom[Integer.divideUnsigned(code, wordBits) & (bloom.length - 1)] |=
                    (1L << (code & (wordBits - 1))) | (1L << ((code >>> BLOOM_SHIFT) & (wordBits - 1)));
            buckets[exports.get(i).bucket()] = firstExport + i;
        }
        ByteSink out = gnuHash.bytes;
        out.put32(bucketCount).put32(firstExport).put32(bloom.length).put32(BLOOM_SHIFT);
        for (long word : bloom) {
            out.put(word, wordSize);
        }
        putAll(out, buckets);
        for (int i = 0; i < exports.size(); i++) {
            Export export = exports.get(i);
            boolean endsBucket = i + 1 == exports.size() || exports.get(i + 1).bucket() != export.bucket();
            out.put32(endsBucket ? export.hash() | 1 : export.hash() & ~1);
        }
    }

    /** Writes the table of the generic ABI's chapter 5, with one bucket for each symbol. */
    private void writeHash(List<Symbol> ordered) {
        int count = ordered.size() + 1;
        int[] buckets = new int[count];
        int[] chains = new int[count];
        for (int index = 1; index < count; index++) {
            int bucket = hashOf(ordered.get(index - 1).name()) % count;
            chains[index] = buckets[bucket];
            buckets[bucket] = index;
        }
        hash.bytes.put32(count).put32(count);
        putAll(hash.bytes, buckets);
        putAll(hash.bytes, chains);
    }

    private static void putAll(ByteSink out, int[] values) {
        for (int value : values) {
            out.put32(value);
        }
    }

    private static int gnuHashOf(String name) {
        int code = 5381;
        for (byte next : name.getBytes(StandardCharsets.UTF_8)) {
            code = 33 * code + Byte.toUnsignedInt(next);
        }
        return code;
    }

    private static int hashOf(String name) {
        int code = 0;
        for (byte next : name.getBytes(StandardCharsets.UTF_8)) {
            code = (code << 4) + Byte.toUnsignedInt(next);
            code = (code ^ ((code >>> 24) & 0xf0)) & 0x0fff_ffff;
        }
        return code;
    }
}
