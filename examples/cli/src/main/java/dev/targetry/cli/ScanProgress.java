package dev.targetry.cli;

import dev.targetry.amdgpu.codeobject.Image;
import dev.targetry.amdgpu.codeobject.ScanListener;
import dev.targetry.triple.text.Printable;
import java.io.IOException;

/** Keeps one line of progress on standard error during a long scan, if that is a terminal. */
class ScanProgress implements ScanListener, AutoCloseable {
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

    @Override
    public final void close() {
        erase();
    }
}
