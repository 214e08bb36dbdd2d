package dev.targetry.codegen.dwarf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.targetry.codegen.DwarfOptions;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.spi.Location;
import dev.targetry.objectwriter.ByteSink;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The directories and files of a line table's header (DWARF 5, section 6.2.4). Paths need not be UTF-8, so the strings
 * here hold one byte in each character.
 */
final class FileTable {
    // What a column holds (DW_LNCT_), and in which form (DW_FORM_).
    private static final int PATH = 1;
    private static final int DIRECTORY_INDEX = 2;
    private static final int MD5 = 5;
    private static final int LLVM_SOURCE = 0x2001;
    private static final int FORM_UDATA = 0x0F;
    private static final int FORM_DATA16 = 0x1E;
    private static final int FORM_LINE_STRP = 0x1F;

    private record File(
            String name,
            int directory,
            @Nullable BigInteger checksum,
            @Nullable String source,
            Location location) {}

    private final String defaultDirectory;
    private final Map<Long, File> files = new TreeMap<>();

    /** With their numbers, which start at 1: number 0 is the compilation directory. */
    private final Map<String, Integer> directories = new LinkedHashMap<>();

    /** Where each string is in .debug_line_str. */
    private final Map<String, Label> strings = new HashMap<>();

    /** As file 0 gives it, or empty. */
    private String compilationDirectory = "";

    private int version;
    private boolean anyHasChecksum;
    private boolean anyLacksChecksum;
    private boolean anyHasSource;

    FileTable(DwarfOptions options) {
        version = options.version();
        defaultDirectory = text(options.compilationDirectory().getBytes(UTF_8));
    }

    static String text(byte[] bytes) {
        return new String(bytes, ISO_8859_1);
    }

    int version() {
        return version;
    }

    /** In DWARF 5, file 1 stands in for a missing file 0. */
    boolean has(long number) {
        return files.containsKey(number) || (number == 0 && version >= 5 && files.containsKey(1L));
    }

    boolean areChecksumsConsistent() {
        return !(anyHasChecksum && anyLacksChecksum);
    }

    void add(
            long number,
            String directory,
            String name,
            @Nullable BigInteger checksum,
            @Nullable String source,
            Location location) {
        if (number == 0) {
            version = 5;
            compilationDirectory = directory;
            files.put(number, new File(name, 0, checksum, source, location));
        } else if (files.containsKey(number)) {
            throw location.error("file number already allocated");
        } else if (name.isEmpty()) {
            files.put(number, new File("<stdin>", 0, checksum, source, location));
        } else {
            boolean isPath = directory.isEmpty() || directory.equals(compilationDirectory);
            String parent = isPath ? parent(name) : directory;
            String base = isPath && !parent.isEmpty() ? baseName(name) : name;
            files.put(number, new File(base, numberOf(parent), checksum, source, location));
        }
        anyHasChecksum |= checksum != null;
        anyLacksChecksum |= checksum == null;
        anyHasSource |= source != null;
    }

    void write(Output out) {
        List<File> numbered = new ArrayList<>();
        for (Map.Entry<Long, File> entry : files.entrySet()) {
            if (entry.getKey() == numbered.size() + 1) {
                numbered.add(entry.getValue());
            } else if (entry.getKey() != 0) {
                throw entry.getValue()
                        .location
                        .error("unassigned file number: " + (numbered.size() + 1) + " for .file directives");
            }
        }
        if (version < 5) {
            writeLists(numbered, out.bytes());
        } else {
            File root = files.get(0L);
            if (root != null || !numbered.isEmpty()) {
                numbered.add(0, root != null && (numbered.isEmpty() || !root.name.isEmpty()) ? root : numbered.get(0));
            }
            writeColumns(numbered, out);
        }
    }

    /** The form of DWARF 2 to 4. */
    private void writeLists(List<File> numbered, ByteSink bytes) {
        for (String directory : directories.keySet()) {
            putString(directory, bytes);
        }
        bytes.put8(0);
        for (File file : numbered) {
            putString(file.name, bytes).putUleb128(file.directory).put16(0); // No time and no size.
        }
        bytes.put8(0);
    }

    private void writeColumns(List<File> numbered, Output out) {
        ByteSink bytes = out.bytes();
        bytes.put8(1).putUleb128(PATH).putUleb128(FORM_LINE_STRP).putUleb128(1 + directories.size());
        refer(compilationDirectory.isEmpty() ? defaultDirectory : compilationDirectory, out.program());
        for (String directory : directories.keySet()) {
            refer(directory, out.program());
        }

        bytes.put8(2 + (anyLacksChecksum ? 0 : 1) + (anyHasSource ? 1 : 0));
        bytes.putUleb128(PATH)
                .putUleb128(FORM_LINE_STRP)
                .putUleb128(DIRECTORY_INDEX)
                .putUleb128(FORM_UDATA);
        if (!anyLacksChecksum) {
            bytes.putUleb128(MD5).putUleb128(FORM_DATA16);
        }
        if (anyHasSource) {
            bytes.putUleb128(LLVM_SOURCE).putUleb128(FORM_LINE_STRP);
        }
        bytes.putUleb128(numbered.size());
        for (File file : numbered) {
            refer(file.name, out.program());
            bytes.putUleb128(file.directory);
            if (!anyLacksChecksum && file.checksum != null) {
                bytes.put64(
                        Long.reverseBytes(file.checksum.shiftRight(Long.SIZE).longValue()));
                bytes.put64(Long.reverseBytes(file.checksum.longValue()));
            }
            if (anyHasSource) {
                refer(file.source != null ? file.source : "", out.program());
            }
        }
    }

    /** Emits the offset of a string in .debug_line_str, adding it there if it is new. */
    private void refer(String text, Program program) {
        Label label = strings.get(text);
        if (label == null) {
            program.pushSection().section(".debug_line_str");
            label = program.here();
            putString(text, program.output());
            program.popSection();
            strings.put(text, label);
        }
        program.value(label, Output.OFFSET_SIZE);
    }

    private int numberOf(String directory) {
        if (directory.isEmpty()) {
            return 0;
        }
        Integer known = directories.putIfAbsent(directory, directories.size() + 1);
        return known != null ? known : directories.size();
    }

    /** The path before its last part, without trailing slashes; empty if there is none. */
    private static String parent(String path) {
        int slash = path.lastIndexOf('/');
        int end = slash;
        while (end > 0 && path.charAt(end - 1) == '/') {
            end--;
        }
        return end > 0 ? path.substring(0, end) : slash < 0 || path.equals("/") ? "" : "/";
    }

    private static String baseName(String path) {
        return path.endsWith("/") ? "." : path.substring(path.lastIndexOf('/') + 1);
    }

    private static ByteSink putString(String text, ByteSink bytes) {
        return bytes.put(text.getBytes(ISO_8859_1)).put8(0);
    }
}
