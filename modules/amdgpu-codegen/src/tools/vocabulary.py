"""What the survey tries as operands. The names and numbers here are those of the Java package `isa`."""

# An operand's value: a source code in bits 0-8, and these.
VGPR, AGPR, HIGH, NEG, ABS, SEXT, OFF = (1 << bit for bit in range(8, 15))
LITERAL, LITERAL64, LDS_DIRECT = 255, 254, 254

WIDTHS = (*range(1, 13), 16, 32)
SPECIAL_REGISTERS = """
    vcc vcc_lo vcc_hi exec exec_lo exec_hi m0 null flat_scratch flat_scratch_lo flat_scratch_hi
    xnack_mask xnack_mask_lo xnack_mask_hi tba tba_lo tba_hi tma tma_lo tma_hi src_shared_base src_shared_limit
    src_private_base src_private_limit src_pops_exiting_wave_id src_flat_scratch_base_lo src_flat_scratch_base_hi
    src_vccz src_execz src_scc src_lds_direct""".split()

# LLVM's operand type numbers, by the constants that such an operand takes.
CONSTANT_TYPES = {
    number: name for name, numbers in {
        "i16": (15, 29), "i32": (13, 26, 30, 39, 43), "i64": (14, 24, 31), "f16": (19, 33), "bf16": (18, 32),
        "f32": (16, 27, 34, 44), "f64": (17, 28, 35, 45), "v2i16": (23, 36), "v2f16": (21, 38), "v2bf16": (20, 37),
        "splat16": (22,), "raw2f16": (25,),
        "k32": (40,), "k16": (41,), "k64": (42,)}.items() for number in numbers}

# Bits of an instruction's target flags.
FLAGS = {"salu": 0, "valu": 1, "vop1": 7, "vop2": 8, "vopc": 9, "vop3": 10, "vop3p": 12, "vintrp": 13, "sdwa": 14,
         "dpp": 15, "mimg": 20, "vimage": 21, "vsample": 22, "exp": 23, "gather": 37, "mfma": 54, "wmma": 59}

# Operands in a syntax of their own, each with a sample that only such an operand takes.
SYNTAXES = {"waitcnt": "vmcnt(0)", "depctr": "depctr_va_vdst(0)", "delay": "instid0(NO_DEP)", "hwreg": "hwreg(1)",
            "sendmsg": "sendmsg(1)", "gpr_idx": "gpr_idx(SRC0)", "event": "{}", "target": "pos0", "slot": "p10",
            "attr": "attr0.x"}
SPELLINGS = {
    "target": {**{n: f"mrt{n}" for n in range(8)}, 8: "mrtz", 9: "null", **{12 + n: f"pos{n}" for n in range(5)},
               20: "prim", 21: "dual_src_blend0", 22: "dual_src_blend1", **{32 + n: f"param{n}" for n in range(32)}},
    "slot": {0: "p10", 1: "p20", 2: "p0"},
    "attr": {n << 2 | channel: f"attr{n}.{'xyzw'[channel]}" for n in range(64) for channel in range(4)}}


def _listed(name, count, width=1):
    values = range(1 << count) if width == 1 else [0, *(1 << bit for bit in range(count * width)), 8 ** count - 1]
    return {v: f"{name}:[{','.join(str(v >> i * width & (1 << width) - 1) for i in range(count))}]" for v in values}


def _named(name, words):
    return {value: f"{name}:{word}" for value, word in enumerate(words.split()) if word != "-"}


def _hints():
    """The hint in bits 0-2, the kind of access in bits 3-4, and bit 5 for BYPASS."""
    kinds = {"LOAD": "RT NT HT LU NT_RT RT_NT NT_HT", "STORE": "RT NT HT WB NT_RT RT_NT NT_HT NT_WB",
             "ATOMIC": "RT RETURN NT NT_RETURN CASCADE_RT - CASCADE_NT"}
    hints = {0: "th:TH_DEFAULT", 43: "th:TH_LOAD_BYPASS", 51: "th:TH_STORE_BYPASS"}
    for kind, (name, words) in enumerate(kinds.items(), 1):
        hints |= {kind << 3 | value: text.replace(":", f":TH_{name}_") for value, text in _named("th", words).items()}
    return hints


# Each modifier's spellings by value; None for one that takes any integer.
MODIFIERS = {
    **{name: {1: name, 0: "no" + name} for name in """
        offen idxen addr64 lds gds tfe unorm da r128 a16 d16 lwe compr vm done row_en clamp high isasync
        matrix_a_reuse matrix_b_reuse glc slc dlc scc sc0 sc1 nt""".split()},
    "th": _hints(),
    "scope": _named("scope", "SCOPE_CU SCOPE_SE SCOPE_DEV SCOPE_SYS"),
    **{name: {1: name, 0: "no" + name} for name in ("nv", "scale_offset")},
    **dict.fromkeys("""
        offset offset0 offset1 format dmask row_mask bank_mask blgp cbsz abid wait_vdst wait_exp
        wait_va_vdst wait_vm_vsrc byte_sel bitop3 index_key scale_sel matrix_a_fmt matrix_b_fmt matrix_a_scale
        matrix_b_scale matrix_a_scale_fmt matrix_b_scale_fmt""".split()),
    "omod": {0: "mul:1", 1: "mul:2", 2: "mul:4", 3: "div:2"},
    "fi": {0: "fi:0", 1: "fi:1"},
    "bound_ctrl": {1: "bound_ctrl:1"},
    "dim": _named("dim", "1D 2D 3D CUBE 1D_ARRAY 2D_ARRAY 2D_MSAA 2D_MSAA_ARRAY"),
    **{name: _named(name, "BYTE_0 BYTE_1 BYTE_2 BYTE_3 WORD_0 WORD_1 DWORD")
       for name in ("dst_sel", "src0_sel", "src1_sel")},
    "dst_unused": _named("dst_unused", "UNUSED_PAD UNUSED_SEXT UNUSED_PRESERVE"),
    **{name: _listed(name, 4) for name in ("op_sel", "op_sel_hi", "neg_lo", "neg_hi", "neg")},
    "dpp8": _listed("dpp8", 8, 3),
    "dpp": {**{v: f"quad_perm:[{v & 3},{v >> 2 & 3},{v >> 4 & 3},{v >> 6}]" for v in range(256)},
            **{base + n: f"{name}:{n}" for base, name in ((0x100, "row_shl"), (0x110, "row_shr"), (0x120, "row_ror"))
               for n in range(1, 16)},
            0x130: "wave_shl:1", 0x134: "wave_rol:1", 0x138: "wave_shr:1", 0x13C: "wave_ror:1", 0x140: "row_mirror",
            0x141: "row_half_mirror", 0x142: "row_bcast:15", 0x143: "row_bcast:31",
            **{0x150 + n: f"row_share:{n}" for n in range(16)}, **{0x160 + n: f"row_xmask:{n}" for n in range(16)}}}
CACHE_POLICY = "glc slc dlc scc sc0 sc1 nt th scope nv scale_offset".split()
INTEGERS = sorted({*range(65), *(n for bit in range(34) for n in (1 << bit, (1 << bit) - 1, -1 << bit))})

# Complaints about several operands at once. The tables leave these to the rules in Java.
RELATIONS = (b"constant bus", b"unique literal", b"image data size", b"image address size", b"dmask", b"VGPR banks",
             b"dst register", b"all VGPR or AGPR", b"overlap", b"tuple size", b"16-bit operand suffix",
             b"scope and th", b"scale format combination")
