package dev.targetry.amdgpu.codegen;

import static dev.targetry.amdgpu.codegen.AmdgpuOperands.a;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.abs;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.addresses;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.dual;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.highHalf;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.hwreg;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.imm;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.lit;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.lowHalf;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.neg;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.s;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.sendmsg;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.sext;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.ttmp;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.v;
import static dev.targetry.amdgpu.codegen.AmdgpuOperands.word;
import static dev.targetry.amdgpu.codegen.SpecialRegister.EXEC;
import static dev.targetry.amdgpu.codegen.SpecialRegister.OFF;
import static dev.targetry.amdgpu.codegen.SpecialRegister.VCC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.targetry.codegen.Assembler;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.Operand;
import dev.targetry.registry.Subtarget;
import dev.targetry.testsupport.ElfDiff;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each kind of operand of the builder means what its spelling means in text. */
class OperandsTest {
    record Case(String cpu, String text, List<Operand> operands) {
        byte[] built() {
            return Assembler.of(Programs.gpu(cpu))
                    .build(code -> code.instruction(text.split(" ", 2)[0], operands))
                    .toRelocatable();
        }

        @Override
        public String toString() {
            return cpu + " " + text;
        }
    }

    private static Case of(String cpu, String text, Operand... operands) {
        return new Case(cpu, text, List.of(operands));
    }

