package dev.targetry.codegen.program;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.spi.AssemblerBackend;
import dev.targetry.objectwriter.ByteSink;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** What fills a stretch of a section: copies of an integer, or a backend's no-ops. */
public final class Padding {
    /** Zeros. */
    public static final Padding ZEROS = of(0, 1);

    private final long pattern;
    private final int width;
    private final @Nullable AssemblerBackend nops;

    private Padding(long pattern, int width, @Nullable AssemblerBackend nops) {
        this.pattern = pattern;
        this.width = width;
        this.nops = nops;
    }

    /** Copies of the low {@code width} bytes of {@code pattern}. */
    public static Padding of(long pattern, int width) {
        return new Padding(pattern, width, null);
    }

    static Padding nops(AssemblerBackend backend) {
        return new Padding(0, 1, backend);
    }

    int width() {
        return width;
    }

    boolean isZero() {
        return pattern == 0 && nops == null;
    }

    void check(long size) {
        if (size % width != 0) {
            throw new AssemblyException(size + " bytes of padding cannot be filled with values of " + width + " bytes");
        }
    }

    void write(ByteSink out, long size) {
        if (nops != null) {
            ByteBuffer gap = ByteBuffer.allocate((int) size).order(ByteOrder.LITTLE_ENDIAN);
            nops.fillWithNops(gap);
            out.put(gap.array());
        } else if (width == 1 || pattern == 0) {
            out.fill(size, (int) pattern);
        } else {
            for (long written = 0; written < size; written += width) {
                out.put(pattern, width);
            }
        }
    }
}
