package dev.targetry.registry;

import dev.targetry.registry.spi.Configuration;
import dev.targetry.triple.Triple;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * A target with its triple, processor and features settled, and the way to its capabilities. Threads may share one.
 *
 * @see Lookup.Found#configure(String)
 */
public final class Subtarget {
    private final Target target;
    private final Triple triple;
    private final SubtargetRequest request;
    private final Configuration configuration;
    private final Map<Class<?>, Object> made = new ConcurrentHashMap<>();

    Subtarget(Target target, Triple triple, SubtargetRequest request) {
        this.target = target;
        this.triple = triple;
        this.request = request;
        this.configuration = target.configurator().configure(triple, request);
    }

    /** Returns the target as it was looked up, which may be an alias. */
    public Target target() {
        return target;
    }

    /** Returns the triple. */
    public Triple triple() {
        return triple;
    }

    /** Returns what was asked for. */
    public SubtargetRequest request() {
        return request;
    }

    /** Returns the processor's canonical name. */
    public String processor() {
        return configuration.processorName();
    }

    /** Returns the features that were switched on or off, each as {@code +name} or {@code -name}. */
    public List<String> features() {
        return configuration.features();
    }

    /** Tells whether nothing named the processor, so that it is only the target's fallback. */
    public boolean isDefaultProcessor() {
        return configuration.isDefaultProcessor();
    }

    /**
     * Configures the same target and triple for another request.
     *
     * @throws TargetException if the target refuses the request
     */
    public Subtarget reconfigure(SubtargetRequest request) {
        return new Subtarget(target, triple, request);
    }

    /** Returns a capability, made on first use, or the backend's own {@link Configuration} if it has that type. */
    public <T> Optional<T> find(Class<T> type) {
        if (type.isInstance(configuration)) {
            return Optional.of(type.cast(configuration));
        }
        Function<Subtarget, ?> factory = target.factory(type);
        if (factory == null) {
            return Optional.empty();
        }
        // Not computeIfAbsent: a factory may ask for other capabilities.
        if (!made.containsKey(type)) {
            made.putIfAbsent(type, Objects.requireNonNull(factory.apply(this), type.getName()));
        }
        return Optional.ofNullable(type.cast(made.get(type)));
    }

    /**
     * Returns a capability that the caller cannot do without.
     *
     * @throws TargetException if the target lacks it; the message names what is missing
     */
    public <T> T require(Class<T> type) {
        return find(type).orElseThrow(() -> target.lacks(type));
    }

    @Override
    public String toString() {
        return triple + " " + processor() + (features().isEmpty() ? "" : " " + String.join(",", features()));
    }
}
