package dev.targetry.amdgpu.codegen.directive;

import dev.targetry.amdgpu.codegen.kernel.Availability;
import dev.targetry.amdgpu.codegen.kernel.BitField;
import dev.targetry.amdgpu.codegen.kernel.Gpu;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.Expression.Constant;
import dev.targetry.codegen.spi.DataFixup;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** {@code .amd_kernel_code_t}: the header that Mesa expects in front of a kernel's code. */
final class KernelHeader {
    private static final int SIZE = 256;

    /** A field's byte offset, shift and width, and then its names. */
    private static final String LAYOUT = """
            0 0 32 amd_code_version_major kernel_code_version_major
            4 0 32 amd_code_version_minor kernel_code_version_minor
            8 0 16 amd_machine_kind machine_kind
            10 0 16 amd_machine_version_major machine_version_major
            12 0 16 amd_machine_version_minor machine_version_minor
            14 0 16 amd_machine_version_stepping machine_version_stepping
            16 0 64 kernel_code_entry_byte_offset
            32 0 64 kernel_code_prefetch_byte_size
            48 0 6 granulated_workitem_vgpr_count compute_pgm_rsrc1_vgprs
            48 6 4 granulated_wavefront_sgpr_count compute_pgm_rsrc1_sgprs
            48 10 2 priority compute_pgm_rsrc1_priority
            48 12 8 float_mode compute_pgm_rsrc1_float_mode
            48 20 1 priv compute_pgm_rsrc1_priv
            48 21 1 enable_dx10_clamp compute_pgm_rsrc1_dx10_clamp
            48 22 1 debug_mode compute_pgm_rsrc1_debug_mode
            48 23 1 enable_ieee_mode compute_pgm_rsrc1_ieee_mode
            48 29 1 enable_wgp_mode compute_pgm_rsrc1_wgp_mode
            48 30 1 enable_mem_ordered compute_pgm_rsrc1_mem_ordered
            48 31 1 enable_fwd_progress compute_pgm_rsrc1_fwd_progress
            52 0 1 enable_sgpr_private_segment_wave_byte_offset compute_pgm_rsrc2_scratch_en
            52 1 5 user_sgpr_count compute_pgm_rsrc2_user_sgpr
            52 6 1 enable_trap_handler compute_pgm_rsrc2_trap_handler
            52 7 1 enable_sgpr_workgroup_id_x compute_pgm_rsrc2_tgid_x_en
            52 8 1 enable_sgpr_workgroup_id_y compute_pgm_rsrc2_tgid_y_en
            52 9 1 enable_sgpr_workgroup_id_z compute_pgm_rsrc2_tgid_z_en
            52 10 1 enable_sgpr_workgroup_info compute_pgm_rsrc2_tg_size_en
            52 11 2 enable_vgpr_workitem_id compute_pgm_rsrc2_tidig_comp_cnt
            52 13 2 enable_exception_msb compute_pgm_rsrc2_excp_en_msb
            52 15 9 granulated_lds_size compute_pgm_rsrc2_lds_size
            52 24 7 enable_exception compute_pgm_rsrc2_excp_en
            56 0 1 enable_sgpr_private_segment_buffer
            56 1 1 enable_sgpr_dispatch_ptr
            56 2 1 enable_sgpr_queue_ptr
            56 3 1 enable_sgpr_kernarg_segment_ptr
            56 4 1 enable_sgpr_dispatch_id
            56 5 1 enable_sgpr_flat_scratch_init
            56 6 1 enable_sgpr_private_segment_size
            56 7 1 enable_sgpr_grid_workgroup_count_x
            56 8 1 enable_sgpr_grid_workgroup_count_y
            56 9 1 enable_sgpr_grid_workgroup_count_z
            56 10 1 enable_wavefront_size32
            56 16 1 enable_ordered_append_gds
            56 17 2 private_element_size
            56 19 1 is_ptr64
            56 20 1 is_dynamic_callstack
            56 21 1 is_debug_enabled
            56 22 1 is_xnack_enabled
            60 0 32 workitem_private_segment_byte_size
            64 0 32 workgroup_group_segment_byte_size
            68 0 32 gds_segment_byte_size
            72 0 64 kernarg_segment_byte_size
            80 0 32 workgroup_fbarrier_count
            84 0 16 wavefront_sgpr_count
            86 0 16 workitem_vgpr_count
            88 0 16 reserved_vgpr_first
            90 0 16 reserved_vgpr_count
            92 0 16 reserved_sgpr_first
            94 0 16 reserved_sgpr_count
            96 0 16 debug_wavefront_private_segment_offset_sgpr
            98 0 16 debug_private_segment_buffer_sgpr
            100 0 8 kernarg_segment_alignment
            101 0 8 group_segment_alignment
            102 0 8 private_segment_alignment
            103 0 8 wavefront_size
            104 0 32 call_convention
            120 0 64 runtime_loader_kernel_symbol
            """;

