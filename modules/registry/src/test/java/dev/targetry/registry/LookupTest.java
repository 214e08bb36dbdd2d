package dev.targetry.registry;

import static dev.targetry.registry.Providers.claiming;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.registry.spi.TargetDefinition;
import dev.targetry.triple.Triple;
import org.junit.jupiter.api.Test;

class LookupTest {
    private static final Triple TOY = Triple.parse("toy16-acme-none");

    private final TargetRegistry registry = TargetRegistry.of(
            claiming("toy", "toy16"),
            claiming("riscv32", "riscv32"),
            contributions -> contributions.alias("plaything", "old name", "toy"));

    private static String failure(Lookup lookup) {
        String message = ((Lookup.Failure) lookup).message();
        assertThatThrownBy(lookup::orElseThrow)
                .isInstanceOf(TargetException.class)
                .hasMessage(message);
        return message;
    }

    @Test
    void findsAnArchitectureThatLlvmDoesNotKnow() {
        Lookup.Found found = registry.lookupTarget(TOY).orElseThrow();
        assertThat(found.target().name()).isEqualTo("toy");
        assertThat(found.triple()).isEqualTo(TOY);
    }

    @Test
    void aTargetHasAJitOnlyIfItSaysSo() {
        TargetRegistry withJit = TargetRegistry.of(contributions ->
                contributions.target(Providers.definition("toy", "toy16").withJit()));
        assertThat(withJit.lookupTarget(TOY).orElseThrow().target().hasJit()).isTrue();
        assertThat(registry.lookupTarget(TOY).orElseThrow().target().hasJit()).isFalse();
    }

    @Test
    void listsTargetsSortedWithTheirAliases() {
        assertThat(registry.targets()).extracting(Target::name).containsExactly("plaything", "riscv32", "toy");
        assertThat(registry.problems()).isEmpty();
    }

    @Test
    void anAliasIsFoundByNameAndMatchesNoTriple() {
        Target alias = registry.lookupTarget("plaything", TOY).orElseThrow().target();
        assertThat(alias.description()).isEqualTo("old name");
        assertThat(alias.backendName()).isEqualTo("Test");
        assertThat(alias.aliasOf()).map(Target::name).contains("toy");
        assertThat(alias.matches(TOY)).isFalse();
    }

    @Test
    void aNameBeatsTheTripleAndReplacesItsArchitecture() {
        Lookup.Found found = registry.lookupTarget("riscv32", TOY).orElseThrow();
        assertThat(found.target().name()).isEqualTo("riscv32");
        assertThat(found.triple()).hasToString("riscv32-acme-none");
    }

    @Test
    void anEmptyNameLeavesTheChoiceToTheTriple() {
        assertThat(registry.lookupTarget("", TOY)).isEqualTo(registry.lookupTarget(TOY));
    }

    @Test
    void anEmptyRegistrySaysSo() {
        assertThat(failure(TargetRegistry.of().lookupTarget("", TOY)))
                .startsWith("Unable to find target for this triple (no targets are registered)")
                .contains("add a backend's jar");
    }

    @Test
    void anUnknownNameGetsSuggestions() {
        Lookup lookup = registry.lookupTarget("rsicv32", TOY);
        assertThat(((Lookup.UnknownName) lookup).suggestions()).containsExactly("riscv32");
        assertThat(failure(lookup)).startsWith("invalid target 'rsicv32'.").contains("Did you mean 'riscv32'?");
    }

    @Test
    void aKnownArchitectureWithoutABackendIsToldFromAnUnknownOne() {
        assertThat(failure(registry.lookupTarget(Triple.parse("aarch64-apple-ios"))))
                .startsWith("No available targets are compatible with triple \"aarch64-apple-ios\"")
                .contains("no backend for aarch64 is installed");
        assertThat(failure(registry.lookupTarget("aarch64", TOY))).contains("No backend for aarch64 is installed");
        assertThat(failure(registry.lookupTarget(Triple.parse("risc32--"))))
                .contains("'risc32' is unknown", "Did you mean 'riscv32'?");
    }

    @Test
    void aTripleOutOfOrderGetsItsNormalForm() {
        assertThat(failure(registry.lookupTarget(Triple.parse("pc-linux-riscv32"))))
                .contains("normalize it to \"riscv32-pc-linux\"");
    }

    @Test
    void twoClaimsOnATripleAreAmbiguousUntilOneIsNamed() {
        var rivals = TargetRegistry.of(claiming("toy", "toy16"), claiming("rival", "toy16"));
        assertThat(failure(rivals.lookupTarget(TOY)))
                .startsWith("Cannot choose between targets \"rival\" and \"toy\"")
                .contains("-march");
        assertThat(rivals.lookupTarget("rival", TOY).orElseThrow().target().name())
                .isEqualTo("rival");
    }

    @Test
    void aPredicateThatThrowsDoesNotHideTheOtherTargets() {
        var mixed = TargetRegistry.of(
                claiming("toy", "toy16"),
                contributions -> contributions.target(TargetDefinition.of("bad", "", "Bad", triple -> {
                    throw new IllegalStateException("broken");
                })));
        assertThat(mixed.lookupTarget(TOY).orElseThrow().target().name()).isEqualTo("toy");
    }

    @Test
    void controlCharactersDoNotReachAnExceptionsMessage() {
        assertThatThrownBy(() -> registry.lookupTarget("\u001b[2J", TOY).orElseThrow())
                .message()
                .doesNotContain("\u001b");
    }
}
