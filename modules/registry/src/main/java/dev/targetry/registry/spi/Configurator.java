package dev.targetry.registry.spi;

import dev.targetry.registry.SubtargetRequest;
import dev.targetry.registry.TargetException;
import dev.targetry.triple.Triple;

/** Decides which processor and features a request means for one target. It must be thread-safe. */
@FunctionalInterface
public interface Configurator {
    /**
     * Fills the request's gaps and checks the whole.
     *
     * @throws TargetException if anything in the request is unknown or contradicts the triple; nothing may be ignored
     */
    Configuration configure(Triple triple, SubtargetRequest request);

    /** Returns the configurator of a target that has one processor and takes no features or options. */
    static Configurator only(String processor) {
        return new SingleProcessor(processor);
    }
}
