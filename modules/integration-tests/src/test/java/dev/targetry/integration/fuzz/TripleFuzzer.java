package dev.targetry.integration.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.targetry.registry.TargetException;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.triple.InvalidTripleException;
import dev.targetry.triple.Triple;
import java.util.List;

/** Reads two triples, separated by a space, and asks everything about them. */
public final class TripleFuzzer {
    private static final TargetRegistry REGISTRY = TargetRegistry.load();

    private TripleFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        String[] words = new String(bytes, UTF_8).split(" ", 2);
        String second = words[words.length - 1];
        Triple other = Triple.parse(second);
        for (Triple triple : List.of(Triple.parse(words[0]), Triple.normalize(words[0]))) {
            triple.osVersion();
            triple.environmentVersion();
            triple.dataLayout(second);
            triple.variant32().bigEndianVariant().pointerWidth();
            triple.variant64().littleEndianVariant().dataLayout();
            triple.withArch(other.arch()).withOsName(second).withObjectFormat(other.objectFormat());
            triple.isSameTarget(other);
            triple.isCompatibleWith(other);
            triple.merge(other);
            try {
                REGISTRY.lookupTarget(triple).orElseThrow().configure(words.length == 1 ? "" : second);
            } catch (TargetException expected) {
                // Any other exception is a finding.
            }
        }
        try {
            Triple.parseStrict(words[0]);
        } catch (InvalidTripleException expected) {
            // Any other exception is a finding.
        }
    }
}
