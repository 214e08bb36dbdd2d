package dev.targetry.registry;

import dev.targetry.registry.spi.TargetProvider;
import dev.targetry.triple.Arch;
import dev.targetry.triple.SubArch;
import dev.targetry.triple.Triple;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.TreeSet;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The installed targets, found by triple or by name.
 *
 * <pre>{@code
 * TargetRegistry registry = TargetRegistry.load();
 * Subtarget gpu = registry.lookupTarget(Triple.parse("amdgcn-amd-amdhsa")).orElseThrow().configure("gfx90a");
 * }</pre>
 *
 * <p>A registry is immutable and thread-safe: load one and keep it. The order in which providers are found never
 * changes an answer, and a broken one becomes one of the {@link #problems} while the rest work.
 */
public final class TargetRegistry {
    private static final Logger LOG = LoggerFactory.getLogger(TargetRegistry.class);

    private final List<Target> targets;
    private final List<String> names;
    private final List<ProviderProblem> problems;

    private TargetRegistry(Discovery discovery) {
        var join = new Join(discovery.declarations());
        targets = join.targets();

        var sortedNames = new TreeSet<String>();
        for (Target target : targets) {
            LOG.debug("{} registered {}", target.provider(), target);
            sortedNames.add(target.name());
        }
        names = List.copyOf(sortedNames);

        var messages = new TreeSet<>(discovery.problems());
        messages.addAll(join.problems());
        var found = new ArrayList<ProviderProblem>();
        for (String message : messages) {
            LOG.warn("{}", message);
            found.add(new ProviderProblem(message));
        }
        problems = List.copyOf(found);
    }

    /** Discovers the providers on the module path and the class path, through the thread's context class loader. */
    public static TargetRegistry load() {
        return load(Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(), TargetRegistry.class.getClassLoader()));
    }

    /** Discovers the providers that a class loader and its parents can see. */
    public static TargetRegistry load(ClassLoader loader) {
        return new TargetRegistry(Discovery.through(loader));
    }

    /** Discovers the providers in a module layer and its parents. */
    public static TargetRegistry load(ModuleLayer layer) {
        return new TargetRegistry(new Discovery(ServiceLoader.load(layer, TargetProvider.class)));
    }

    /** Makes a registry of exactly these providers, with no discovery. */
    public static TargetRegistry of(TargetProvider... providers) {
        return new TargetRegistry(new Discovery(List.of(providers)));
    }

    /** Returns every target and alias, sorted by name. */
    public List<Target> targets() {
        return targets;
    }

    /** Returns what went wrong in loading, sorted; empty when all is well. */
    public List<ProviderProblem> problems() {
        return problems;
    }

    /** Finds the one target that claims a triple. It is taken as written: {@link Triple#normalize} users' text first. */
    public Lookup lookupTarget(Triple triple) {
        Objects.requireNonNull(triple, "triple");
        Target found = null;
        for (int i = 0; i < targets.size(); i++) {
            Target target = targets.get(i);
            if (target.matches(triple)) {
                if (found != null) {
                    return new Lookup.Ambiguous(targets.stream()
                            .filter(each -> each.matches(triple))
                            .toList());
                }
                found = target;
            }
        }
        if (found == null) {
            return targets.isEmpty() ? new Lookup.NoTargets() : new Lookup.NoMatch(triple, names);
        }
        boolean namesAreUnique = names.size() == targets.size();
        return namesAreUnique ? new Lookup.Found(found, triple) : named(found.name(), triple);
    }

    /**
     * Finds a target by its {@code -march} name, whatever the triple says, or by the triple if the name is empty. The
     * result's triple has the architecture that the name implies; a subarchitecture of it is kept.
     */
    public Lookup lookupTarget(String march, Triple triple) {
        if (march.isEmpty()) {
            return lookupTarget(triple);
        }
        Arch arch = Arch.forTargetName(march).orElse(Arch.UNKNOWN);
        boolean keep = arch == Arch.UNKNOWN || (arch == triple.arch() && triple.subArch() != SubArch.NONE);
        return named(march, keep ? triple : triple.withArch(arch));
    }

    private Lookup named(String name, Triple triple) {
        var holders = new ArrayList<Target>();
        for (Target target : targets) {
            if (target.name().equals(name)) {
                holders.add(target);
            }
        }
        return switch (holders.size()) {
            case 0 -> new Lookup.UnknownName(name, names);
            case 1 -> new Lookup.Found(holders.get(0), triple);
            default -> new Lookup.Ambiguous(holders);
        };
    }
}
