package dev.targetry.registry;

import dev.targetry.registry.Declarations.Absence;
import dev.targetry.registry.Declarations.Alias;
import dev.targetry.registry.Declarations.Capability;
import dev.targetry.registry.spi.TargetDefinition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Joins all providers' declarations into targets. Where two clash neither wins, so jar order decides nothing. */
final class Join {
    private final List<Declarations> providers;
    private final List<Target> targets = new ArrayList<>();
    private final Set<String> problems = new HashSet<>();

    Join(List<Declarations> found) {
        providers = new ArrayList<>(found);
        providers.sort(Comparator.comparing(declared -> declared.provider));
        for (Declarations declared : providers) {
            for (TargetDefinition definition : declared.targets) {
                Set<String> names = namesOf(definition.name());
                targets.add(new Target(definition, declared.provider, null, factories(names), absences(names)));
            }
        }
        List<Target> canonical = List.copyOf(targets);
        for (Declarations declared : providers) {
            for (Alias alias : declared.aliases) {
                addAlias(alias, declared.provider, canonical);
            }
        }
        targets.sort(Comparator.comparing(Target::name));
        checkNames();
    }

    List<Target> targets() {
        return List.copyOf(targets);
    }

    Set<String> problems() {
        return problems;
    }

    private Set<String> namesOf(String target) {
        var names = new HashSet<>(List.of(target));
        for (Declarations declared : providers) {
            for (Alias alias : declared.aliases) {
                if (alias.target().equals(target)) {
                    names.add(alias.name());
                }
            }
        }
        return names;
    }

    private Map<Class<?>, Function<Subtarget, ?>> factories(Set<String> names) {
        var factories = new HashMap<Class<?>, Function<Subtarget, ?>>();
        var owners = new HashMap<Class<?>, String>();
        for (Declarations declared : providers) {
            for (Capability capability : declared.capabilities) {
                if (names.contains(capability.target())) {
                    String rival = owners.put(capability.type(), declared.provider);
                    String what = capability.type().getName() + " for '" + capability.target() + "'";
                    factories.put(
                            capability.type(),
                            rival == null ? capability.factory() : refusing(clash(what, rival, declared.provider)));
                }
            }
        }
        return factories;
    }

    private Map<String, String> absences(Set<String> names) {
        var absences = new HashMap<String, String>();
        for (Declarations declared : providers) {
            for (Absence absence : declared.absences) {
                if (names.contains(absence.target())) {
                    absences.putIfAbsent(absence.typeName(), absence.explanation());
                }
            }
        }
        return absences;
    }

    private void addAlias(Alias alias, String provider, List<Target> canonical) {
        int before = targets.size();
        for (Target target : canonical) {
            if (target.name().equals(alias.target())) {
                targets.add(target.alias(alias.name(), alias.description(), provider));
            }
        }
        if (targets.size() == before) {
            dangling(provider, "the alias '" + alias.name() + "'", alias.target());
        }
    }

    private void checkNames() {
        var owners = new HashMap<String, String>();
        for (Target target : targets) {
            String rival = owners.put(target.name(), target.provider());
            if (rival != null) {
                clash("the target '" + target.name() + "'", rival, target.provider());
            }
        }
        for (Declarations declared : providers) {
            for (Capability capability : declared.capabilities) {
                if (!owners.containsKey(capability.target())) {
                    dangling(declared.provider, capability.type().getName(), capability.target());
                }
            }
        }
    }

    private String clash(String what, String first, String second) {
        String message = "Providers " + first + " and " + second + " both register " + what + "; remove one of them";
        problems.add(message);
        return message;
    }

    private void dangling(String provider, String what, String target) {
        problems.add("Provider " + provider + " registers " + what + " for '" + target
                + "', which is not an installed target; add that backend's jar");
    }

    private static Function<Subtarget, ?> refusing(String message) {
        return subtarget -> {
            throw new TargetException(message);
        };
    }
}
