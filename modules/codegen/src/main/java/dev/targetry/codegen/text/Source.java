package dev.targetry.codegen.text;

import dev.targetry.codegen.AssemblyException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Text to scan: a file, or one expansion of a macro or loop. The array always ends with a line feed, so that the
 * scanning loops need no other bound.
 */
final class Source {
    /** The text is {@code bytes[start..end)}; a loop's body shares the array of the text around it. */
    final byte[] bytes;

    final int start;
    final int end;

    /** The statement that brought this text in; null for the main file. */
    final @Nullable Place cause;

    /** The file's name, or for an expansion the name of the macro or directive. */
    final String name;

    /** For an expansion, where its body was written. */
    final @Nullable Place body;

    private @Nullable LineIndex lines;

    private Source(byte[] bytes, int start, int end, String name, @Nullable Place cause, @Nullable Place body) {
        this.bytes = bytes;
        this.start = start;
        this.end = end;
        this.name = name;
        this.cause = cause;
        this.body = body;
    }

    static Source file(String name, byte[] content, @Nullable Place includedAt) {
        if (startsWith(content, 0xFF, 0xFE) || startsWith(content, 0xFE, 0xFF)) {
            throw new AssemblyException(name + " is UTF-16 text; save it as UTF-8");
        }
        if (startsWith(content, 0x7F, 'E', 'L', 'F')) {
            throw new AssemblyException(name + " is an ELF file; name the assembly source instead");
        }
        byte[] bytes = content;
        if (content.length == 0 || content[content.length - 1] != '\n') {
            bytes = Arrays.copyOf(content, content.length + 1);
            bytes[content.length] = '\n';
        }
        int byteOrderMark = startsWith(bytes, 0xEF, 0xBB, 0xBF) ? 3 : 0;
        return new Source(bytes, byteOrderMark, bytes.length, name, includedAt, null);
    }

    static Source expansion(String name, byte[] bytes, int start, int end, Place body, Place cause) {
        return new Source(bytes, start, end, name, cause, body);
    }

    /** Built on the first diagnostic, since most runs have none. */
    LineIndex lines() {
        if (lines == null) {
            lines = new LineIndex(this);
        }
        return lines;
    }

    private static boolean startsWith(byte[] content, int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i == content.length || content[i] != (byte) prefix[i]) {
                return false;
            }
        }
        return true;
    }
}
