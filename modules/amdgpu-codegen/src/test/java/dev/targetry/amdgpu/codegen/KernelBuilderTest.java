package dev.targetry.amdgpu.codegen;

import static dev.targetry.amdgpu.codegen.AmdgpuOperands.a;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.imm;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.neg;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.s;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.targetry.amdgpu.Generation;
import dev.targetry.amdgpu.Processor;
import dev.targetry.amdgpu.abi.DescriptorField;
import dev.targetry.amdgpu.abi.KernelDescriptor;
import dev.targetry.codegen.Assembler;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.CodeBuilder;
import dev.targetry.elf.ElfFile;
import dev.targetry.elf.ElfSymbol;
import dev.targetry.objectwriter.ObjectFile;
import dev.targetry.testsupport.ElfDiff;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class KernelBuilderTest {
    private static final String OLD_SCRATCH = "system_sgpr_private_segment_wavefront_offset 1,reserve_flat_scratch 0";
    private static final String NEW_SCRATCH = "enable_private_segment 1";
    private static final String WAVE32 = "sgpr_count: 25,wavefront_size: 32";

    /** What {@code grid.s} needs for one processor: settings after {@code .amdhsa_} and keys after a dot. */
    record Case(String cpu, String settings, String metadata) {
        String text() {
            return Programs.resource("grid.s")
                    .replace("PROCESSOR", cpu)
                    .replace("SETTINGS", ".amdhsa_" + settings.replace(",", "\n.amdhsa_"))
                    .replace("METADATA", "." + metadata.replace(",", "\n    ."));
        }
    }

    static Stream<Case> generations() {
        String wgp = WAVE32 + ",workgroup_processor_mode: 1";
        return Stream.of(
                new Case(
                        "gfx600",
                        "system_sgpr_private_segment_wavefront_offset 1",
                        "sgpr_count: 27,wavefront_size: 64"),
                new Case("gfx700", OLD_SCRATCH, "sgpr_count: 25,wavefront_size: 64"),
                new Case("gfx803", OLD_SCRATCH, "sgpr_count: 25,wavefront_size: 64"),
                new Case("gfx900", OLD_SCRATCH, "sgpr_count: 27,wavefront_size: 64"),
                new Case("gfx90a", OLD_SCRATCH + ",accum_offset 16", "sgpr_count: 27,wavefront_size: 64,agpr_count: 0"),
                new Case("gfx942", NEW_SCRATCH + ",accum_offset 16", "sgpr_count: 29,wavefront_size: 64,agpr_count: 0"),
                new Case("gfx1030", OLD_SCRATCH, wgp),
                new Case("gfx1100", NEW_SCRATCH + ",inst_pref_size 1,user_sgpr_count 13", wgp),
                new Case("gfx1201", NEW_SCRATCH + ",inst_pref_size 1", wgp),
                new Case("gfx1250", NEW_SCRATCH + ",inst_pref_size 1", WAVE32),
                new Case("gfx1310", NEW_SCRATCH + ",inst_pref_size 1", wgp));
    }

    private static ObjectFile build(String cpu, Consumer<CodeBuilder> program) {
        return Assembler.of(Programs.gpu(cpu)).build(program);
    }

    private static void grid(CodeBuilder code) {
        KernelBuilder.of(code, "grid")
                .value("flag", 1)
                .buffer("data")
                .dynamicLds("tile", 16)
                .value("pair", 6, 8)
                .receive(LaunchValue.DISPATCH_POINTER)
                .workgroupSize(8, 4, 2)
                .lds(1024)
                .scratch(16)
                .mode("float_round_mode_32", 1)
                .define(kernel -> code.instruction("v_mov_b32", kernel.newVgprs(1), kernel.workgroupId(Axis.Z))
                        .instruction("s_mov_b64", s(20, 21), kernel.arguments())
                        .instruction("s_movk_i32", s(22), kernel.offsetOf("pair"))
                        .instruction("v_mov_b32", v(12), kernel.workitemId(Axis.Z))
                        .instruction("s_endpgm"));
    }

    @ParameterizedTest
    @MethodSource("generations")
    void equalsTheText(Case one) {
        byte[] expected = Programs.assemble(Programs.gpu(one.cpu()), one.text());
        assertThat(ElfDiff.between(
                        expected, build(one.cpu(), KernelBuilderTest::grid).toRelocatable()))
                .isEmpty();
    }

    @Tag("llvm")
    @ParameterizedTest
    @MethodSource("generations")
    void equalsTheTextAsLlvmAssemblesIt(Case one, @TempDir Path folder) throws IOException {
        byte[] expected = Programs.assembleWithLlvm(Programs.gpu(one.cpu()), one.text(), folder);
        assertThat(ElfDiff.between(
                        expected, build(one.cpu(), KernelBuilderTest::grid).toRelocatable()))
                .isEmpty();
    }

    @Test
    void everyProcessorLinksTwoKernelsWhoseDescriptorsPointAtTheirCode() {
        List<Processor> processors = Processor.all().stream()
                .filter(processor -> processor.generation().isAtLeast(Generation.GFX6) && !processor.isRetired())
                .toList();
        assertThat(processors).hasSizeGreaterThan(50).allSatisfy(processor -> {
            ElfFile linked = ElfFile.of(build(processor.name(), code -> {
                        KernelBuilder.of(code, "empty").define(kernel -> code.instruction("s_endpgm"));
                        grid(code);
                    })
                    .toSharedObject());
            assertThat(linked.notes()).hasSize(1);
            for (String name : List.of("empty", "grid")) {
                assertThat(symbol(linked, name + ".kd").value()
                                + descriptor(linked, name).getLong(KernelDescriptor.ENTRY))
                        .isEqualTo(symbol(linked, name).value());
            }
        });
    }

    @Test
    void countsEachKernelsOwnRegistersWhetherNamedOrHandedOut() {
        ElfFile linked = ElfFile.of(build("gfx90a", code -> {
                    KernelBuilder.of(code, "named")
                            .define(kernel -> code.instruction("v_accvgpr_write_b32", a(30), v(40)));
                    KernelBuilder.of(code, "handed").define(kernel -> {
                        assertThat(kernel.newVgprs(8)).isEqualTo(v(2, 9));
                        assertThat(kernel.newAgprs(1)).isEqualTo(a(0));
                        assertThat(kernel.newLaneMask()).isEqualTo(s(2, 3));
                        assertThat(kernel.newSgprs(1)).isEqualTo(s(4));
                        assertThat(kernel.newSgprs(8)).isEqualTo(s(8, 15));
                        code.instruction("s_endpgm");
                    });
                })
                .toSharedObject());
        // 44 + 31 registers are ten blocks of eight, and 12 + 1 are two; the fields count from zero.
        assertThat(field(linked, "named", DescriptorField.ACCUM_OFFSET)).isEqualTo(10);
        assertThat(field(linked, "named", DescriptorField.VGPR_BLOCKS)).isEqualTo(9);
        assertThat(field(linked, "handed", DescriptorField.ACCUM_OFFSET)).isEqualTo(2);
        assertThat(field(linked, "handed", DescriptorField.VGPR_BLOCKS)).isEqualTo(1);
        assertThat(field(linked, "handed", DescriptorField.SGPR_BLOCKS)).isEqualTo(2);
    }

    @Test
    void handsOutNoRegisterThatWasNamed() {
        build(
                "gfx90a",
                code -> KernelBuilder.of(code, "mixed").define(kernel -> {
                    code.instruction("v_mov_b32", v(1), s(5));
                    assertThat(List.of(kernel.newVgprs(1), kernel.newSgprs(1))).containsExactly(v(2), s(6));
                }));
    }

    @Test
    void anErrorQuotesTheInstruction() {
        assertThatExceptionOfType(AssemblyException.class)
                .isThrownBy(() -> build(
                        "gfx900",
                        code -> code.instruction(
                                "v_add_f32", v(300), neg(imm(0.5)), imm(2), Modifier.list("op_sel", 0, 1))))
                .withMessageStartingWith("v_add_f32 v300, neg(0.5), 2, op_sel:[0,1]: register index is out of range");
        assertThat(List.of(Modifier.offset(4), imm(0.5))).containsExactly(Modifier.of("offset", 4), imm(0.5));
    }

    @Test
    void reservesTheRegistersOfFunctionsBeforeAndAfterTheKernel() {
        ElfFile linked = ElfFile.of(build("gfx803", code -> {
                    code.instruction("v_mov_b32", v(40), v(0));
                    KernelBuilder.of(code, "caller").define(kernel -> code.instruction("s_endpgm"));
                    code.instruction("s_setpc_b64", s(30, 31));
                })
                .toSharedObject());
        assertThat(field(linked, "caller", DescriptorField.VGPR_BLOCKS)).isEqualTo(10);
        assertThat(field(linked, "caller", DescriptorField.SGPR_BLOCKS)).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".Lk", "a\0b"})
    void refusesANameThatNoSymbolTableHolds(String name) {
        assertThatExceptionOfType(AssemblyException.class)
                .isThrownBy(() -> build("gfx900", code -> KernelBuilder.of(code, name)));
    }

    @Test
    void refusesWhatCannotRun() {
        refuses("must be from 0 to 65536", kernel -> kernel.lds(65537));
        refuses("must be from 1 to 1024", kernel -> kernel.workgroupSize(32, 32, 2));
        refuses("must be from 0 to 262136", kernel -> kernel.scratch(262_137)); // clang's limit
        refuses("must be from 2 to 3", kernel -> kernel.workgroupSize(16, 16, 1).dimensions(1));
        refuses("call define()", kernel -> kernel.buffer("a"));
        refuses("at least s_endpgm", kernel -> kernel.dimensions(2).define(body -> {}));
        refuses("already has one", kernel -> kernel.buffer("a").value("a", 4));
        refuses("power of two", kernel -> kernel.value("a", 12));
        refuses("architected flat scratch", kernel -> kernel.receive(LaunchValue.FLAT_SCRATCH_INIT));
        refuses("not a mode", kernel -> kernel.mode("user_sgpr_queue_ptr", 1));
        refuses("requires gfx90a", kernel -> kernel.mode("tg_split", 1));
        refuses("has only [a]", kernel -> kernel.buffer("a").define(body -> body.offsetOf("b")));
        refuses("dimensions(2)", kernel -> kernel.define(body -> body.workitemId(Axis.Y)));
        refuses("does not receive", kernel -> kernel.define(Kernel::arguments));
        refuses("before define()", kernel -> kernel.define(body -> kernel.buffer("late")));
        refuses("has 256 VGPRs", kernel -> kernel.define(body -> body.newVgprs(256)));
        refuses("SGPRs", kernel -> kernel.define(body -> body.newSgprs(128)));
        refuses("has 0 AGPRs", kernel -> kernel.define(body -> body.newAgprs(1)));
    }

    private static void refuses(String cause, Consumer<KernelBuilder> misuse) {
        assertThatExceptionOfType(AssemblyException.class)
                .isThrownBy(() -> build("gfx1100", code -> misuse.accept(KernelBuilder.of(code, "k"))))
                .withMessageContaining(cause);
    }

    private static ElfSymbol symbol(ElfFile file, String name) {
        return file.symbols().stream()
                .filter(symbol -> symbol.name().equals(name))
                .findAny()
                .orElseThrow();
    }

    private static ByteBuffer descriptor(ElfFile file, String kernel) {
        ElfSymbol symbol = symbol(file, kernel + ".kd");
        int start = (int) (symbol.value() - symbol.section().address());
        return ByteBuffer.wrap(Programs.contents(file, ".rodata"))
                .slice(start, KernelDescriptor.SIZE)
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    private static long field(ElfFile file, String kernel, DescriptorField field) {
        return field.extract(descriptor(file, kernel).getInt(field.offset()));
    }
}
