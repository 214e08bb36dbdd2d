// The example's kernel for gfx942. saxpy.o is LLVM's object of this file:
//   clang -cc1as -triple amdgcn-amd-amdhsa -target-cpu gfx942 -filetype obj saxpy.s -o saxpy.o
.globl saxpy
.protected saxpy
.type saxpy,@function
.p2align 8
saxpy:
  s_load_dwordx4 s[4:7], s[0:1], 0
  s_load_dwordx2 s[8:9], s[0:1], 16
  v_lshl_or_b32 v1, s2, 8, v0
  s_waitcnt lgkmcnt(0)
  v_cmp_gt_u32 s[10:11], s9, v1
  s_and_saveexec_b64 s[10:11], s[10:11]
  s_cbranch_execz .Ldone
  v_lshlrev_b32 v2, 2, v1
  global_load_dword v3, v2, s[6:7]
  global_load_dword v4, v2, s[4:5]
  s_waitcnt vmcnt(0)
  v_fma_f32 v4, s8, v3, v4
  global_store_dword v2, v4, s[4:5]
.Ldone:
  s_endpgm
.size saxpy, . - saxpy
.p2align 6
.fill 256, 4, 0xbf800000

.rodata
.p2align 6
.amdhsa_kernel saxpy
  .amdhsa_kernarg_size 24
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
  .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
  .amdhsa_accum_offset 8
  .amdhsa_float_denorm_mode_32 3
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa-unknown-gfx942
amdhsa.kernels:
  - .name: saxpy
    .symbol: saxpy.kd
    .args:
      - {.name: y, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: x, .offset: 8, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: a, .offset: 16, .size: 4, .value_kind: by_value}
      - {.name: n, .offset: 20, .size: 4, .value_kind: by_value}
    .kernarg_segment_size: 24
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .max_flat_workgroup_size: 256
    .reqd_workgroup_size: [256, 1, 1]
    .wavefront_size: 64
    .sgpr_count: 18
    .vgpr_count: 5
    .agpr_count: 0
.end_amdgpu_metadata
