package dev.targetry.amdgpu.codegen.directive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.targetry.amdgpu.IsaName;
import dev.targetry.amdgpu.abi.NoteType;
import dev.targetry.amdgpu.codegen.kernel.BitField;
import dev.targetry.amdgpu.codegen.kernel.DescriptorKey;
import dev.targetry.amdgpu.codegen.kernel.DescriptorWriter;
import dev.targetry.amdgpu.codegen.kernel.Notes;
import dev.targetry.amdgpu.codegen.metadata.HsaMetadata;
import dev.targetry.amdgpu.codegen.metadata.PalMetadata;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.spi.Directive;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.codegen.spi.NameTable;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;
import dev.targetry.objectwriter.ByteSink;
import dev.targetry.objectwriter.Symbol;
import dev.targetry.registry.TargetException;
import dev.targetry.triple.Os;
import dev.targetry.triple.text.Spelling;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The directives and functions that one program gets from its target. */
public final class TargetDirectives {
    /** The section index of symbols that the linker places in LDS. */
    private static final int SHN_AMDGPU_LDS = 0xff00;

    private static final long WORD_MAXIMUM = 0xffff_ffffL;

    private final ProgramTarget target;
    private final Emitter out;
    private final NameTable<DescriptorKey> descriptorKeys = new NameTable<>(DescriptorKey::find);
    private final Map<Long, Long> palRegisters = new TreeMap<>();
    private byte @Nullable [] palDocument;

    private TargetDirectives(ProgramTarget target, Emitter out) {
        this.target = target;
        this.out = out;
    }

    /** Adds them all to {@code out}. */
    public static void install(ProgramTarget target, RegisterSymbols registers, Emitter out) {
        for (ResourceFunction function : ResourceFunction.values()) {
            out.defineFunction(function.spelling, new ResourceFunction.Bound(function, target));
        }
        new TargetDirectives(target, out).install(registers);
    }

    private void install(RegisterSymbols registers) {
        Os os = target.current().os();
        out.defineDirective(".amdgcn_target", target::targetDirective);
        out.defineDirective(".amdgpu_lds", this::lds);
        out.defineDirective(".amdgpu_info", new FunctionInfo(out));
        out.defineDirective(".amdgpu_pal_metadata", this::palMetadata);
        out.atEnd(this::emitPalMetadata);

        Directive notHsa = refusal("is only for amdhsa; use a triple such as amdgcn-amd-amdhsa");
        Directive versionTwo = refusal("belongs to code object v2, which LLVM no longer writes for amdhsa;"
                + " use .amdhsa_kernel and .amdgpu_metadata");
        boolean hsa = os == Os.AMDHSA;
        out.defineDirective(".amdhsa_code_object_version", hsa ? target::versionDirective : notHsa);
        out.defineDirective(".amdhsa_kernel", hsa ? this::kernelDescriptor : notHsa);
        out.defineDirective(".amdgpu_metadata", hsa ? this::hsaMetadata : notHsa);
        out.defineDirective(".amd_amdgpu_isa", hsa ? versionTwo : this::isaName);
        out.defineDirective(".amd_kernel_code_t", hsa ? versionTwo : this::kernelHeader);
        out.defineDirective(".amdgpu_hsa_kernel", hsa ? versionTwo : in -> kernelSymbol(in, registers));
        out.defineDirective(".hsa_code_object_version", versionTwo);
        out.defineDirective(".hsa_code_object_isa", versionTwo);
        out.defineDirective(".amd_amdgpu_hsa_metadata", versionTwo);
        out.defineDirective(
                ".amd_amdgpu_pal_metadata", os == Os.AMDPAL ? this::palRegisters : refusal("is only for amdpal"));
    }

    private static Directive refusal(String why) {
        return in -> {
            throw in.error(in.start(), "this directive " + why);
        };
    }

