package dev.targetry.registry.spi;

import java.util.List;

/**
 * A resolved processor and its features; immutable. A backend may return a richer type of its own, which users then
 * get like a capability, with {@link dev.targetry.registry.Subtarget#require}.
 */
public interface Configuration {
    /** Returns the processor's canonical name. */
    String processorName();

    /** Returns the features that were switched on or off, each as {@code +name} or {@code -name}. */
    List<String> features();

    /** Tells whether nothing named the processor, so that it is only the target's fallback. */
    boolean isDefaultProcessor();
}
