package dev.targetry.registry.spi;

import dev.targetry.triple.Triple;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * What a provider says about a target.
 *
 * @param name the {@code -march} name
 * @param description one line, for listings
 * @param backendName the family of targets that it belongs to, such as {@code RISCV}
 * @param matches tells which triples are this target's; {@link Triple#archName} serves an architecture that LLVM does
 *     not know
 * @param configurator turns a request for a processor and features into a configuration
 * @param hasJit whether the target's code can run in the process that generates it
 */
public record TargetDefinition(
        String name,
        String description,
        String backendName,
        Predicate<Triple> matches,
        Configurator configurator,
        boolean hasJit) {

    /** Refuses nulls. */
    public TargetDefinition {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(description, "description");
        Objects.requireNonNull(backendName, "backendName");
        Objects.requireNonNull(matches, "matches");
        Objects.requireNonNull(configurator, "configurator");
    }

    /** Defines a target with the single processor {@code generic}, no features and no JIT. */
    public static TargetDefinition of(String name, String description, String backendName, Predicate<Triple> matches) {
        return new TargetDefinition(name, description, backendName, matches, Configurator.only("generic"), false);
    }

    /** Returns a copy with its own processors and features. */
    public TargetDefinition withConfigurator(Configurator configurator) {
        return new TargetDefinition(name, description, backendName, matches, configurator, hasJit);
    }

    /** Returns a copy that has a JIT. */
    public TargetDefinition withJit() {
        return new TargetDefinition(name, description, backendName, matches, configurator, true);
    }
}
