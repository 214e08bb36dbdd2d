package dev.targetry.amdgpu;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads this package's tab-separated resources, which have a header line and {@code -} for "none". */
final class Table {
    static final String NONE = "-";

    private Table() {}

    static List<String[]> rows(String resource) {
        try (InputStream in = Objects.requireNonNull(Table.class.getResourceAsStream(resource), resource)) {
            String[] lines = new String(in.readAllBytes(), UTF_8).split("\n", 0);
            List<String[]> rows = new ArrayList<>(lines.length);
            for (int i = 1; i < lines.length; i++) {
                rows.add(lines[i].split("\t", -1));
            }
            return rows;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<String> items(String cell) {
        return cell.equals(NONE) ? List.of() : List.of(cell.split(",", -1));
    }
}
