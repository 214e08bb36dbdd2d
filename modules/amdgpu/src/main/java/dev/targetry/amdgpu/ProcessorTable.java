package dev.targetry.amdgpu;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Loads and indexes processors.tsv, when the first processor is asked for. */
final class ProcessorTable {
    static final List<Processor> ALL = load();

    private static final Map<String, Processor> BY_NAME = new HashMap<>();
    private static final Map<String, Processor> BY_SUBARCH = new HashMap<>();
    private static final Map<Integer, Processor> BY_MACH = new HashMap<>();

    static {
        for (Processor processor : ALL) {
            BY_NAME.put(processor.name(), processor);
            BY_MACH.put(processor.mach(), processor);
            for (String alias : processor.aliases()) {
                BY_NAME.put(alias, processor);
            }
            if (processor.subarch().isPresent()) {
                BY_SUBARCH.put(processor.subarch().get(), processor);
            }
        }
        // LLVM takes these two, but lists them nowhere.
        BY_NAME.put("generic", BY_NAME.get("gfx600"));
        BY_NAME.put("generic-hsa", BY_NAME.get("gfx700"));
    }

    private ProcessorTable() {}

    private static List<Processor> load() {
        List<Processor> processors = new ArrayList<>();
        for (String[] row : Table.rows("processors.tsv")) {
            processors.add(new Processor(row));
        }
        return List.copyOf(processors);
    }

    static @Nullable Processor named(String name) {
        return BY_NAME.get(name);
    }

    static @Nullable Processor numbered(int mach) {
        return BY_MACH.get(mach);
    }

    static @Nullable Processor withSubarch(String subarch) {
        return BY_SUBARCH.get(subarch);
    }

    /** Returns the names and aliases that are worth suggesting. */
    static List<String> listedNames() {
        List<String> names = new ArrayList<>();
        for (Processor processor : ALL) {
            if (!processor.isRetired()) {
                names.add(processor.name());
                names.addAll(processor.aliases());
            }
        }
        return names;
    }
}
