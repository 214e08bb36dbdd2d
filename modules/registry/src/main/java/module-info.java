import org.jspecify.annotations.NullMarked;

/**
 * Finds the backend for a triple or a {@code -march} name. Start at {@link dev.targetry.registry.TargetRegistry}; to
 * add a backend, implement {@link dev.targetry.registry.spi.TargetProvider}.
 *
 * @uses dev.targetry.registry.spi.TargetProvider contributes targets, aliases and capabilities
 */
@NullMarked
module dev.targetry.registry {
    requires transitive dev.targetry.triple;
    requires org.slf4j;
    requires static org.jspecify;

    exports dev.targetry.registry;
    exports dev.targetry.registry.spi;

    uses dev.targetry.registry.spi.TargetProvider;
}
