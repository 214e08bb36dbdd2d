package dev.targetry.amdgpu.codegen.metadata;

import dev.targetry.amdgpu.codegen.metadata.Mapping.Entry;
import dev.targetry.amdgpu.codegen.metadata.Node.Sequence;
import dev.targetry.codegen.spi.Tokens.RawText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads {@code .amdgpu_pal_metadata}. Its first pipeline always has a table of registers, keyed by number. */
public final class PalMetadata {
    private static final String PIPELINES = "amdpal.pipelines";
    private static final String REGISTERS = ".registers";

    private PalMetadata() {}

    /** Returns the document, with keys such as {@code '0x2e12 (COMPUTE_PGM_RSRC1)'} reduced to their numbers. */
    public static Node read(RawText source) {
        Mapping root = YamlReader.read(source);
        List<Node> pipelines = new ArrayList<>(part(root.get(PIPELINES), new Sequence(List.of()), PIPELINES, source)
                .items());
        Mapping first = part(pipelines.isEmpty() ? null : pipelines.remove(0), new Mapping(), PIPELINES, source);
        Mapping registers = new Mapping();
        for (Entry entry :
                part(first.get(REGISTERS), new Mapping(), REGISTERS, source).entries()) {
            Scalar key = entry.key();
            if (key.kind() == Scalar.Kind.STRING) {
                key = Scalar.parseInteger(key.text().split(" ", 2)[0]);
            }
            if (key == null || !registers.put(new Entry(key, entry.value(), entry.line(), entry.column()))) {
                throw source.location(entry.line(), entry.column())
                        .error("invalid PAL metadata: a register's key must start with a number that no other has");
            }
        }
        pipelines.add(0, first.put(REGISTERS, registers));
        return root.put(PIPELINES, new Sequence(pipelines));
    }

    /** Returns {@code value} if it is of the same kind as {@code empty}, which stands in for a missing one. */
    @SuppressWarnings("unchecked")
    private static <T extends Node> T part(@Nullable Node value, T empty, String key, RawText source) {
        if (empty.getClass().isInstance(value)) {
            return (T) Objects.requireNonNull(value);
        }
        if (value == null
                || (value instanceof Sequence sequence && sequence.items().isEmpty())) {
            return empty;
        }
        throw source.location(0, 0).error("invalid PAL metadata: " + key + " holds the wrong kind of value");
    }
}