    private static final Map<String, BitField> FIELDS = readLayout();

    /** No setting reaches this reserved bit. LLVM's assembler sets it from gfx10, and equal objects need it. */
    private static final BitField RESERVED = new BitField("reserved", 52, 31, 1);

    private final Gpu gpu;
    private final Emitter out;
    private final Map<BitField, Expression> values = new LinkedHashMap<>();

    KernelHeader(Gpu gpu, Emitter out) {
        this.gpu = gpu;
        this.out = out;
        preset("amd_code_version_major", 1);
        preset("amd_code_version_minor", 2);
        preset("amd_machine_kind", 1);
        preset("amd_machine_version_major", gpu.version().major());
        preset("amd_machine_version_minor", gpu.version().minor());
        preset("amd_machine_version_stepping", gpu.version().stepping());
        preset("kernel_code_entry_byte_offset", SIZE);
        preset("kernarg_segment_alignment", 4);
        preset("group_segment_alignment", 4);
        preset("private_segment_alignment", 4);
        preset("call_convention", -1);
        preset("wavefront_size", log2OfWaveSize());
        if (Availability.GFX10.holds(gpu)) {
            preset("enable_wavefront_size32", gpu.isWave32() ? 1 : 0);
            preset("enable_wgp_mode", gpu.spansWorkgroupProcessor() ? 1 : 0);
            preset("enable_mem_ordered", 1);
            preset("enable_fwd_progress", 1);
            values.put(RESERVED, Expression.of(1));
        }
    }

    private static Map<String, BitField> readLayout() {
        Map<String, BitField> fields = new HashMap<>();
        for (String row : LAYOUT.strip().split("\n", -1)) {
            String[] cells = row.split(" ", -1);
            long maximum = -1L >>> (Long.SIZE - Integer.parseInt(cells[2]));
            BitField field = new BitField(cells[3], Integer.parseInt(cells[0]), Integer.parseInt(cells[1]), maximum);
            for (int i = 3; i < cells.length; i++) {
                fields.put(cells[i], field);
            }
        }
        return fields;
    }

    /** Reads the block and emits the header. */
    void parse(Tokens in) {
        boolean sound = Blocks.read(in, out, ".end_amd_kernel_code_t", name -> {
            in.expect(TokenKind.EQUAL);
            Expression value = in.readExpression();
            // The header once had this field; its bytes are now reserved and stay zero.
            if (!name.text().equals("max_scratch_backing_memory_byte_size")) {
                set(name.text(), value);
            }
        });
        if (sound) {
            byte[] header = new byte[SIZE];
            values.forEach((field, value) -> field.store(value, header, out));
            out.bytes(header);
        }
    }

    private void preset(String name, long value) {
        set(name, Expression.of(value));
    }

    private void set(String name, Expression value) {
        BitField field = FIELDS.get(name);
        if (field == null) {
            throw new AssemblyException("unexpected amd_kernel_code_t field name " + name);
        }
        values.put(field, value instanceof Constant constant ? Expression.of(checked(field, constant.value())) : value);
    }

    private long checked(BitField field, long value) {
        String name = field.name();
        switch (name) {
            case "call_convention" -> {
                return DataFixup.LONG.encode(value) & field.maximum();
            }
            case "wavefront_size" -> requireWaveSize(name, (value != 5 && value != 6) || value == log2OfWaveSize());
            case "enable_wavefront_size32" -> requireWaveSize(name, (value != 0) == gpu.isWave32());
            case "enable_dx10_clamp", "enable_ieee_mode" ->
                (value == 0 ? Availability.ALWAYS : Availability.CLAMP_AND_IEEE_MODES).require(gpu, name);
            case "enable_wgp_mode", "enable_mem_ordered", "enable_fwd_progress" ->
                (value == 0 ? Availability.ALWAYS : Availability.GFX10).require(gpu, name);
            default -> {}
        }
        return BitField.checked(name, value, field.maximum());
    }

    private void requireWaveSize(String name, boolean agrees) {
        if (!agrees) {
            throw new AssemblyException(name + " contradicts the wave size of "
                    + gpu.configuration().wavefrontSize() + "; from gfx10, -mattr=+wavefrontsize64 chooses the other");
        }
    }

    private int log2OfWaveSize() {
        return Integer.numberOfTrailingZeros(gpu.configuration().wavefrontSize());
    }
}
