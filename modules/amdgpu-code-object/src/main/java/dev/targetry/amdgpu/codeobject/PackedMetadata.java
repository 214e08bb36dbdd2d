package dev.targetry.amdgpu.codeobject;

import dev.targetry.amdgpu.abi.MessagePackException;
import dev.targetry.amdgpu.abi.MessagePackKeys;
import dev.targetry.amdgpu.abi.MessagePackReader;
import dev.targetry.amdgpu.codeobject.KernelInfo.Properties;
import dev.targetry.amdgpu.codeobject.KernelInfo.Property;
import dev.targetry.elf.ByteRange;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the kernels in the MessagePack metadata of code object version 3 and later (LLVM's AMDGPUUsage, "Code Object V3
 * Metadata").
 */
final class PackedMetadata {
    private enum Key {
        KERNELS("amdhsa.kernels", null),
        NAME(".name", null),
        ARGUMENTS(".args", null),
        TYPE_NAME(".type_name", null),
        VALUE_KIND(".value_kind", null),
        ADDRESS_SPACE(".address_space", null),
        OFFSET(".offset", null),
        SIZE(".size", null),
        VGPRS(".vgpr_count", Property.VGPRS),
        SGPRS(".sgpr_count", Property.SGPRS),
        AGPRS(".agpr_count", Property.AGPRS),
        VGPR_SPILLS(".vgpr_spill_count", Property.VGPR_SPILLS),
        SGPR_SPILLS(".sgpr_spill_count", Property.SGPR_SPILLS),
        LDS(".group_segment_fixed_size", Property.LDS),
        SCRATCH(".private_segment_fixed_size", Property.SCRATCH),
        KERNARG_SIZE(".kernarg_segment_size", Property.KERNARG_SIZE),
        WAVEFRONT_SIZE(".wavefront_size", Property.WAVEFRONT_SIZE),
        MAX_WORKGROUP_SIZE(".max_flat_workgroup_size", Property.MAX_WORKGROUP_SIZE),
        OTHER("", null);

        final String text;
        final @Nullable Property property;

        Key(String text, @Nullable Property property) {
            this.text = text;
            this.property = property;
        }
    }

    private static final MessagePackKeys<Key> KEYS = keys();

    private final ByteRange note;
    private final byte[] bytes;
    private final int start;
    private final int length;

    private PackedMetadata(ByteRange note) {
        this.note = note;
        ByteBuffer buffer = note.read(0, note.size(), "the metadata");
        // A large library has hundreds of megabytes of notes, so a second copy would show.
        bytes = buffer.hasArray() ? buffer.array() : note.toByteArray();
        start = buffer.hasArray() ? buffer.arrayOffset() : 0;
        length = buffer.remaining();
    }

    static void read(ByteRange note, List<KernelInfo> kernels) {
        new PackedMetadata(note).addKernels(kernels);
    }

    private void addKernels(List<KernelInfo> kernels) {
        MessagePackReader in = new MessagePackReader(bytes, start, length);
        try {
            for (int keys = in.readMapSize(); keys > 0; keys--) {
                if (nextKey(in) != Key.KERNELS) {
                    in.skip();
                    continue;
                }
                for (int count = in.readArraySize(); count > 0; count--) {
                    kernels.add(readKernel(in));
                }
            }
        } catch (MessagePackException e) {
            throw damaged(0, e);
        }
    }

    private KernelInfo readKernel(MessagePackReader in) {
        int offset = in.offset();
        Properties properties = new Properties();
        String name = null;
        int argumentsOffset = -1;
        for (int keys = in.readMapSize(); keys > 0; keys--) {
            Key key = nextKey(in);
            if (key.property != null) {
                properties.set(key.property, in.readLong());
            } else if (key == Key.NAME) {
                name = in.readString();
            } else {
                argumentsOffset = key == Key.ARGUMENTS ? in.offset() : argumentsOffset;
                in.skip();
            }
        }
        if (name == null) {
            throw ContainerException.damaged(note, offset, "a kernel in the metadata has no name");
        }
        int arguments = argumentsOffset;
        return new KernelInfo(name, properties, () -> arguments < 0 ? List.of() : readArguments(arguments));
    }

    private List<KernelArgument> readArguments(int offset) {
        MessagePackReader in = new MessagePackReader(bytes, start + offset, length - offset);
        List<KernelArgument> arguments = new ArrayList<>();
        try {
            for (int count = in.readArraySize(); count > 0; count--) {
                arguments.add(readArgument(in));
            }
        } catch (MessagePackException e) {
            throw damaged(offset, e);
        }
        return Collections.unmodifiableList(arguments);
    }

    private static KernelArgument readArgument(MessagePackReader in) {
        String name = "";
        String typeName = "";
        String valueKind = "";
        String addressSpace = "";
        long offset = 0;
        long size = 0;
        for (int keys = in.readMapSize(); keys > 0; keys--) {
            switch (nextKey(in)) {
                case NAME -> name = in.readString();
                case TYPE_NAME -> typeName = in.readString();
                case VALUE_KIND -> valueKind = in.readString();
                case ADDRESS_SPACE -> addressSpace = in.readString();
                case OFFSET -> offset = in.readLong();
                case SIZE -> size = in.readLong();
                default -> in.skip();
            }
        }
        return new KernelArgument(name, typeName, valueKind, addressSpace, offset, size);
    }

    private static Key nextKey(MessagePackReader in) {
        Key key = in.readKey(KEYS);
        return key == null ? Key.OTHER : key;
    }

    private ContainerException damaged(int base, MessagePackException e) {
        return ContainerException.damaged(note, (long) base + e.offset(), "in the metadata, " + e.getMessage());
    }

    private static MessagePackKeys<Key> keys() {
        Map<String, Key> byText = new HashMap<>();
        for (Key key : Key.values()) {
            byText.put(key.text, key);
        }
        return new MessagePackKeys<>(byText);
    }
}
