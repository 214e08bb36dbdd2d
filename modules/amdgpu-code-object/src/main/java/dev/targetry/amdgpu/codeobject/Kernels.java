package dev.targetry.amdgpu.codeobject;

import dev.targetry.amdgpu.abi.DescriptorField;
import dev.targetry.amdgpu.abi.KernelDescriptor;
import dev.targetry.amdgpu.abi.NoteType;
import dev.targetry.amdgpu.codeobject.KernelInfo.Properties;
import dev.targetry.amdgpu.codeobject.KernelInfo.Property;
import dev.targetry.elf.Elf;
import dev.targetry.elf.ElfFile;
import dev.targetry.elf.ElfNote;
import dev.targetry.elf.ElfSection;
import dev.targetry.elf.ElfSymbol;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds a code object's kernels: in its metadata, or else by the symbols of their descriptors. */
final class Kernels {
    /** {@code STT_AMDGPU_HSA_KERNEL}: up to version 2, a symbol for an {@code amd_kernel_code_t} and the code after it. */
    private static final int KERNEL_CODE_SYMBOL = Elf.STT_LOOS;

    private static final int KERNEL_CODE_SIZE = 256;

    private Kernels() {}

    static List<KernelInfo> read(ElfFile elf) {
        List<KernelInfo> kernels = new ArrayList<>();
        for (ElfNote note : elf.notes()) {
            if (is(note, NoteType.METADATA)) {
                PackedMetadata.read(note.description(), kernels);
            } else if (is(note, NoteType.HSA_METADATA)) {
                YamlMetadata.read(note.description(), kernels);
            }
        }
        if (kernels.isEmpty()) {
            for (ElfSymbol symbol : elf.symbols()) {
                addDescribed(elf, symbol, kernels);
            }
        }
        return Collections.unmodifiableList(kernels);
    }

    static boolean is(ElfNote note, NoteType type) {
        return note.type() == type.number() && note.owner().equals(type.owner());
    }

    private static void addDescribed(ElfFile elf, ElfSymbol symbol, List<KernelInfo> kernels) {
        ElfSection section = symbol.section();
        if (section == null) {
            return;
        }
        String name = symbol.name();
        long offset = symbol.value() - (elf.header().type() == Elf.ET_REL ? 0 : section.address());
        if (symbol.type() == KERNEL_CODE_SYMBOL) {
            ByteBuffer code = elf.contents(section).read(offset, KERNEL_CODE_SIZE, "a kernel's header");
            kernels.add(new KernelInfo(name, ofKernelCode(code), List::of));
        } else if (symbol.type() == Elf.STT_OBJECT && name.endsWith(KernelDescriptor.SYMBOL_SUFFIX)) {
            ByteBuffer descriptor = elf.contents(section).read(offset, KernelDescriptor.SIZE, "a kernel descriptor");
            name = name.substring(0, name.length() - KernelDescriptor.SYMBOL_SUFFIX.length());
            kernels.add(new KernelInfo(name, ofDescriptor(descriptor), List::of));
        }
    }

    /** A descriptor holds register counts only in rounded form, so they are left unstated. */
    private static Properties ofDescriptor(ByteBuffer descriptor) {
        return new Properties()
                .set(Property.LDS, field(descriptor, DescriptorField.GROUP_SEGMENT_FIXED_SIZE))
                .set(Property.SCRATCH, field(descriptor, DescriptorField.PRIVATE_SEGMENT_FIXED_SIZE))
                .set(Property.KERNARG_SIZE, field(descriptor, DescriptorField.KERNARG_SIZE))
                .set(Property.WAVEFRONT_SIZE, field(descriptor, DescriptorField.WAVEFRONT_SIZE_32) == 1 ? 32 : 64);
    }

    private static long field(ByteBuffer descriptor, DescriptorField field) {
        return field.extract(descriptor.getInt(field.offset()));
    }

    private static Properties ofKernelCode(ByteBuffer code) {
        return new Properties()
                .set(Property.SCRATCH, Integer.toUnsignedLong(code.getInt(60)))
                .set(Property.LDS, Integer.toUnsignedLong(code.getInt(64)))
                .set(Property.KERNARG_SIZE, code.getLong(72))
                .set(Property.SGPRS, Short.toUnsignedInt(code.getShort(84)))
                .set(Property.VGPRS, Short.toUnsignedInt(code.getShort(86)))
                .set(Property.WAVEFRONT_SIZE, 1L << code.get(103));
    }
}
