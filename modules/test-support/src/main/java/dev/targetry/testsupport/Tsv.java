package dev.targetry.testsupport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.GZIPInputStream;

/** Reads recorded answers: unquoted, untrimmed tab-separated cells under a header line. */
public final class Tsv {
    private Tsv() {}

    /** Returns the rows of a resource beside {@code owner}, keyed by column. A name ending in .gz is inflated. */
    public static List<Map<String, String>> read(Class<?> owner, String resource) {
        try (InputStream stored = Objects.requireNonNull(owner.getResourceAsStream(resource), resource);
                InputStream in = resource.endsWith(".gz") ? new GZIPInputStream(stored) : stored) {
            return parse(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the rows of a table, keyed by column. Cells that a short row lacks are empty. */
    public static List<Map<String, String>> parse(String table) {
        List<String[]> lines = table.lines().map(line -> line.split("\t", -1)).toList();
        return lines.stream().skip(1).map(cells -> row(lines.get(0), cells)).toList();
    }

    private static Map<String, String> row(String[] header, String[] cells) {
        Map<String, String> row = new LinkedHashMap<>();
        for (int i = 0; i < header.length; i++) {
            row.put(header[i], i < cells.length ? cells[i] : "");
        }
        return row;
    }
}
