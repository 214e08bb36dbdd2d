package dev.targetry.codegen.text;

import dev.targetry.codegen.program.DraftSymbol;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.spi.Location;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbered labels: {@code 1b} is the last {@code 1:} so far, and {@code 1f} the next. */
final class LocalLabels {
    private record Awaited(DraftSymbol label, Location firstUse) {}

    private final Program program;
    private final Map<Long, DraftSymbol> last = new HashMap<>();
    private final Map<Long, Awaited> next = new LinkedHashMap<>();

    LocalLabels(Program program) {
        this.program = program;
    }

    void bind(long number) {
        Awaited awaited = next.remove(number);
        DraftSymbol label = awaited == null ? program.newLabel() : awaited.label;
        program.bind(label);
        last.put(number, label);
    }

    @Nullable
    DraftSymbol backward(long number) {
        return last.get(number);
    }

    DraftSymbol forward(long number, Location use) {
        Awaited awaited = next.get(number);
        if (awaited == null) {
            awaited = new Awaited(program.newLabel(), use);
            next.put(number, awaited);
        }
        return awaited.label;
    }

    void reportUnbound() {
        for (Map.Entry<Long, Awaited> each : next.entrySet()) {
            program.diagnostics()
                    .error(
                            each.getValue().firstUse,
                            "directional label undefined; no '" + each.getKey() + ":' follows");
        }
    }
}