    static Stream<Case> cases() {
        return Stream.of(
                of(
                        "gfx600",
                        "buffer_load_dword v1, v2, s[4:7], 0 offen offset:8 glc slc",
                        v(1),
                        v(2),
                        s(4, 7),
                        imm(0),
                        Modifier.SLC,
                        Modifier.offset(8),
                        Modifier.GLC,
                        Modifier.OFFEN),
                of("gfx700", "flat_load_dwordx2 v[0:1], v[2:3]", v(0, 3).slice(0, 2), v(0, 3).slice(2, 2)),
                of("gfx803", "v_add_u32 v0, vcc, 1000, v1", v(0), VCC, imm(1000), v(0, 1).get(1)),
                of(
                        "gfx803",
                        "exp mrt0 v0, off, v1, off done",
                        word("mrt0"),
                        v(0),
                        OFF,
                        v(1),
                        OFF,
                        Modifier.flag("done")),
                of(
                        "gfx900",
                        "v_fma_f32 v0, -|v1|, s2, 0.5 clamp",
                        v(0),
                        neg(abs(v(1))),
                        s(2),
                        imm(0.5),
                        Modifier.CLAMP),
                of("gfx900", "v_mul_f32 v0, 3.25, v1", v(0), imm(3.25), v(1)),
                of("gfx900", "v_mov_b32 v0, lit(1)", v(0), lit(imm(1))),
                of("gfx900", "s_and_b64 exec, vcc, ttmp[2:3]", EXEC, VCC, ttmp(2, 3)),
                of(
                        "gfx900",
                        "s_waitcnt vmcnt(1) expcnt(2) lgkmcnt(3)",
                        Modifier.lgkmcnt(3),
                        Modifier.vmcnt(1),
                        Modifier.expcnt(2)),
                of("gfx900", "s_getreg_b32 s0, hwreg(HW_REG_MODE, 2, 4)", s(0), hwreg("HW_REG_MODE", 2, 4)),
                of(
                        "gfx900",
                        "v_mov_b32 v0, sext(v1) src0_sel:BYTE_1",
                        v(0),
                        sext(v(1)),
                        Modifier.of("src0_sel", "BYTE_1")),
                of(
                        "gfx900",
                        "v_mov_b32 v0, v1 quad_perm:[3,2,1,0] row_mask:3",
                        v(0),
                        v(1),
                        Modifier.of("row_mask", 3),
                        Modifier.list("quad_perm", 3, 2, 1, 0)),
                of("gfx942", "v_mfma_f32_16x16x4_f32 a[0:3], v0, v1, a[0:3]", a(0, 3), v(0), v(1), a(0, 3)),
                of(
                        "gfx942",
                        "global_store_dword v[0:1], a2, off offset:-8 sc0 sc1 nt",
                        v(0, 1),
                        a(2),
                        OFF,
                        Modifier.offset(-8),
                        Modifier.NT,
                        Modifier.SC0,
                        Modifier.SC1),
                of(
                        "gfx1030",
                        "image_load v0, [v4, v2], s[0:7] dmask:1 dim:SQ_RSRC_IMG_2D dlc",
                        v(0),
                        addresses(v(4), v(2)),
                        s(0, 7),
                        Modifier.of("dmask", 1),
                        Modifier.DLC,
                        Modifier.of("dim", "SQ_RSRC_IMG_2D")),
                of("gfx1100", "v_add_f16 v0.l, v1.h, v2.l", lowHalf(v(0)), highHalf(v(1)), lowHalf(v(2))),
                of(
                        "gfx1100",
                        "v_dual_mov_b32 v0, v2 :: v_dual_add_f32 v1, v3, v4",
                        v(0),
                        v(2),
                        dual("v_dual_add_f32"),
                        v(1),
                        v(3),
                        v(4)),
                of("gfx1100", "s_delay_alu instid0(VALU_DEP_1)", Modifier.field("instid0", "VALU_DEP_1")),
                of("gfx1100", "s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)", sendmsg("MSG_DEALLOC_VGPRS")),
                of(
                        "gfx1201",
                        "global_load_b32 v0, v1, s[2:3] th:TH_LOAD_NT scope:SCOPE_DEV",
                        v(0),
                        v(1),
                        s(2, 3),
                        Modifier.of("scope", "SCOPE_DEV"),
                        Modifier.of("th", "TH_LOAD_NT")),
                of("gfx1250", "s_mov_b64 s[0:1], 0x123456789", s(0, 1), imm(0x123456789L)),
                of("gfx1310", "s_add_co_u32 s0, ttmp9, m0", s(0), ttmp(9), SpecialRegister.M0));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void equalsTheText(Case one) {
        assertThat(one.built()).isEqualTo(Programs.assemble(Programs.gpu(one.cpu()), one.text()));
    }

    @Tag("llvm")
    @ParameterizedTest
    @MethodSource("cases")
    void equalsTheTextAsLlvmAssemblesIt(Case one, @TempDir Path folder) throws IOException {
        byte[] expected = Programs.assembleWithLlvm(Programs.gpu(one.cpu()), one.text(), folder);
        assertThat(ElfDiff.between(expected, one.built())).isEmpty();
    }

    @Test
    void labelsAndSpecifiersEqualTheText() {
        Subtarget gpu = Programs.gpu("gfx942");
        byte[] built = Assembler.of(gpu)
                .build(code -> {
                    Label top = code.here();
                    Label o = code.label("o");
                    List.of(
                                    AmdgpuOperands.abs32Lo(o),
                                    AmdgpuOperands.abs32Hi(o),
                                    AmdgpuOperands.abs64(o),
                                    AmdgpuOperands.rel32Lo(o),
                                    AmdgpuOperands.rel32Hi(o),
                                    AmdgpuOperands.rel64(o),
                                    AmdgpuOperands.gotPcRel32Lo(o),
                                    AmdgpuOperands.gotPcRel32Hi(o),
                                    AmdgpuOperands.gotPcRel(o))
                            .forEach(address -> code.instruction("s_mov_b32", s(0), address.plus(4)));
                    code.instruction("s_branch", top);
                })
                .toRelocatable();
        String text = """
                0:
                .irp kind, abs32@lo, abs32@hi, abs64, rel32@lo, rel32@hi, rel64, gotpcrel32@lo, gotpcrel32@hi, gotpcrel
                s_mov_b32 s0, o@\\kind+4
                .endr
                s_branch 0b
                """;
        assertThat(ElfDiff.between(Programs.assemble(gpu, text), built)).isEmpty();
    }

    static Stream<Case> faults() {
        return Stream.of(
                of("gfx900", "s_mov_b64", s(1, 2), imm(0)),
                of("gfx900", "v_mov_b32", v(256), imm(0)),
                of("gfx900", "v_mov_b32", v(0), s(Integer.MAX_VALUE - 1)),
                of("gfx900", "v_mov_b32", v(0), imm(1L << 32)),
                of("gfx900", "v_mov_b32", v(0), v(1), Modifier.GLC),
                of("gfx900", "v_mov_b32", v(0), neg(Modifier.GLC)),
                of("gfx900", "v_mov_b32", v(0), new Operand() {}),
                of("gfx900", "s_waitcnt", Modifier.vmcnt(64)),
                of("gfx900", "s_getreg_b32", s(0), hwreg("HW_REG_NONE", 0, 32)),
                of("gfx900", "v_nonsense", v(0)));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void refusesWhatTextRefuses(Case one) {
        assertThatExceptionOfType(AssemblyException.class).isThrownBy(one::built);
    }

    @Test
    void registersKeepWithinTheirRange() {
        assertThat(s(4, 7).slice(2, 2)).hasToString("s[6:7]");
        assertThatExceptionOfType(AssemblyException.class).isThrownBy(() -> s(4, 7).slice(3, 2));
        assertThatExceptionOfType(AssemblyException.class).isThrownBy(() -> v(3, 2));
        assertThatExceptionOfType(AssemblyException.class).isThrownBy(() -> lowHalf(v(0, 1)));
    }
}
