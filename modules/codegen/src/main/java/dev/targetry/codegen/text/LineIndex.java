package dev.targetry.codegen.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns offsets of a source into files and lines, minding the C preprocessor's {@code # 12 "file.S"} markers. */
final class LineIndex {
    private static final Pattern MARKER = Pattern.compile("# (\\d{1,9}) \"([^\"]*)\"");

    /** A line of a file, counted from 1. */
    record Line(String file, int number) {}

    private int[] starts = new int[16];
    private int count;

    /** What the line with a given index is called; the lines after it count on from there. */
    private final TreeMap<Integer, Line> anchors = new TreeMap<>();

    LineIndex(Source source) {
        anchors.put(0, source.body == null ? new Line(source.name, 1) : source.body.line());
        byte[] bytes = source.bytes;
        add(source.start);
        for (int i = source.start; i < source.end; i++) {
            if (bytes[i] == '\n' || (bytes[i] == '\r' && bytes[i + 1] != '\n')) {
                int start = starts[count - 1];
                if (bytes[start] == '#') {
                    noteMarker(new String(bytes, start, i - start, UTF_8));
                }
                add(i + 1);
            }
        }
    }

    Line lineAt(int offset) {
        int index = indexOf(offset);
        Map.Entry<Integer, Line> anchor = anchors.floorEntry(index);
        return new Line(anchor.getValue().file(), anchor.getValue().number() + index - anchor.getKey());
    }

    /** The offset at which the line starts that comes {@code later} lines after the one at {@code offset}. */
    int lineStart(int offset, int later) {
        return starts[Math.min(indexOf(offset) + later, count - 1)];
    }

    private int indexOf(int offset) {
        int found = Arrays.binarySearch(starts, 0, count, offset);
        return found >= 0 ? found : -found - 2;
    }

    private void noteMarker(String line) {
        Matcher marker = MARKER.matcher(line);
        if (marker.lookingAt()) {
            anchors.put(count, new Line(marker.group(2), Integer.parseInt(marker.group(1))));
        }
    }

    private void add(int start) {
        if (count == starts.length) {
            starts = Arrays.copyOf(starts, count * 2);
        }
        starts[count++] = start;
    }
}
