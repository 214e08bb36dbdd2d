package dev.targetry.registry;

import dev.targetry.registry.spi.TargetDefinition;
import dev.targetry.registry.spi.TargetProvider;

/** Small providers for tests. */
final class Providers {
    private Providers() {}

    static TargetDefinition definition(String name, String arch) {
        return TargetDefinition.of(
                name, "the " + name, "Test", triple -> triple.archName().equals(arch));
    }

    static TargetProvider claiming(String name, String arch) {
        return contributions -> contributions.target(definition(name, arch));
    }
}
