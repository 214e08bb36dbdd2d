package dev.targetry.amdgpu.codegen.metadata;

import dev.targetry.amdgpu.abi.MessagePackWriter;
import java.util.List;

/** A value of a metadata document. */
public sealed interface Node permits Scalar, Node.Sequence, Mapping {
    /** Appends this value to {@code out}. */
    void write(MessagePackWriter out);

    /** Returns the document that this value is the root of. */
    default byte[] toMessagePack() {
        MessagePackWriter out = new MessagePackWriter();
        write(out);
        return out.toByteArray();
    }

    /** Values in order. */
    record Sequence(List<Node> items) implements Node {
        /** A sequence of integers. */
        public static Sequence of(int... numbers) {
            Node[] items = new Node[numbers.length];
            for (int i = 0; i < items.length; i++) {
                items[i] = Scalar.of(numbers[i]);
            }
            return new Sequence(List.of(items));
        }

        @Override
        public void write(MessagePackWriter out) {
            out.writeArraySize(items.size());
            for (Node item : items) {
                item.write(out);
            }
        }
    }
}
