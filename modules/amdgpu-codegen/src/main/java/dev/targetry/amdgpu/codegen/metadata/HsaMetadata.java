package dev.targetry.amdgpu.codegen.metadata;

import dev.targetry.amdgpu.codegen.metadata.Mapping.Entry;
import dev.targetry.amdgpu.codegen.metadata.Node.Sequence;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.spi.Tokens.RawText;
import dev.targetry.triple.text.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads {@code .amdgpu_metadata} and checks the keys that LLVM checks (User Guide for AMDGPU Backend, "Code Object V3
 * Metadata" and its successors). Other keys pass as they are.
 */
public final class HsaMetadata {
    private static final int ANY_LENGTH = -1;

    private static final Fields ARGUMENT = new Fields()
            .required(Simple.INTEGER, ".size .offset")
            .required(OneOf.words("""
                            by_value global_buffer dynamic_shared_pointer sampler image pipe queue \
                            hidden_block_count_x hidden_block_count_y hidden_block_count_z \
                            hidden_group_size_x hidden_group_size_y hidden_group_size_z \
                            hidden_remainder_x hidden_remainder_y hidden_remainder_z \
                            hidden_global_offset_x hidden_global_offset_y hidden_global_offset_z \
                            hidden_grid_dims hidden_none hidden_printf_buffer hidden_hostcall_buffer hidden_heap_v1 \
                            hidden_default_queue hidden_completion_action hidden_multigrid_sync_arg \
                            hidden_dynamic_lds_size hidden_private_base hidden_shared_base hidden_queue_ptr"""), ".value_kind")
            .optional(Simple.STRING, ".name .type_name")
            .optional(Simple.INTEGER, ".pointee_align")
            .optional(Simple.BOOLEAN, ".is_const .is_restrict .is_volatile .is_pipe")
            .optional(OneOf.words("private global constant local generic region"), ".address_space")
            .optional(OneOf.words("read_only write_only read_write"), ".access .actual_access");

    private static final Fields KERNEL = new Fields()
            .required(Simple.STRING, ".name .symbol")
            .required(Simple.INTEGER, ".kernarg_segment_size .kernarg_segment_align .max_flat_workgroup_size")
            .required(Simple.INTEGER, ".group_segment_fixed_size .private_segment_fixed_size")
            .required(Simple.INTEGER, ".wavefront_size .sgpr_count .vgpr_count")
            .optional(Simple.STRING, ".vec_type_hint .device_enqueue_symbol")
            .optional(Simple.INTEGER, ".sgpr_spill_count .vgpr_spill_count")
            .optional(Simple.INTEGER, ".workgroup_processor_mode .uniform_work_group_size")
            .optional(Simple.BOOLEAN, ".uses_dynamic_stack")
            .optional(new OneOf(List.of("OpenCL C", "OpenCL C++", "HCC", "HIP", "OpenMP", "Assembler")), ".language")
            .optional(new ListOf(Simple.INTEGER, 2), ".language_version")
            .optional(new ListOf(Simple.INTEGER, 3), ".reqd_workgroup_size .workgroup_size_hint .cluster_dims")
            .optional(new ListOf(ARGUMENT, ANY_LENGTH), ".args");

    private static final Fields DOCUMENT = new Fields()
            .required(new ListOf(Simple.INTEGER, 2), "amdhsa.version")
            .required(new ListOf(KERNEL, ANY_LENGTH), "amdhsa.kernels")
            .optional(new ListOf(Simple.STRING, ANY_LENGTH), "amdhsa.printf");

    private HsaMetadata() {}

    /** Returns the checked document. */
    public static Node read(RawText source) {
        Mapping root = YamlReader.read(source);
        return DOCUMENT.check(root, new Entry(Scalar.of("the document"), root, 0, 0), source);
    }

    private static AssemblyException error(Entry at, RawText source, String cause) {
        return source.location(at.line(), at.column()).error("invalid HSA metadata: " + cause);
    }

    private static AssemblyException needs(Entry at, RawText source, String what) {
        return error(at, source, at.key().text() + " needs " + what);
    }

    private interface Shape {
        /** Returns {@code value}, found under {@code at}, with strings converted where the shape wants another type. */
        Node check(Node value, Entry at, RawText source);
    }

    private enum Simple implements Shape {
        STRING("a string; write !str before one that looks like a number"),
        INTEGER("an integer"),
        BOOLEAN("true or false");

        private final String description;

        Simple(String description) {
            this.description = description;
        }

        @Override
        public Scalar check(Node value, Entry at, RawText source) {
            if (value instanceof Scalar written) {
                boolean isString = written.kind() == Scalar.Kind.STRING;
                Scalar scalar = isString && this != STRING ? Scalar.infer(written.text()) : written;
                if (this == STRING
                        ? isString
                        : this == INTEGER ? scalar.isInteger() : scalar.kind() == Scalar.Kind.BOOLEAN) {
                    return scalar;
                }
            }
            throw needs(at, source, description);
        }
    }

    private record OneOf(List<String> choices) implements Shape {
        static OneOf words(String words) {
            return new OneOf(List.of(words.split(" ")));
        }

        @Override
        public Node check(Node value, Entry at, RawText source) {
            String text = value instanceof Scalar scalar ? scalar.text() : "";
            if (choices.contains(text)) {
                return value;
            }
            List<String> near = Spelling.nearest(text, choices);
            throw needs(
                    at,
                    source,
                    "one of its known values, such as " + String.join(", ", near.isEmpty() ? choices : near));
        }
    }

    private record ListOf(Shape item, int length) implements Shape {
        @Override
        public Node check(Node value, Entry at, RawText source) {
            if (!(value instanceof Sequence sequence)
                    || (length != ANY_LENGTH && sequence.items().size() != length)) {
                throw needs(at, source, length == ANY_LENGTH ? "a list" : "a list of " + length + " integers");
            }
            List<Node> checked = new ArrayList<>(sequence.items().size());
            for (Node node : sequence.items()) {
                checked.add(item.check(node, at, source));
            }
            return new Sequence(checked);
        }
    }

    private static final class Fields implements Shape {
        private record Field(Shape shape, boolean required) {}

        private final Map<String, Field> fields = new HashMap<>();
        private final List<String> required = new ArrayList<>();

        Fields required(Shape shape, String keys) {
            required.addAll(List.of(keys.split(" ")));
            return add(new Field(shape, true), keys);
        }

        Fields optional(Shape shape, String keys) {
            return add(new Field(shape, false), keys);
        }

        private Fields add(Field field, String keys) {
            for (String key : List.of(keys.split(" "))) {
                fields.put(key, field);
            }
            return this;
        }

        @Override
        public Node check(Node value, Entry at, RawText source) {
            if (!(value instanceof Mapping mapping)) {
                throw needs(at, source, "items of 'key: value' lines");
            }
            int requiredFound = 0;
            for (Entry entry : mapping.entries()) {
                Field field = fields.get(entry.key().text());
                if (field != null) {
                    requiredFound += field.required ? 1 : 0;
                    Node checked = field.shape.check(entry.value(), entry, source);
                    if (checked != entry.value()) {
                        mapping.put(entry.with(checked));
                    }
                }
            }
            if (requiredFound < required.size()) {
                List<String> missing = required.stream()
                        .filter(key -> mapping.get(key) == null)
                        .toList();
                Entry first = mapping.entries().stream().findFirst().orElse(at);
                throw error(first, source, "required keys are missing: " + String.join(", ", missing));
            }
            return mapping;
        }
    }
}
