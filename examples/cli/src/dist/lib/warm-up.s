// What targetry-warm-up assembles: a little of everything that typical sources use.
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.macro copy first:req, count=2
  .rept \count
    v_mov_b32 v[\first+1], s[\first]
  .endr
.endm
.globl warm
.p2align 8
.type warm,@function
warm:
  .cfi_startproc
  s_load_dwordx2 s[2:3], s[0:1], 0
  s_add_u32 s4, s4, warm@rel32@lo+4
  .if 1
    copy 2
  .endif
  global_load_dword v1, v0, s[2:3] offset:4
  s_waitcnt vmcnt(0)
  v_fma_f32 v1, -v1, 0.5, v2
  s_cbranch_execz warm
  s_endpgm
  .cfi_endproc
.size warm, . - warm
.set warm.vgprs, max(4, 1)

.section .rodata,"a",@progbits
.p2align 6
.amdhsa_kernel warm
  .amdhsa_next_free_vgpr warm.vgprs
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 4
.end_amdhsa_kernel
.ident "warm-up"

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: warm
    .symbol: 'warm.kd'
    .args:
      - {.offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global}
    .kernarg_segment_size: 8
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .max_flat_workgroup_size: 64
    .wavefront_size: 64
    .sgpr_count: 14
    .vgpr_count: 4
.end_amdgpu_metadata
