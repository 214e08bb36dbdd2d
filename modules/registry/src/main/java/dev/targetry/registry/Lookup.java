package dev.targetry.registry;

import static java.util.stream.Collectors.joining;

import dev.targetry.triple.Arch;
import dev.targetry.triple.Triple;
import dev.targetry.triple.text.Spelling;
import java.util.List;

/** The answer to {@link TargetRegistry#lookupTarget}: a target, or the reason why there is none. */
public sealed interface Lookup {
    /**
     * Returns the target that was found, with its triple.
     *
     * @throws TargetException with the {@linkplain Failure#message message} of the failure
     */
    Found orElseThrow();

    /**
     * Exactly one target fits.
     *
     * @param target the target
     * @param triple the triple to go on with; a lookup by name puts that target's architecture into it
     */
    record Found(Target target, Triple triple) implements Lookup {
        @Override
        public Found orElseThrow() {
            return this;
        }

        /**
         * Settles on the processor that the triple implies, or else on the target's default.
         *
         * @throws TargetException if the target refuses the triple
         */
        public Subtarget configure() {
            return configure("");
        }

        /**
         * Settles on a processor, written as for {@code -mcpu}.
         *
         * @throws TargetException if it is unknown or contradicts the triple
         */
        public Subtarget configure(String cpu) {
            return configure(SubtargetRequest.of(cpu));
        }

        /**
         * Settles on a processor, features and options.
         *
         * @throws TargetException if any of them is unknown, or they contradict each other or the triple
         */
        public Subtarget configure(SubtargetRequest request) {
            return new Subtarget(target, triple, request);
        }
    }

    /** A lookup that found no single target. */
    sealed interface Failure extends Lookup {
        /** Returns LLVM's words for this case, followed by what to do. */
        String message();

        @Override
        default Found orElseThrow() {
            throw new TargetException(message());
        }
    }

    /** The registry is empty. */
    record NoTargets() implements Failure {
        @Override
        public String message() {
            return "Unable to find target for this triple (no targets are registered); " + addBackend();
        }
    }

    /**
     * No target has this name.
     *
     * @param name the name as it was given
     * @param installed the names that there are
     */
    record UnknownName(String name, List<String> installed) implements Failure {
        /** Copies the list. */
        public UnknownName {
            installed = List.copyOf(installed);
        }

        /** Returns the installed names that were probably meant. */
        public List<String> suggestions() {
            return Spelling.nearest(name, installed);
        }

        @Override
        public String message() {
            String advice = Arch.forTargetName(name).isPresent() || installed.isEmpty()
                    ? "No backend for " + name + " is installed; " + addBackend() + ". "
                    : didYouMean(suggestions());
            return "invalid target '" + name + "'. " + advice + listing(installed);
        }
    }

    /**
     * No target claims this triple.
     *
     * @param triple the triple
     * @param installed the names of the targets that there are
     */
    record NoMatch(Triple triple, List<String> installed) implements Failure {
        /** Copies the list. */
        public NoMatch {
            installed = List.copyOf(installed);
        }

        @Override
        public String message() {
            return "No available targets are compatible with triple \"" + triple + "\": " + cause()
                    + listing(installed);
        }

        private String cause() {
            if (triple.arch() != Arch.UNKNOWN) {
                return "no backend for " + triple.archName() + " is installed; " + addBackend() + ". ";
            }
            Triple normal = Triple.normalize(triple.toString());
            if (normal.arch() != Arch.UNKNOWN) {
                return "the architecture must come first; normalize it to \"" + normal + "\". ";
            }
            return "the architecture '" + triple.archName() + "' is unknown. "
                    + didYouMean(Spelling.nearest(triple.archName(), installed));
        }
    }

    /**
     * Several targets claim the triple, or several providers the name.
     *
     * @param candidates at least two, sorted by name and provider
     */
    record Ambiguous(List<Target> candidates) implements Failure {
        /** Copies the list. */
        public Ambiguous {
            candidates = List.copyOf(candidates);
        }

        @Override
        public String message() {
            boolean namesDiffer =
                    candidates.stream().map(Target::name).distinct().count() == candidates.size();
            return "Cannot choose between targets "
                    + candidates.stream().map(each -> '"' + each.name() + '"').collect(joining(" and "))
                    + ", from " + candidates.stream().map(Target::provider).collect(joining(" and "))
                    + (namesDiffer ? "; name one with -march, or remove the other's jar" : "; remove one of the jars");
        }
    }

    private static String addBackend() {
        return "add a backend's jar to the class path, the module path or the plugins";
    }

    private static String didYouMean(List<String> names) {
        return names.isEmpty() ? "" : "Did you mean '" + String.join("' or '", names) + "'? ";
    }

    private static String listing(List<String> installed) {
        return "Installed: " + (installed.isEmpty() ? "none" : String.join(", ", installed));
    }
}
