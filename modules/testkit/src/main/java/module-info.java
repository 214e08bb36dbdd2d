import org.jspecify.annotations.NullMarked;

/** JUnit tests that every backend passes. Extend {@link dev.targetry.testkit.BackendContract} to adopt them. */
@NullMarked
module dev.targetry.testkit {
    requires transitive dev.targetry.registry;
    requires transitive org.junit.jupiter.api;
    requires dev.targetry.codegen;
    requires static org.jspecify;

    exports dev.targetry.testkit;

    uses dev.targetry.registry.spi.TargetProvider;
}
