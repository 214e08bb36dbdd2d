package dev.targetry.registry;

import static dev.targetry.registry.Providers.claiming;
import static dev.targetry.registry.Providers.definition;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.targetry.registry.spi.Contributions;
import dev.targetry.registry.spi.TargetProvider;
import dev.targetry.triple.Triple;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class ProblemsTest {
    private static final Triple TOY = Triple.parse("toy");

    static class First implements TargetProvider {
        @Override
        public void contribute(Contributions contributions) {
            contributions.target(definition("toy", "toy"));
        }
    }

    static class Second implements TargetProvider {
        @Override
        public void contribute(Contributions contributions) {
            contributions.target(definition("toy", "other"));
            contributions.target(definition("spare", "spare"));
        }
    }

    static class Broken implements TargetProvider {
        @Override
        public void contribute(Contributions contributions) {
            contributions.target(definition("half", "half"));
            throw new IllegalStateException("out of order");
        }
    }

    private static String onlyProblem(TargetRegistry registry) {
        assertThat(registry.problems()).hasSize(1);
        return registry.problems().get(0).message();
    }

    @Test
    void aNameRegisteredTwiceIsAnErrorThatNamesBothProviders() {
        var registry = TargetRegistry.of(new First(), new Second());
        String[] both = {First.class.getName(), Second.class.getName()};
        assertThat(onlyProblem(registry)).contains(both).contains("'toy'");
        assertThatThrownBy(registry.lookupTarget("toy", TOY)::orElseThrow).hasMessageContainingAll(both);
        assertThatThrownBy(registry.lookupTarget(TOY)::orElseThrow).hasMessageContainingAll(both);
        assertThat(registry.lookupTarget(Triple.parse("spare"))).isInstanceOf(Lookup.Found.class);
    }

    @Test
    void aCapabilityRegisteredTwiceIsAnErrorWhenItIsAskedFor() {
        var registry = TargetRegistry.of(
                new First(),
                contributions -> contributions.capability("toy", String.class, subtarget -> "one"),
                contributions -> contributions.capability("toy", String.class, subtarget -> "two"));
        Subtarget toy = registry.lookupTarget(TOY).orElseThrow().configure();
        assertThatThrownBy(() -> toy.require(String.class)).hasMessage(onlyProblem(registry));
    }

    @Test
    void aProviderThatThrowsIsLoggedAndLeavesNothingBehind() {
        var log = new ListAppender<ILoggingEvent>();
        var logger = (Logger) LoggerFactory.getLogger(TargetRegistry.class);
        log.start();
        logger.addAppender(log);
        var registry = TargetRegistry.of(new Broken(), new First());
        logger.detachAppender(log);

        assertThat(registry.targets()).extracting(Target::name).containsExactly("toy");
        assertThat(onlyProblem(registry)).contains(Broken.class.getName(), "out of order");
        assertThat(log.list).extracting(ILoggingEvent::getFormattedMessage).contains(onlyProblem(registry));
    }

    @Test
    void referencesToAMissingTargetAndUntypableNamesAreReported() {
        assertThat(onlyProblem(TargetRegistry.of(all -> all.alias("old", "", "gone"))))
                .contains("'old'", "'gone'");
        assertThat(onlyProblem(TargetRegistry.of(all -> all.capability("gone", String.class, subtarget -> ""))))
                .contains("java.lang.String", "'gone'");
        assertThat(onlyProblem(TargetRegistry.of(claiming("two words", "toy")))).contains("'two words'");
    }

    @Property(seed = "1", tries = 50)
    void theOrderOfProvidersChangesNoAnswer(@ForAll Random random) {
        List<TargetProvider> providers = new ArrayList<>(List.of(
                new First(),
                new Second(),
                new Broken(),
                claiming("rival", "spare"),
                claiming("lone", "lone"),
                contributions -> contributions.alias("single", "", "lone"),
                contributions -> contributions.capability("single", String.class, Subtarget::processor)));
        List<Object> before = answers(providers);
        Collections.shuffle(providers, random);
        assertThat(answers(providers)).isEqualTo(before);
    }

    private static List<Object> answers(List<TargetProvider> providers) {
        var registry = TargetRegistry.of(providers.toArray(new TargetProvider[0]));
        List<Object> answers = new ArrayList<>(registry.problems());
        for (Target target : registry.targets()) {
            answers.add(List.of(target.name(), target.provider(), target.capabilities()));
            for (String march : List.of("", target.name())) {
                Lookup lookup = registry.lookupTarget(march, Triple.parse(target.name()));
                answers.add(lookup instanceof Lookup.Failure failure ? failure.message() : lookup.toString());
            }
        }
        return answers;
    }
}
