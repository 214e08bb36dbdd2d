package dev.targetry.amdgpu.codegen;

import dev.targetry.amdgpu.codegen.metadata.Mapping;
import dev.targetry.amdgpu.codegen.metadata.Node;
import dev.targetry.codegen.AssemblyException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lays out a kernel's arguments as C lays out a structure, and describes them for the runtime. */
final class KernelArguments {
    private static final int MAX_SIZE = 1 << 30;

    private final Map<String, Integer> offsets = new LinkedHashMap<>();
    private final List<Node> descriptions = new ArrayList<>();
    private int size;
    private int alignment = Integer.BYTES;

    /** Appends an argument, and returns its description for the caller to add to. */
    Mapping add(String name, String kind, int bytes, int itsAlignment) {
        if (bytes < 1 || Integer.bitCount(itsAlignment) != 1 || itsAlignment < 0) {
            throw new AssemblyException(
                    "argument '" + name + "': needs a positive size, and a power of two as alignment");
        }
        long offset = (size + itsAlignment - 1L) & -itsAlignment;
        if (offset + bytes > MAX_SIZE) {
            throw new AssemblyException("argument '" + name + "': the arguments exceed " + MAX_SIZE + " bytes");
        }
        if (offsets.putIfAbsent(name, (int) offset) != null) {
            throw new AssemblyException("argument '" + name + "': the kernel already has one of this name");
        }
        size = (int) offset + bytes;
        alignment = Math.max(alignment, itsAlignment);
        Mapping description = new Mapping()
                .put(".name", name)
                .put(".offset", offset)
                .put(".size", bytes)
                .put(".value_kind", kind);
        descriptions.add(description);
        return description;
    }

    int offsetOf(String name) {
        Integer offset = offsets.get(name);
        if (offset == null) {
            throw new AssemblyException("argument '" + name + "': the kernel has only " + offsets.keySet());
        }
        return offset;
    }

    /** The size in whole words, since scalar loads read no less. */
    int size() {
        return (size + Integer.BYTES - 1) & -Integer.BYTES;
    }

    void describe(Mapping kernel) {
        kernel.put(".args", new Node.Sequence(descriptions))
                .put(".kernarg_segment_size", size())
                .put(".kernarg_segment_align", alignment);
    }
}
