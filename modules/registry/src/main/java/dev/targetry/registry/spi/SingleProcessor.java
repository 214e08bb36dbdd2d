package dev.targetry.registry.spi;

import dev.targetry.registry.SubtargetRequest;
import dev.targetry.registry.TargetException;
import dev.targetry.triple.Triple;
import java.util.Collection;
import java.util.List;

/** Configures a target that offers no choice. */
record SingleProcessor(String processor) implements Configurator {
    private record Chosen(String processorName, List<String> features, boolean isDefaultProcessor)
            implements Configuration {}

    @Override
    public Configuration configure(Triple triple, SubtargetRequest request) {
        if (!request.cpu().isEmpty() && !request.cpu().equals(processor)) {
            throw new TargetException("processor '" + request.cpu() + "': unknown for '" + triple + "'; use '"
                    + processor + "' or name none");
        }
        refuse("features", request.features(), triple);
        refuse("options", request.options().keySet(), triple);
        return new Chosen(processor, List.of(), request.cpu().isEmpty());
    }

    private static void refuse(String what, Collection<String> given, Triple triple) {
        if (!given.isEmpty()) {
            throw new TargetException(
                    what + " '" + String.join(",", given) + "': '" + triple + "' has none; leave them out");
        }
    }
}
