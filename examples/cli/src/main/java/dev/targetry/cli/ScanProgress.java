package dev.targetry.cli;

import dev.targetry.amdgpu.codeobject.GpuBinary;
import dev.targetry.amdgpu.codeobject.Image;
import dev.targetry.amdgpu.codeobject.Inventory;
import dev.targetry.amdgpu.codeobject.ScanListener;
import dev.targetry.triple.text.Printable;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a scan, and if it is long, keeps one line of progress on standard error if that is a terminal. */
class ScanProgress implements ScanListener {
    /** Java cannot tell whether standard error is a terminal, so the launcher says. */
    static final String PROPERTY = "targetry.progress";

    private static final long DELAY_NANOS = 500_000_000;
    private static final long INTERVAL_NANOS = 100_000_000;
    private static final int MAX_NAME = 56;
    private static final String ERASE_LINE = "\r\033[K";

    private final Terminal terminal;
    private final boolean enabled = Boolean.getBoolean(PROPERTY);
    private long due = System.nanoTime() + DELAY_NANOS;
    private boolean showing;

    ScanProgress(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Scans paths with this listener, and leaves no progress line behind. */
    final Inventory scan(List<String> paths) throws IOException {
        List<GpuBinary> binaries = new ArrayList<>();
        for (String path : paths) {
            binaries.add(GpuBinary.of(nonEmpty(path)));
        }
        try {
            return Inventory.of(binaries, this);
        } finally {
            erase();
        }
    }

    /** Java takes an empty path for the current folder, but on a command line it is an unset variable. */
    static Path nonEmpty(String path) throws NoSuchFileException {
        if (path.isEmpty()) {
            throw new NoSuchFileException("''");
        }
        return Path.of(path);
    }

    @Override
    public void image(Image image) throws IOException {}

    @Override
    public final void progress(String file, long position, long size) {
        if (enabled && System.nanoTime() - due > 0) {
            due = System.nanoTime() + INTERVAL_NANOS;
            String name = Printable.escape(file);
            name = name.length() > MAX_NAME ? "..." + name.substring(name.length() - MAX_NAME) : name;
            terminal.flush();
            terminal.printError(ERASE_LINE + "Reading " + name + ": " + 100 * position / Math.max(1, size) + "%");
            showing = true;
        }
    }

    /** Takes the line away, before anything else is printed. */
    final void erase() {
        if (showing) {
            terminal.printError(ERASE_LINE);
            showing = false;
        }
    }
}
