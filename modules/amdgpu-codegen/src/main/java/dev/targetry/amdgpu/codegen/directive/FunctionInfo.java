package dev.targetry.amdgpu.codegen.directive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.targetry.amdgpu.codegen.kernel.BitField;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.spi.Directive;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.codegen.spi.Tokens;
import dev.targetry.elf.Elf;
import dev.targetry.objectwriter.ByteSink;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * {@code .amdgpu_info}: each function's resources and callees, from which a linker can work out a kernel's. They go in
 * the section {@code .amdgpu.info} as records of a tag, a length and a value.
 */
final class FunctionInfo implements Directive {
    private static final long SHF_EXCLUDE = 0x8000_0000L;
    private static final int KNOWN_FLAGS = 0b111;
    private static final int NO_STRING = -1;

    /** The records. The directive of each is its name after {@code .amdgpu_}. */
    private enum Tag {
        INFO(1),
        FLAGS(2),
        NUM_SGPR(3),
        NUM_VGPR(4),
        NUM_AGPR(5),
        PRIVATE_SEGMENT_SIZE(6),
        USE(7),
        CALL(8),
        INDIRECT_CALL(9),
        TYPEID(10);

        final String directive = ".amdgpu_".concat(name().toLowerCase(Locale.ROOT));
        final int number;

        Tag(int number) {
            this.number = number;
        }
    }

    private final Emitter out;

    /** By record, then by function: numbers, labels or strings. */
    private final Map<Tag, Map<Label, List<Object>>> records = new EnumMap<>(Tag.class);

    private final Map<String, Integer> stringOffsets = new HashMap<>();
    private final ByteSink strings = new ByteSink().put8(0);
    private boolean used;

    FunctionInfo(Emitter out) {
        this.out = out;
    }

    @Override
    public void parse(Tokens in) {
        if (!used) {
            used = true;
            out.atEnd(this::emit);
        }
        Label function = in.readSymbol();
        Map<Tag, Long> resources = new EnumMap<>(Tag.class);
        Blocks.read(in, out, ".end_amdgpu_info", name -> {
            Tag tag = tagOf(name.text());
            switch (tag) {
                case USE, CALL -> valuesOf(tag, function).add(in.readSymbol());
                case INDIRECT_CALL, TYPEID -> valuesOf(tag, function).add(in.readString());
                default -> resources.put(tag, BitField.checked(name.text(), in.readAbsolute(), 0xffff_ffffL));
            }
        });
        if (!resources.isEmpty()) {
            addResources(function, resources);
        }
    }

    private void addResources(Label function, Map<Tag, Long> resources) {
        if (!valuesOf(Tag.FLAGS, function).isEmpty()) {
            throw new AssemblyException("an earlier .amdgpu_info gave the resources of " + function.name());
        }
        for (Tag tag : List.of(Tag.FLAGS, Tag.NUM_SGPR, Tag.NUM_VGPR, Tag.NUM_AGPR, Tag.PRIVATE_SEGMENT_SIZE)) {
            long value = resources.getOrDefault(tag, 0L);
            if (tag != Tag.NUM_AGPR || value != 0) {
                valuesOf(tag, function).add(Expression.of(tag == Tag.FLAGS ? value & KNOWN_FLAGS : value));
            }
        }
    }

    private static Tag tagOf(String directive) {
        for (Tag tag : Tag.values()) {
            if (tag != Tag.INFO && tag.directive.equals(directive)) {
                return tag;
            }
        }
        throw new AssemblyException("unknown .amdgpu_info directive " + directive);
    }

    private List<Object> valuesOf(Tag tag, Label function) {
        return byFunction(tag).computeIfAbsent(function, unused -> new ArrayList<>());
    }

    private Map<Label, List<Object>> byFunction(Tag tag) {
        return records.computeIfAbsent(tag, unused -> new LinkedHashMap<>());
    }

    private void emit() {
        Set<Label> functions = new LinkedHashSet<>();
        for (Tag tag : List.of(Tag.FLAGS, Tag.TYPEID, Tag.USE, Tag.CALL, Tag.INDIRECT_CALL)) {
            functions.addAll(byFunction(tag).keySet());
        }
        out.pushSection().section(".amdgpu.info", Elf.SHT_PROGBITS, SHF_EXCLUDE);
        for (Label function : functions) {
            emit(Tag.INFO, function);
            for (Tag tag : Tag.values()) {
                for (Object value : byFunction(tag).getOrDefault(function, List.of())) {
                    emit(tag, value instanceof String text ? Expression.of(offsetOf(text)) : (Expression) value);
                }
            }
        }
        if (!stringOffsets.isEmpty()) {
            out.section(".amdgpu.strtab", Elf.SHT_STRTAB, SHF_EXCLUDE).bytes(strings.toByteArray());
        }
        out.popSection();
    }

    private void emit(Tag tag, Expression value) {
        int size = value instanceof Label ? Long.BYTES : Integer.BYTES;
        out.emit(tag.number, 1);
        out.emit(size, 1);
        out.value(value, size);
    }

    private int offsetOf(String text) {
        if (text.isEmpty()) {
            return NO_STRING;
        }
        if (stringOffsets.putIfAbsent(text, strings.size()) == null) {
            strings.put(text.getBytes(UTF_8)).put8(0);
        }
        return stringOffsets.getOrDefault(text, NO_STRING);
    }
}
