package dev.targetry.registry.spi;

import dev.targetry.registry.Subtarget;
import java.util.function.Function;

/**
 * Collects what one {@link TargetProvider} declares. The registry implements it and joins all providers' declarations
 * afterwards, so a name may refer to a target of another jar, and order never matters.
 */
public interface Contributions {
    /** Registers a target. */
    void target(TargetDefinition definition);

    /** Registers a second name, which is listed and found by name, never matches a triple, and shares capabilities. */
    void alias(String name, String description, String target);

    /**
     * Attaches a capability to a target and its aliases. The factory runs when a subtarget is first asked for {@code
     * type}; threads share its result, which must therefore be thread-safe.
     */
    <T> void capability(String target, Class<T> type, Function<Subtarget, ? extends T> factory);

    /**
     * Says why a target may lack a capability, or which jar supplies it, for the error of {@link Subtarget#require}.
     *
     * @param typeName the capability's class name, since the class may not be installed
     */
    void explainAbsence(String target, String typeName, String explanation);
}
