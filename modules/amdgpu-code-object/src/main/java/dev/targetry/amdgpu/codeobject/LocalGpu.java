package dev.targetry.amdgpu.codeobject;

import dev.targetry.amdgpu.FeatureSetting;
import dev.targetry.amdgpu.IsaVersion;
import dev.targetry.amdgpu.Processor;
import dev.targetry.amdgpu.TargetFeature;
import dev.targetry.amdgpu.TargetId;
import dev.targetry.registry.TargetException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A GPU of this machine, as the ROCm runtime would see it.
 *
 * @param node its number in the kernel driver's topology
 * @param hardware the version of its instruction set
 * @param effective the version that the runtime takes it for, which {@code HSA_OVERRIDE_GFX_VERSION} can change
 * @param targetId that processor with its modes, or none if it is unknown. The topology does not tell the xnack mode,
 *     so that is open unless {@code HSA_XNACK} is set.
 */
public record LocalGpu(int node, IsaVersion hardware, IsaVersion effective, Optional<TargetId> targetId) {
    /** Where Linux describes the GPUs that ROCm can use. */
    public static final String TOPOLOGY = "/sys/class/kfd/kfd/topology";

    private static final String OVERRIDE = "HSA_OVERRIDE_GFX_VERSION";
    private static final long SRAMECC_CAPABILITY = 1 << 26;
    private static final Pattern VERSION = Pattern.compile("([0-9]{1,3})\\.([0-9]{1,3})\\.([0-9]{1,3})");
    private static final Pattern PROPERTY = Pattern.compile("(\\w+)[ \t]+([0-9]{1,18})\\b");

    /**
     * Finds this machine's GPUs under this process's environment.
     *
     * @return the GPUs in order of node; none if there is no AMD GPU driver
     * @throws IOException if the topology cannot be listed
     * @throws TargetException if an override is malformed
     */
    public static List<LocalGpu> find() throws IOException {
        return find(Path.of(TOPOLOGY), System.getenv());
    }

    /**
     * Finds the GPUs of a topology, such as a copy from another machine.
     *
     * @param topology the folder that holds {@code nodes}
     * @param environment the variables to honour: {@code HSA_OVERRIDE_GFX_VERSION}, the same with {@code _<node>},
     *     {@code HSA_XNACK} and {@code HSA_ENABLE_SRAMECC}
     * @return the GPUs in order of node
     * @throws IOException if the topology cannot be listed
     * @throws TargetException if an override is malformed
     */
    public static List<LocalGpu> find(Path topology, Map<String, String> environment) throws IOException {
        List<LocalGpu> gpus = new ArrayList<>();
        for (Map.Entry<Integer, Path> node : nodes(topology.resolve("nodes")).entrySet()) {
            Map<String, Long> properties = properties(node.getValue().resolve("properties"));
            int version = properties.getOrDefault("gfx_target_version", 0L).intValue();
            if (version != 0) {
                IsaVersion hardware = IsaVersion.fromGfxTargetVersion(version);
                IsaVersion effective = override(node.getKey(), environment).orElse(hardware);
                boolean sramecc = (properties.getOrDefault("capability", 0L) & SRAMECC_CAPABILITY) != 0;
                Optional<TargetId> id = Processor.fromIsaVersion(effective)
                        .map(processor -> withModes(processor, sramecc, environment));
                gpus.add(new LocalGpu(node.getKey(), hardware, effective, id));
            }
        }
        return List.copyOf(gpus);
    }

    /** Returns a sentence that says which GPU this is, and whether an override disguises it. */
    public String description() {
        String found = "Node " + node + " is a " + hardware.processorName();
        return hardware.equals(effective)
                ? found + "."
                : found + ", which " + OVERRIDE + " makes the runtime take for a " + effective.processorName()
                        + "; nothing checks that the two are alike.";
    }

    private static SortedMap<Integer, Path> nodes(Path folder) throws IOException {
        SortedMap<Integer, Path> nodes = new TreeMap<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
                for (Path entry : entries) {
                    String name = entry.getFileName().toString();
                    if (name.matches("[0-9]{1,9}")) {
                        nodes.put(Integer.valueOf(name), entry);
                    }
                }
            }
        }
        return nodes;
    }

    private static Map<String, Long> properties(Path file) {
        Map<String, Long> properties = new HashMap<>();
        try {
            Matcher line = PROPERTY.matcher(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
            while (line.find()) {
                properties.put(line.group(1), Long.valueOf(line.group(2)));
            }
            return properties;
        } catch (IOException hidden) {
            // A container lists the GPUs that it was not given, and refuses to describe them. The runtime skips those.
            return Map.of();
        }
    }

    private static Optional<IsaVersion> override(int node, Map<String, String> environment) {
        String variable = environment.containsKey(OVERRIDE + "_" + node) ? OVERRIDE + "_" + node : OVERRIDE;
        String value = environment.get(variable);
        if (value == null) {
            return Optional.empty();
        }
        Matcher numbers = VERSION.matcher(value);
        if (numbers.matches()) {
            IsaVersion version = new IsaVersion(
                    Integer.parseInt(numbers.group(1)),
                    Integer.parseInt(numbers.group(2)),
                    Integer.parseInt(numbers.group(3)));
            if (version.major() <= 63 && version.minor() <= 255 && version.stepping() <= 255) {
                return Optional.of(version);
            }
        }
        throw new TargetException(variable + "='" + value + "': the runtime refuses this; unset it, or write three"
                + " decimal numbers, such as 10.3.0 for gfx1030 or 9.0.10 for gfx90a");
    }

    private static TargetId withModes(Processor processor, boolean reportsSramecc, Map<String, String> environment) {
        TargetId id = TargetId.of(processor);
        if (processor.supports(TargetFeature.SRAMECC)) {
            FeatureSetting reported = reportsSramecc ? FeatureSetting.ON : FeatureSetting.OFF;
            id = id.with(TargetFeature.SRAMECC, setting(environment.getOrDefault("HSA_ENABLE_SRAMECC", ""), reported));
        }
        if (processor.supports(TargetFeature.XNACK)) {
            id = id.with(TargetFeature.XNACK, setting(environment.getOrDefault("HSA_XNACK", ""), FeatureSetting.ANY));
        }
        return id;
    }

    private static FeatureSetting setting(String variable, FeatureSetting otherwise) {
        return switch (variable) {
            case "0" -> FeatureSetting.OFF;
            case "1" -> FeatureSetting.ON;
            default -> otherwise;
        };
    }
}
