package dev.targetry.registry;

import dev.targetry.registry.spi.Configurator;
import dev.targetry.registry.spi.TargetDefinition;
import dev.targetry.triple.Triple;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A registered backend, or another name for one. Immutable; each registry has one instance per name. */
public final class Target {
    private final TargetDefinition definition;
    private final String provider;
    private final @Nullable Target canonical;
    private final Map<Class<?>, Function<Subtarget, ?>> factories;
    private final Map<String, String> absences;

    Target(
            TargetDefinition definition,
            String provider,
            @Nullable Target canonical,
            Map<Class<?>, Function<Subtarget, ?>> factories,
            Map<String, String> absences) {
        this.definition = definition;
        this.provider = provider;
        this.canonical = canonical;
        this.factories = Map.copyOf(factories);
        this.absences = Map.copyOf(absences);
    }

    /** Returns the {@code -march} name. */
    public String name() {
        return definition.name();
    }

    /** Returns one line for listings. */
    public String description() {
        return definition.description();
    }

    /** Returns the family that the target belongs to. Targets of one family do not share capabilities. */
    public String backendName() {
        return definition.backendName();
    }

    /** Returns the class name of the provider that registered this name. */
    public String provider() {
        return provider;
    }

    /** Tells whether the target's code can run in the process that generates it. */
    public boolean hasJit() {
        return definition.hasJit();
    }

    /** Returns the target that this one is another name for, if it is an alias. */
    public Optional<Target> aliasOf() {
        return Optional.ofNullable(canonical);
    }

    /** Tells whether this target claims a triple. An alias claims none, and neither does a predicate that throws. */
    public boolean matches(Triple triple) {
        try {
            return canonical == null && definition.matches().test(triple);
        } catch (RuntimeException | LinkageError e) {
            LoggerFactory.getLogger(Target.class).warn("{} failed to judge a triple for {}", provider, name(), e);
            return false;
        }
    }

    /** Returns the types that {@link Subtarget#require} can make for this target, sorted by name. Makes none. */
    public List<Class<?>> capabilities() {
        return factories.keySet().stream()
                .sorted(Comparator.comparing(Class::getName))
                .toList();
    }

    @Override
    public String toString() {
        return name();
    }

    Target alias(String name, String description, String provider) {
        var renamed =
                new TargetDefinition(name, description, backendName(), definition.matches(), configurator(), hasJit());
        return new Target(renamed, provider, this, factories, absences);
    }

    Configurator configurator() {
        return definition.configurator();
    }

    @Nullable
    Function<Subtarget, ?> factory(Class<?> type) {
        return factories.get(type);
    }

    TargetException lacks(Class<?> type) {
        String remedy = "add a jar that provides " + type.getName() + " for it to the class path or module path";
        return new TargetException("target '" + name() + "' is installed, but has no " + type.getSimpleName() + "; "
                + absences.getOrDefault(type.getName(), remedy));
    }
}
