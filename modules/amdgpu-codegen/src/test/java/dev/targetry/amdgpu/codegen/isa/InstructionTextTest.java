package dev.targetry.amdgpu.codegen.isa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What single recorded lines cannot show: symbols, the wording and place of errors, and our differences from LLVM. */
class InstructionTextTest {
    private final Machine gfx942 = new Machine("gfx942");

    @Test
    void registerNumbersMayBeExpressions() {
        assertThat(gfx942.ours("base = 3\nv_add_f64 v[base+1:base+2], s[2*base:2*base+1], v[base-1:base]"))
                .isEqualTo(gfx942.ours("v_add_f64 v[4:5], s[6:7], v[2:3]"))
                .doesNotStartWith(Machine.ERROR);
    }

    @ParameterizedTest
    @ValueSource(strings = {"off", "offset", "clamp", "high", "glc", "abs", "v", "s", "v1x"})
    void symbolsMayBeNamedLikeKeywords(String name) {
        assertThat(gfx942.ours(name + " = 5\nv_add3_u32 v0, v1, v2, " + name))
                .isEqualTo(gfx942.ours("v_add3_u32 v0, v1, v2, 5"))
                .doesNotStartWith(Machine.ERROR);
    }

    /** The bytes are clang's. */
    @Test
    void labelsGoIntoBranchesAndLiterals() {
        assertThat(gfx942.ours("back: s_branch ahead\ns_mov_b32 s0, ahead-back\nahead: s_cbranch_scc0 back"))
                .isEqualTo("020082bf" + "ff0080be0c000000" + "fcff84bf");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            gfx942;  v_ad_f32 v0, v1, v2;                     1;  did you mean v_add_f32
            gfx900;  v_mfma_f32_4x4x1f32 a[0:3], v0, v1, 0;   1;  not supported on this GPU (gfx900)
            gfx900;  s_delay_alu 0;                           1;  not supported on this GPU (gfx900)
            gfx1100; v_add_f32_sdwa v0, v1, v2;               1;  sdwa variant of v_add_f32 is not supported
            gfx1100,+wavefrontsize64; v_dual_mov_b32 v0, v1;  1;  requires wave32
            gfx1100; v_dual_mov_b32 v0, v1;                   1;  add :: and the other half
            gfx942;  v_add_f64 v[0:1], v2, v[4:5];            19; operand 2 must be 2 VGPRs
            gfx942;  v_add_f64 v[0:1], v[3:4], v[4:5];        19; must start at an even register
            gfx942;  s_mov_b64 s[1:2], 0;                     11; start at a multiple of 2
            gfx942;  s_mov_b32 s102, 0;                       11; gfx942 has s0 to s101
            gfx942;  s_mov_b32 null, 0;                       11; not available on gfx942
            gfx942;  s_mov_b32 s0;                            1;  too few operands
            gfx942;  global_load_dword v1, v[2:3];            1;  the next one must be off
            gfx1100; v_cmp_gt_u32 vcc, v0, v1;                14; a lane mask is vcc_lo
            gfx90a;  ds_load_b32 v0, v1;                      1;  it has ds_read_b32
            gfx1201; s_barrier;                               1;  s_barrier_wait
            gfx942;  s_mov_b32 s0, s1, s2;                    19; takes 2 operands
            gfx942;  s_mov_b32 s0, 0x100000000;               15; cannot be encoded as a 32-bit constant
            gfx942;  v_fma_f32 v0, v1, v2, 3.5;               23; literal operands are not supported
            gfx942;  v_fma_f32 v0, s1, s2, v3;                19; constant bus
            gfx942;  s_add_u32 s0, 100, 200;                  20; only one unique literal
            gfx942;  ds_read_b32 v0, v1 offset:65536;         20; offset must be from 0 to 65535
            gfx942;  ds_read_b32 v0, v1 ofset:4;              20; did you mean offset
            gfx942;  flat_load_dword v0, v[0:1] glc;          28; glc is not supported
            gfx942;  flat_load_dword v0, v[0:1] nt offset:4;  31; put offset before nt
            gfx942;  flat_atomic_add v0, v[0:1], v2;          1;  must use sc0
            gfx942;  s_waitcnt vmcnt(64);                     11; vmcnt must be from 0 to 63
            gfx942;  s_getreg_b32 s0, hwreg(HW_REG_WAVE_MODE); 18; HW_REG_WAVE_MODE is not supported on gfx942
            gfx1100; v_add_f16 v0, v1, v2;                    11; half a VGPR
            gfx1030; image_load v0, v0, s[0:7] dmask:1 dim:2D; 16; call for 2 registers
            gfx900,+mai-insts; s_nop 0;                       1;  would change the instructions of gfx900
            """)
    void errorsNameTheOperandAndTheCause(String machine, String line, int column, String message) {
        Diagnostic error = catchThrowableOfType(
                        AssemblyException.class,
                        () -> new Machine(machine).assembler().assemble(line))
                .diagnostics()
                .get(0);
        assertThat(error.message()).contains(message);
        assertThat(error.position().orElseThrow().column()).isEqualTo(column);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            gfx900;  s_sleep 0x10000
            gfx900;  buffer_load_dword v0, off, s[0:3], 0 offset:4096
            gfx900;  v_mov_b32 v0, v1 row_shl:1 row_mask:0x1f
            gfx900;  s_add_u32 s0, lit(1), 0x1234
            gfx900;  buffer_load_dword v[0:1], off, s[0:3], 0 notfe
            gfx950;  v_cvt_scalef32_sr_pk_fp4_f32 v0, 1, v0, v0
            gfx950;  v_pk_add_f32 v[0:1], 0x3ff0000000000000, v[0:1]
            gfx1100; v_fma_mix_f32_e64_dpp v0, v1, v2, 0x1234 row_shl:1
            """)
    void refusesWhatLlvmEncodesWrongly(String machine, String line) {
        assertThat(new Machine(machine).ours(line)).startsWith(Machine.ERROR);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            gfx900;  v_ceil_f64 v[0:1], 3.1;                                               only the high 32 bits
            gfx1250; s_barrier_signal src_scc;                                             write a number or m0
            gfx1250; v_fma_mix_f32_e64_dpp v0, v1, v2, lit(0) row_shl:1;                   no room for a literal
            gfx1250; v_dual_dot2acc_f32_bf16 v0, s0, v4 :: v_dual_sub_nc_u32 v2, v8, v0;   different VGPR banks
            """)
    void warnsOfLinesThatCannotMeanWhatTheySay(String machine, String line, String message) {
        List<Diagnostic> warnings = new ArrayList<>();
        new Machine(machine).assembler().withWarningsTo(warnings::add).assemble(line);
        assertThat(warnings)
                .singleElement()
                .extracting(Diagnostic::message)
                .asString()
                .contains(message);
    }

    /** {@link Machine#ours} lets any exception but the documented one escape. */
    @ParameterizedTest
    @ValueSource(strings = {"gfx700", "gfx950", "gfx1030", "gfx1250", "gfx1310"})
    void damagedLinesGiveBytesOrAnError(String name) {
        Machine machine = new Machine(name);
        RandomLines lines = new RandomLines(machine.instructions(), 7);
        Random random = new Random(7);
        for (int i = 0; i < 2000; i++) {
            String head = lines.next();
            String tail = lines.next();
            String line =
                    head.substring(0, random.nextInt(head.length())) + tail.substring(random.nextInt(tail.length()));
            assertThat(machine.ours(line)).as(line).matches("(?s)([0-9a-f]{8})*|error: .+");
        }
    }
}
