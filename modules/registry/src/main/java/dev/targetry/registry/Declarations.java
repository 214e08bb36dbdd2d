package dev.targetry.registry;

import static java.util.Objects.requireNonNull;

import dev.targetry.registry.spi.Contributions;
import dev.targetry.registry.spi.TargetDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What one provider declared, before it is joined with the others. */
final class Declarations implements Contributions {
    record Alias(String name, String description, String target) {}

    record Capability(String target, Class<?> type, Function<Subtarget, ?> factory) {}

    record Absence(String target, String typeName, String explanation) {}

    final String provider;
    final List<TargetDefinition> targets = new ArrayList<>();
    final List<Alias> aliases = new ArrayList<>();
    final List<Capability> capabilities = new ArrayList<>();
    final List<Absence> absences = new ArrayList<>();

    Declarations(String provider) {
        this.provider = provider;
    }

    @Override
    public void target(TargetDefinition definition) {
        checkName(definition.name());
        targets.add(definition);
    }

    @Override
    public void alias(String name, String description, String target) {
        checkName(name);
        aliases.add(new Alias(name, requireNonNull(description), requireNonNull(target)));
    }

    @Override
    public <T> void capability(String target, Class<T> type, Function<Subtarget, ? extends T> factory) {
        capabilities.add(new Capability(requireNonNull(target), requireNonNull(type), requireNonNull(factory)));
    }

    @Override
    public void explainAbsence(String target, String typeName, String explanation) {
        absences.add(new Absence(requireNonNull(target), requireNonNull(typeName), requireNonNull(explanation)));
    }

    private static void checkName(String name) {
        boolean typable = !name.isEmpty();
        for (int i = 0; i < name.length(); i++) {
            typable &= name.charAt(i) > ' ' && name.charAt(i) <= '~';
        }
        if (!typable) {
            throw new TargetException("target name '" + name + "': cannot follow -march=; use ASCII without spaces");
        }
    }
}
