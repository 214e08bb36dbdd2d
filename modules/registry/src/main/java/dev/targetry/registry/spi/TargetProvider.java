package dev.targetry.registry.spi;

/**
 * The one service that a plugin provides.
 *
 * <p>Declare it twice, so that it is found however the jar is loaded: with {@code provides} in {@code
 * module-info.java} for the module path, and in {@code META-INF/services} (which {@code @AutoService} writes) for the
 * class path.
 */
@FunctionalInterface
public interface TargetProvider {
    /**
     * Declares this plugin's targets, aliases and capabilities. Every registry calls it once, so keep it cheap and leave
     * tables to the capability factories. If it throws, nothing that it declared is registered.
     */
    void contribute(Contributions contributions);
}
