package dev.targetry.amdgpu.codegen.isa;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A resource of sorted, tab-separated lines. It is searched where it lies, so opening it decodes nothing. */
final class Table {
    /** The tables, oldest first. Each serves the generations up to the one in {@link #NEWEST_GENERATION}. */
    static final List<String> NAMES = List.of("gfx6-7", "gfx8-9", "gfx10", "gfx11", "gfx12", "gfx13");

    private static final int[] NEWEST_GENERATION = {7, 9, 10, 11, 12, 13};
    private static final Map<String, Table> OPENED = new ConcurrentHashMap<>();

    private final byte[] text;

    private Table(byte[] text) {
        this.text = text;
    }

    static Table forGeneration(int generation) {
        int index = 0;
        while (NEWEST_GENERATION[index] < generation) {
            index++;
        }
        return named(NAMES.get(index));
    }

    static Table named(String name) {
        Table table = OPENED.get(name);
        if (table == null) {
            try (InputStream in = Table.class.getResourceAsStream(name + ".tsv")) {
                table = new Table(Objects.requireNonNull(in, name).readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException("cannot read the instruction table " + name, e);
            }
            OPENED.put(name, table);
        }
        return table;
    }

    /** The columns of the lines with this key, which is column 0. */
    List<String[]> lines(String key) {
        List<String[]> found = new ArrayList<>();
        for (int at = firstNotBefore(key); at < text.length && compare(at, key) == 0; at = nextLine(at)) {
            found.add(columns(at));
        }
        return found;
    }

    /** The columns of the one line that another line refers to. */
    String[] line(String key) {
        return columns(firstNotBefore(key));
    }

    /** The distinct keys that start with a prefix. */
    Set<String> keys(String prefix) {
        Set<String> keys = new LinkedHashSet<>();
        for (int at = firstNotBefore(prefix); at < text.length; at = nextLine(at)) {
            String key = columns(at)[0];
            if (!key.startsWith(prefix)) {
                break;
            }
            keys.add(key);
        }
        return keys;
    }

    /** The aliases that stand for a mnemonic. */
    List<String> aliasesOf(String mnemonic) {
        List<String> aliases = new ArrayList<>();
        // An alias starts with the letter of its mnemonic, and its row holds a "=" where a form has its encoding.
        String row = "\t=\t" + mnemonic + "\t";
        int start = firstNotBefore(mnemonic.substring(0, 1));
        int end = firstNotBefore(String.valueOf((char) (mnemonic.charAt(0) + 1)));
        String rows = new String(text, start, end - start, StandardCharsets.ISO_8859_1);
        for (int at = rows.indexOf(row); at >= 0; at = rows.indexOf(row, at + 1)) {
            aliases.add(rows.substring(rows.lastIndexOf('\n', at) + 1, at));
        }
        return aliases;
    }

    /** The words of a column, where a dash stands for none. */
    static String[] words(String column) {
        return column.equals("-") ? new String[0] : column.split(" ");
    }

    /** The constant that a table spells in lower case. */
    static <E extends Enum<E>> E constant(Class<E> type, String word) {
        return Enum.valueOf(type, word.toUpperCase(Locale.ROOT));
    }

    /** How tables and assembly text spell a constant. */
    static String spelling(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private int firstNotBefore(String key) {
        int low = 0;
        int high = text.length;
        while (low < high) {
            int line = (low + high) >>> 1;
            while (line > low && text[line - 1] != '\n') {
                line--;
            }
            if (compare(line, key) < 0) {
                low = nextLine(line);
            } else {
                high = line;
            }
        }
        return low;
    }

    private int compare(int line, String key) {
        for (int i = 0; ; i++) {
            int have = text[line + i] <= '\n' ? -1 : text[line + i];
            int want = i < key.length() ? key.charAt(i) : -1;
            if (have != want || have < 0) {
                return have - want;
            }
        }
    }

    private int nextLine(int at) {
        int end = at;
        while (text[end] != '\n') {
            end++;
        }
        return end + 1;
    }

    private String[] columns(int at) {
        return new String(text, at, nextLine(at) - 1 - at, StandardCharsets.ISO_8859_1).split("\t");
    }
}