    private void kernelDescriptor(Tokens in) {
        Label kernel = in.readSymbol();
        DescriptorWriter descriptor = new DescriptorWriter(target.current(), out);
        boolean sound = Blocks.read(in, out, ".end_amdhsa_kernel", name -> {
            target.requireNamed();
            DescriptorKey key = descriptorKeys.get(name);
            if (key == null) {
                List<String> near = Spelling.nearest(name.text(), DescriptorKey.directives());
                throw new AssemblyException("unknown .amdhsa_kernel directive " + name.text()
                        + (near.isEmpty() ? "" : "; did you mean " + near.get(0) + "?"));
            }
            descriptor.set(key, in.readExpression());
        });
        if (sound) {
            descriptor.emit(kernel);
        }
    }

    private void kernelHeader(Tokens in) {
        new KernelHeader(target.current(), out).parse(in);
    }

    private void kernelSymbol(Tokens in, RegisterSymbols registers) {
        in.readSymbol().type(Symbol.Type.OS_SPECIFIC);
        registers.reset();
    }

    private void hsaMetadata(Tokens in) {
        byte[] document =
                HsaMetadata.read(in.readRawText(".end_amdgpu_metadata")).toMessagePack();
        Notes.emit(out, target.current(), NoteType.METADATA, document);
    }

    /** The note names the program's own target; the operand only has to agree with it. */
    private void isaName(Tokens in) {
        int mark = in.mark();
        try {
            target.current().configuration().requestFor(IsaName.parse(in.readString()));
        } catch (TargetException e) {
            throw in.error(mark, String.valueOf(e.getMessage()));
        }
        target.requireNamed();
        String name = target.current().configuration().isaName().toString();
        Notes.emit(out, target.current(), NoteType.HSA_ISA_NAME, name.getBytes(UTF_8));
    }

    /** {@code .amdgpu_lds symbol, size [, alignment]} */
    private void lds(Tokens in) {
        target.requireNamed();
        Label symbol = in.readSymbol();
        in.expect(TokenKind.COMMA);
        long size =
                BitField.checked("the size", in.readAbsolute(), target.current().physicalLds());
        long alignment = in.accept(TokenKind.COMMA) ? in.readAbsolute() : Integer.BYTES;
        if (Long.bitCount(alignment) != 1 || alignment != (int) alignment) {
            throw new AssemblyException("alignment must be a power of two below 2^31, not " + alignment);
        }
        out.common(symbol, size, alignment, SHN_AMDGPU_LDS);
    }

    private void palMetadata(Tokens in) {
        byte[] document =
                PalMetadata.read(in.readRawText(".end_amdgpu_pal_metadata")).toMessagePack();
        if (palDocument != null || !palRegisters.isEmpty()) {
            throw secondPalMetadata();
        }
        palDocument = document;
    }

    /** {@code .amd_amdgpu_pal_metadata register, value, ...}; the values of one register are ORed. */
    private void palRegisters(Tokens in) {
        if (palDocument != null) {
            throw secondPalMetadata();
        }
        do {
            long register = BitField.checked("a register", in.readAbsolute(), WORD_MAXIMUM);
            in.expect(TokenKind.COMMA);
            long value = BitField.checked("a register's value", in.readAbsolute(), WORD_MAXIMUM);
            palRegisters.put(register, value | palRegisters.getOrDefault(register, 0L));
        } while (in.accept(TokenKind.COMMA));
    }

    private static AssemblyException secondPalMetadata() {
        return new AssemblyException("an object has one PAL metadata document; merge this with the earlier one");
    }

    private void emitPalMetadata() {
        if (palDocument != null) {
            Notes.emit(out, target.current(), NoteType.METADATA, palDocument);
        } else if (!palRegisters.isEmpty()) {
            ByteSink pairs = new ByteSink();
            palRegisters.forEach(
                    (register, value) -> pairs.put32(register.intValue()).put32(value.intValue()));
            Notes.emit(out, target.current(), NoteType.PAL_METADATA, pairs.toByteArray());
        }
    }
}
