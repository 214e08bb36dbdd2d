package dev.targetry.testkit;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.codegen.spi.AssemblerBackend;
import dev.targetry.elf.ElfClass;
import dev.targetry.objectwriter.ElfTarget;
import dev.targetry.registry.SubtargetRequest;
import dev.targetry.registry.spi.Configurator;
import dev.targetry.registry.spi.Contributions;
import dev.targetry.registry.spi.TargetDefinition;
import dev.targetry.registry.spi.TargetProvider;
import dev.targetry.triple.Arch;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Shows that each check can fail. The real backends show that each can pass. */
class BrokenProvidersTest {
    private static final Sample SAMPLE = Sample.of("toy", "toy-acme-none");
    private static final TargetDefinition TOY = TargetDefinition.of(
            "toy", "a toy", "Toy", triple -> triple.archName().equals("toy"));

    private static BackendContract contract(TargetProvider provider, Sample... samples) {
        return new BackendContract(provider, samples) {};
    }

    private static BackendContract contract(TargetDefinition... targets) {
        return contract(all -> List.of(targets).forEach(all::target), SAMPLE);
    }

    private static void fails(ThrowingCallable check, String words) {
        assertThatThrownBy(check).isInstanceOf(AssertionError.class).hasMessageContaining(words);
    }

    static final class Undeclared implements TargetProvider {
        @Override
        public void contribute(Contributions all) {}
    }

    @Test
    void anUndeclaredProvider() {
        fails(contract(new Undeclared())::isDiscoverableOnTheClassPath, "@AutoService");
        fails(contract(new Undeclared())::isDiscoverableOnTheModulePath, "provides");
    }

    @Test
    void unsoundNames() {
        fails(contract(TOY, TOY)::namesAndAliasesAreSound, "both register");
        fails(contract(all -> all.alias("old", "old name", "gone"))::namesAndAliasesAreSound, "'gone'");
        fails(contract(TargetDefinition.of("Toy", "a toy", "Toy", t -> false))::namesAndAliasesAreSound, "lower-case");
        fails(contract(TargetDefinition.of("toy", " ", "Toy", t -> false))::namesAndAliasesAreSound, "description");
    }

    @Test
    void wrongClaims() {
        fails(contract(TargetDefinition.of("toy", "", "", t -> false))::triplesFindTheirTargets, "No available");
        fails(contract(TargetDefinition.of("toy", "", "", t -> true))::triplesFindTheirTargets, "claims too much");
        fails(contract(TOY, TargetDefinition.of("more", "", "", t -> false))::triplesFindTheirTargets, "no sample");
    }

    @Test
    void aTripleClaimedTwice() {
        var one = TargetDefinition.of("one", "", "", triple -> triple.arch() == Arch.AVR);
        var wide = TargetDefinition.of("wide", "", "", triple -> triple.pointerWidth() == 16);
        fails(contract(one, wide)::noTripleIsClaimedTwice, "Cannot choose");
    }

    @Test
    void aFactoryThatThrowsAndAConfiguratorThatTakesAnything() {
        TargetProvider throwing = all -> {
            all.target(TOY);
            all.capability("toy", String.class, subtarget -> {
                throw new IllegalStateException("no table");
            });
        };
        fails(contract(throwing, SAMPLE)::capabilitiesConstruct, "no table");
        Configurator lax = (triple, request) -> Configurator.only("generic").configure(triple, SubtargetRequest.of(""));
        fails(contract(TOY.withConfigurator(lax))::capabilitiesConstruct, "TargetException");
    }

    @Test
    void aFixupThatIsNotApplied() {
        Sample sample = SAMPLE.assembles("jump end\nend:", "01 02");
        assertThatCode(contract(assembling(new JumpBackend(0xff)), sample)::fixupsApply)
                .doesNotThrowAnyException();
        fails(contract(assembling(new JumpBackend(0)), sample)::fixupsApply, "0100");
        fails(contract(assembling(new JumpBackend(0xff)), SAMPLE)::fixupsApply, "give its sample a program");
    }

    private static TargetProvider assembling(AssemblerBackend backend) {
        return all -> {
            all.target(TOY);
            all.capability("toy", AssemblerBackend.class, subtarget -> backend);
            all.capability(
                    "toy",
                    ElfTarget.class,
                    subtarget -> ElfTarget.builder(ElfClass.ELF32, 0).build());
        };
    }
}
