package dev.targetry.integration.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.targetry.amdgpu.BfdArchitecture;
import dev.targetry.amdgpu.EntryId;
import dev.targetry.amdgpu.GpuNames;
import dev.targetry.amdgpu.IsaName;
import dev.targetry.amdgpu.TargetId;
import dev.targetry.amdgpu.TargetMacros;
import dev.targetry.registry.TargetException;
import java.util.List;
import java.util.function.Consumer;

/** Gives a text to every reader of GPU names. What they accept must also be read back as they print it. */
public final class GpuNameFuzzer {
    private static final List<Consumer<String>> READERS = List.of(
            text -> GpuNames.parseList(text).forEach(GpuNameFuzzer::readBack),
            text -> readBack(TargetId.parse(text)),
            text -> readBack(IsaName.parse(text).targetId()),
            text -> EntryId.parse(text).targetId().ifPresent(GpuNameFuzzer::readBack),
            text -> BfdArchitecture.scan(text).ifPresent(machine -> readBack(TargetId.of(machine.processor()))),
            text -> TargetMacros.forFlags(List.of(text.split(" ", -1))).definitions());

    private GpuNameFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        for (Consumer<String> reader : READERS) {
            try {
                reader.accept(text);
            } catch (TargetException expected) {
                // Any other exception is a finding.
            }
        }
    }

    private static void readBack(TargetId id) {
        try {
            if (!GpuNames.parseOne(id.toString()).equals(id)) {
                throw new AssertionError(id + " is read back as another GPU");
            }
        } catch (TargetException e) {
            throw new AssertionError(id + " is not read back", e);
        }
    }
}
