package dev.targetry.registry;

import static dev.targetry.registry.Providers.claiming;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.registry.spi.TargetProvider;
import dev.targetry.triple.Triple;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SubtargetTest {
    private record Greeting(String text) {}

    private record Loud(Greeting greeting) {}

    private final AtomicInteger made = new AtomicInteger();

    private final TargetProvider addOn = contributions -> {
        contributions.capability("toy", Greeting.class, subtarget -> {
            made.incrementAndGet();
            return new Greeting("hello " + subtarget.processor());
        });
        contributions.capability("toy", Loud.class, subtarget -> new Loud(subtarget.require(Greeting.class)));
        contributions.explainAbsence("sibling", Loud.class.getName(), "install the megaphone");
    };

    private final TargetRegistry registry = TargetRegistry.of(
            addOn,
            claiming("toy", "toy"),
            claiming("sibling", "sibling"),
            contributions -> contributions.alias("plaything", "", "toy"));

    private Lookup.Found found(String name) {
        return registry.lookupTarget(name, Triple.parse("toy")).orElseThrow();
    }

    @Test
    void anotherProviderAttachesACapabilityThatIsMadeLazilyAndOnce() {
        Subtarget toy = found("toy").configure();
        assertThat(toy.target().capabilities()).containsExactly(Greeting.class, Loud.class);
        assertThat(made).hasValue(0);
        assertThat(toy.require(Loud.class).greeting()).isSameAs(toy.require(Greeting.class));
        assertThat(made).hasValue(1);
    }

    @Test
    void anAliasHasItsTargetsCapabilities() {
        assertThat(found("plaything").configure().find(Greeting.class)).contains(new Greeting("hello generic"));
    }

    @Test
    void aTargetOfTheSameBackendInheritsNothing() {
        Subtarget sibling = found("sibling").configure();
        assertThat(sibling.find(Greeting.class)).isEmpty();
        assertThatThrownBy(() -> sibling.require(Greeting.class))
                .isInstanceOf(TargetException.class)
                .hasMessageContainingAll("'sibling' is installed, but has no Greeting", "add a jar");
        assertThatThrownBy(() -> sibling.require(Loud.class)).hasMessageEndingWith("install the megaphone");
    }

    @Test
    void aTargetWithOneProcessorRefusesEverythingElse() {
        Lookup.Found toy = found("toy");
        assertThat(toy.configure().isDefaultProcessor()).isTrue();
        assertThat(toy.configure().reconfigure(SubtargetRequest.of("generic")).isDefaultProcessor())
                .isFalse();
        assertThatThrownBy(() -> toy.configure("fast")).hasMessageContainingAll("'fast'", "'generic'");
        assertThatThrownBy(() -> toy.configure(SubtargetRequest.of("").withFeatures(" +a,, -b")))
                .hasMessageContaining("'+a,-b'");
        assertThatThrownBy(() -> toy.configure(SubtargetRequest.of("").withOption("abi", "2")))
                .hasMessageContaining("'abi'");
    }

    @Test
    void threadsShareOneRegistryAndSeeOneCapability() {
        Subtarget shared = found("toy").configure();
        var seen = IntStream.range(0, 10_000)
                .parallel()
                .mapToObj(i -> {
                    assertThat(found("plaything").target().aliasOf()).containsSame(shared.target());
                    return shared.require(Loud.class);
                })
                .toList();
        assertThat(seen).allMatch(loud -> System.identityHashCode(loud) == System.identityHashCode(seen.get(0)));
    }
}
