package dev.targetry.amdgpu.codeobject;

import dev.targetry.elf.ByteRange;
import dev.targetry.elf.ElfFormatException;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One file or buffer, with the file handle and the decompressors that reading it needs. They open on demand and close
 * when the last {@link #use} ends, so an {@link Image} stays usable after its scan and callers have nothing to close.
 */
final class Input {
    /** Reading may take this many bytes of work, and {@link #WORK_PER_BYTE} more for each byte of input. */
    private static final long FREE_WORK = 256 << 20;

    private static final long WORK_PER_BYTE = 4L * Inflated.MAX_RATIO;

    /** Something done with the bytes. */
    interface Action<T> {
        T run() throws IOException;
    }

    /** Buffers that one compressed bundle leaves for the next; as garbage they would swell the old generation. */
    final Queue<byte[]> spareBlocks = new ConcurrentLinkedQueue<>();

    private final ByteRange bytes;
    private final Set<Closeable> open = ConcurrentHashMap.newKeySet();
    private final AtomicLong work = new AtomicLong();
    private volatile @Nullable ScanListener observer;
    private int users;

    Input(Path file) throws IOException {
        bytes = ByteRange.of(file.toString(), new LazyFile(file), Files.size(file));
    }

    Input(String name, ByteBuffer buffer) {
        ByteRange whole = ByteRange.of(name, buffer);
        bytes = ByteRange.of(name, (position, length) -> metered(whole, position, length), whole.size());
    }

    ByteRange bytes() {
        return bytes;
    }

    /** Runs an action, and gives the failures of the layers below this module's types. */
    <T> T use(Action<T> action) throws IOException {
        enter();
        try {
            return action.run();
        } catch (ElfFormatException e) {
            throw new ContainerException(String.valueOf(e.getMessage()), e);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } finally {
            leave();
        }
    }

    /** Reports each read to a listener, or to none. */
    void observe(@Nullable ScanListener listener) {
        observer = listener;
    }

    void opened(Closeable resource) {
        open.add(resource);
    }

    void closed(Closeable resource) {
        open.remove(resource);
    }

    /** Counts bytes read or inflated. Nested archives and entries that overlap could otherwise take without end. */
    void spend(long count) {
        if (work.addAndGet(count) > FREE_WORK + WORK_PER_BYTE * bytes.size()) {
            throw new ContainerException(
                    bytes,
                    0,
                    "reading it takes over " + WORK_PER_BYTE + " times its size, which is the limit;"
                            + " it looks like a decompression bomb");
        }
    }

    private ByteBuffer metered(ByteRange whole, long position, int length) {
        spend(length);
        ScanListener listener = observer;
        if (listener != null) {
            listener.progress(whole.name(), position, whole.size());
        }
        return whole.read(position, length, "the file");
    }

    private synchronized void enter() {
        users++;
    }

    private synchronized void leave() throws IOException {
        if (--users == 0) {
            work.set(0);
            List<Closeable> resources = new ArrayList<>(open);
            open.clear();
            for (Closeable resource : resources) {
                resource.close();
            }
            spareBlocks.clear();
        }
    }

    private final class LazyFile implements ByteRange.Source, Closeable {
        private final Path path;
        private @Nullable FileChannel channel;
        private @Nullable ByteRange whole;

        LazyFile(Path path) {
            this.path = path;
        }

        @Override
        public ByteBuffer read(long position, int length) throws IOException {
            return metered(whole(), position, length);
        }

        private synchronized ByteRange whole() throws IOException {
            if (whole == null) {
                channel = FileChannel.open(path);
                opened(this);
                whole = ByteRange.of(path.toString(), channel);
            }
            return whole;
        }

        @Override
        public synchronized void close() throws IOException {
            whole = null;
            if (channel != null) {
                channel.close();
            }
        }
    }
}
