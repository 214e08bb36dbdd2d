package dev.targetry.testkit;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.targetry.codegen.Assembler;
import dev.targetry.codegen.spi.AssemblerBackend;
import dev.targetry.elf.ElfFile;
import dev.targetry.registry.Lookup;
import dev.targetry.registry.Subtarget;
import dev.targetry.registry.Target;
import dev.targetry.registry.TargetException;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.registry.spi.TargetProvider;
import dev.targetry.triple.Arch;
import dev.targetry.triple.Triple;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The tests that every backend passes. They run with every other provider that the test can discover, as users' programs
 * will.
 *
 * <pre>{@code
 * class ToyContractTest extends BackendContract {
 *     ToyContractTest() {
 *         super(new ToyProvider(), Sample.of("toy", "toy-acme-none").assembles("jump end\nend:", "0102"));
 *     }
 * }
 * }</pre>
 */
public abstract class BackendContract {
    private final Class<?> providerType;
    private final List<Sample> samples;
    private final TargetRegistry registry;

    /** Takes the provider, and at least one sample for each target that it registers or adds capabilities to. */
    protected BackendContract(TargetProvider provider, Sample... samples) {
        this.providerType = provider.getClass();
        this.samples = List.of(samples);
        Stream<TargetProvider> others = ServiceLoader.load(TargetProvider.class).stream()
                .filter(other -> other.type() != provider.getClass())
                .map(ServiceLoader.Provider::get);
        this.registry =
                TargetRegistry.of(Stream.concat(Stream.of(provider), others).toArray(TargetProvider[]::new));
    }

    /** The provider's jar names it in {@code META-INF/services}. */
    @Test
    public final void isDiscoverableOnTheClassPath() throws IOException {
        assertTrue(
                new Packaging(providerType).serviceFileEntries().contains(providerType.getName()),
                "META-INF/services does not name the provider; annotate it with @AutoService(TargetProvider.class)");
    }

    /** The provider's module descriptor names it. */
    @Test
    public final void isDiscoverableOnTheModulePath() throws IOException {
        assertTrue(
                new Packaging(providerType).providesClauseEntries().contains(providerType.getName()),
                "module-info.java lacks 'provides " + TargetProvider.class.getName() + " with " + providerType.getName()
                        + "'");
    }

    /** Nothing clashes or dangles, and each name is in lower case, is described and finds its own target. */
    @Test
    public final void namesAndAliasesAreSound() {
        assertEquals(List.of(), registry.problems());
        for (Target target : ownTargets()) {
            assertTrue(target.name().matches("[a-z0-9][a-z0-9_.-]*"), target + ": use a lower-case name");
            assertFalse(target.description().isBlank(), target + " has no description");
            assertFalse(target.backendName().isBlank(), target + " has no backend name");
            assertSame(
                    target,
                    registry.lookupTarget(target.name(), Triple.parse(""))
                            .orElseThrow()
                            .target());
        }
    }

    /** Each sample's triple finds its target, each target has a sample, and none claims a triple without an architecture. */
    @Test
    public final void triplesFindTheirTargets() {
        assertFalse(samples.isEmpty(), "give at least one sample");
        for (Sample sample : samples) {
            Lookup lookup = registry.lookupTarget(Triple.parse(sample.triple()));
            assertEquals(
                    sample.target(),
                    assertDoesNotThrow(lookup::orElseThrow).target().name());
        }
        for (Target target : ownTargets()) {
            String name = target.aliasOf().orElse(target).name();
            assertTrue(samples.stream().anyMatch(sample -> sample.target().equals(name)), name + " has no sample");
            assertFalse(target.matches(Triple.parse("unknown-unknown-unknown")), target + " claims too much");
        }
    }

    /** No sample, and no architecture that LLVM knows, is claimed by two targets. */
    @Test
    public final void noTripleIsClaimedTwice() {
        Stream<String> architectures = Arrays.stream(Arch.values()).map(arch -> arch + "-unknown-unknown");
        Stream.concat(samples.stream().map(Sample::triple), architectures).forEach(triple -> {
            if (registry.lookupTarget(Triple.parse(triple)) instanceof Lookup.Ambiguous ambiguous) {
                throw new AssertionError(triple + ": " + ambiguous.message());
            }
        });
    }

    /** Each sample configures, an unknown processor or feature is refused, and every capability can be made. */
    @Test
    public final void capabilitiesConstruct() {
        for (Sample sample : samples) {
            Subtarget subtarget = configure(sample);
            var request = subtarget.request();
            assertThrows(TargetException.class, () -> subtarget.reconfigure(request.withCpu("no-such-processor")));
            assertThrows(TargetException.class, () -> subtarget.reconfigure(request.withFeatures("+no-such-feature")));
            for (Class<?> type : subtarget.target().capabilities()) {
                assertDoesNotThrow(() -> subtarget.require(type), type.getName());
            }
        }
    }

    /** Each sample of a target with an assembler has programs, and they give the expected code. */
    @Test
    public final void fixupsApply() {
        for (Sample sample : samples) {
            Subtarget subtarget = configure(sample);
            assertFalse(
                    subtarget.target().capabilities().contains(AssemblerBackend.class)
                            && sample.programs().isEmpty(),
                    sample.target() + " has an assembler; give its sample a program with a branch");
            for (Sample.Program program : sample.programs()) {
                var object = assertDoesNotThrow(() -> Assembler.of(subtarget).assemble(program.text()));
                assertEquals(program.code(), code(object.toRelocatable()), program.text());
            }
        }
    }

    private static String code(byte[] object) {
        ElfFile elf = ElfFile.of(object);
        return HexFormat.of()
                .formatHex(elf.contents(elf.section(".text").orElseThrow()).toByteArray());
    }

    private Subtarget configure(Sample sample) {
        Lookup lookup = registry.lookupTarget(sample.target(), Triple.parse(sample.triple()));
        return assertDoesNotThrow(() -> lookup.orElseThrow().configure(sample.cpu()));
    }

    private List<Target> ownTargets() {
        return registry.targets().stream()
                .filter(target -> target.provider().equals(providerType.getName()))
                .toList();
    }
}
