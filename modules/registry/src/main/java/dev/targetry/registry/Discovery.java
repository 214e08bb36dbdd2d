package dev.targetry.registry;

import dev.targetry.registry.spi.TargetProvider;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Asks each provider for its declarations, so that one that fails costs only its own. */
final class Discovery {
    /** A service loader may fail for ever, for example when it cannot list its resources. */
    private static final int MAX_FAILURES = 1000;

    private final List<Declarations> declarations = new ArrayList<>();
    private final Set<String> problems = new HashSet<>();

    Discovery(Iterable<TargetProvider> providers) {
        Iterator<TargetProvider> remaining = providers.iterator();
        for (int failures = 0; failures < MAX_FAILURES; failures++) {
            try {
                while (remaining.hasNext()) {
                    ask(remaining.next());
                }
                return;
            } catch (ServiceConfigurationError e) {
                report(String.valueOf(e.getMessage()), e.getCause() == null ? "" : ": " + e.getCause(), e);
            }
        }
    }

    static Discovery through(ClassLoader loader) {
        return new Discovery(ServiceLoader.load(TargetProvider.class, new Blaming(loader)));
    }

    List<Declarations> declarations() {
        return declarations;
    }

    Set<String> problems() {
        return problems;
    }

    private void ask(TargetProvider provider) {
        var declared = new Declarations(provider.getClass().getName());
        try {
            provider.contribute(declared);
            declarations.add(declared);
        } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
            report("Provider " + declared.provider + " failed", ": " + e, e);
        }
    }

    private void report(String what, String cause, Throwable failure) {
        LoggerFactory.getLogger(Discovery.class).debug("{}", what, failure);
        problems.add(what + cause + "; it is left out, so update or remove its jar");
    }

    /** Names the provider whose class cannot be linked, which {@link ServiceLoader} of Java 17 does not. */
    private static final class Blaming extends ClassLoader {
        Blaming(ClassLoader parent) {
            super(parent);
        }

        @Override
        public Class<?> loadClass(String name) throws ClassNotFoundException {
            try {
                return super.loadClass(name);
            } catch (LinkageError e) {
                throw new ServiceConfigurationError("Provider " + name + " could not be loaded", e);
            }
        }
    }
}
