// What KernelBuilderTest builds, for any generation. Register places are those of clang's kernels.
.set .Lmajor, .amdgcn.gfx_generation_number
.set .Lstepping, .amdgcn.gfx_generation_stepping
.set .Lcdna, .Lmajor == 9 && (.Lstepping == 10 || .amdgcn.gfx_generation_minor >= 4)

.globl grid
.protected grid
.type grid,@function
.p2align 8
grid:
.if .Lmajor >= 12
  s_and_b32 s4, ttmp7, 0xffff
  s_lshr_b32 s5, ttmp7, 16
.endif
.if .Lcdna || .Lmajor >= 11
  v_bfe_u32 v2, v0, 20, 10
  v_bfe_u32 v1, v0, 10, 10
  v_bfe_u32 v0, v0, 0, 10
.endif
.if .Lmajor >= 12
  v_mov_b32 v3, s5
.elseif .Lmajor == 11
  v_mov_b32 v3, s15
.else
  v_mov_b32 v3, s6
.endif
  s_mov_b64 s[20:21], s[2:3]
  s_movk_i32 s22, 24
  v_mov_b32 v12, v2
  s_endpgm
.Lend:
.size grid, .Lend - grid

.if .Lmajor >= 11
  .p2align 7
  .fill 96, 4, 0xbf9f0000
.elseif .Lmajor == 10
  .p2align 6
  .fill 48, 4, 0xbf9f0000
.elseif .Lcdna
  .p2align 6
  .fill 256, 4, 0xbf800000
.endif

.rodata
.p2align 6
.amdhsa_kernel grid
  .amdhsa_group_segment_fixed_size 1024
  .amdhsa_private_segment_fixed_size 16
  .amdhsa_kernarg_size 32
  .amdhsa_user_sgpr_dispatch_ptr 1
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_system_sgpr_workgroup_id_y 1
  .amdhsa_system_sgpr_workgroup_id_z 1
  .amdhsa_system_vgpr_workitem_id 2
  .amdhsa_next_free_sgpr 23
  .amdhsa_next_free_vgpr 13
  .amdhsa_float_denorm_mode_32 3
  .amdhsa_float_round_mode_32 1
  SETTINGS
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa-unknown-PROCESSOR
amdhsa.kernels:
  - .name: grid
    .symbol: grid.kd
    .args:
      - {.name: flag, .offset: 0, .size: 1, .value_kind: by_value}
      - {.name: data, .offset: 8, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: tile, .offset: 16, .size: 4, .value_kind: dynamic_shared_pointer, .address_space: local, .pointee_align: 16}
      - {.name: pair, .offset: 24, .size: 6, .value_kind: by_value}
    .kernarg_segment_size: 32
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 1024
    .private_segment_fixed_size: 16
    .max_flat_workgroup_size: 64
    .reqd_workgroup_size: [8, 4, 2]
    .vgpr_count: 13
    METADATA
.end_amdgpu_metadata
