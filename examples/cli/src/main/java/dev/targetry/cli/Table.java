package dev.targetry.cli;

import dev.targetry.triple.text.Printable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of cells, printed in aligned columns. */
final class Table {
    /** One long cell must not pad every other row to its width. */
    private static final int MAX_PADDED_WIDTH = 80;

    private final List<List<String>> rows = new ArrayList<>();
    private final List<Integer> widths = new ArrayList<>();

    /** Adds a row; each cell is shown as by {@link Answer#text}. */
    Table row(@Nullable Object... cells) {
        var row = new ArrayList<String>();
        for (int column = 0; column < cells.length; column++) {
            row.add(Printable.escape(Answer.text(cells[column])));
            if (column == widths.size()) {
                widths.add(0);
            }
            int width = Math.min(row.get(column).length(), MAX_PADDED_WIDTH);
            widths.set(column, Math.max(widths.get(column), width));
        }
        rows.add(row);
        return this;
    }

    void print(Terminal terminal) {
        print(terminal, "", "  ");
    }

    void print(Terminal terminal, String indent, String gap) {
        for (List<String> row : rows) {
            var line = new StringBuilder(indent);
            for (int column = 0; column < row.size(); column++) {
                String cell = row.get(column);
                line.append(column == 0 ? "" : gap)
                        .append(cell)
                        .append(" ".repeat(Math.max(0, widths.get(column) - cell.length())));
            }
            terminal.print(line.toString().stripTrailing() + "\n");
        }
    }
}
