package dev.targetry.triple;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The words after the architecture. A vendor must match whole; an OS or an environment need only start the word. */
final class Vocabulary {
    static final Keywords<Vendor> VENDORS;
    static final Keywords<Os> SYSTEMS;
    static final Keywords<Environment> ENVIRONMENTS;

    /** The formats that a triple can name. "xcoff" comes before "coff", which ends it. */
    static final List<ObjectFormat> FORMATS = List.of(
            ObjectFormat.XCOFF,
            ObjectFormat.COFF,
            ObjectFormat.ELF,
            ObjectFormat.GOFF,
            ObjectFormat.MACHO,
            ObjectFormat.SPIRV,
            ObjectFormat.WASM);

    static {
        Map<String, Vendor> vendors = new HashMap<>();
        for (Vendor vendor : Vendor.values()) {
            for (String spelling : vendor.spellings()) {
                vendors.put(spelling, vendor);
            }
        }
        Map<String, Os> systems = new HashMap<>();
        for (Os os : Os.values()) {
            for (String spelling : os.spellings()) {
                systems.put(spelling, os);
            }
        }
        Map<String, Environment> environments = new HashMap<>();
        for (Environment environment : Environment.values()) {
            environments.put(environment.toString(), environment);
        }
        VENDORS = new Keywords<>(vendors, Vendor.UNKNOWN);
        SYSTEMS = new Keywords<>(systems, Os.UNKNOWN);
        ENVIRONMENTS = new Keywords<>(environments, Environment.UNKNOWN);
    }

    private Vocabulary() {}

    /** The object format that the text ends with, if any. */
    static @Nullable ObjectFormat formatEnding(String text) {
        for (ObjectFormat format : FORMATS) {
            if (text.endsWith(format.toString())) {
                return format;
            }
        }
        return null;
    }
}
