#!/usr/bin/env python3
"""Records what LLVM makes of small sources, for RecordedLlvmTest and R600Test. Run it without arguments.

LLVM23 names clang's prefix, as for the live tests. Each row of objects.tsv.gz holds a source and either LLVM's object
or the word "error". Sources on which Targetry differs on purpose are tested by name, and do not belong here.
"""
import base64
import gzip
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CLANG = Path(os.environ.get("LLVM23", Path.home() / ".cache/targetry/llvm23")) / "bin/clang"
DATA = Path(__file__).resolve().parent.parent / "test/resources/dev/targetry/amdgpu/codegen"
HSA, PAL, MESA, BARE = "amdgcn-amd-amdhsa", "amdgcn-amd-amdpal", "amdgcn-mesa-mesa3d", "amdgcn--"
CPUS = """gfx600 gfx700 gfx801 gfx802 gfx803 gfx900 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1170 gfx1201
gfx1250 gfx1310 gfx9-4-generic gfx12-5-generic""".split()
KEYS = """group_segment_fixed_size private_segment_fixed_size kernarg_size user_sgpr_count user_sgpr_private_segment_buffer
user_sgpr_dispatch_ptr user_sgpr_queue_ptr user_sgpr_kernarg_segment_ptr user_sgpr_dispatch_id user_sgpr_flat_scratch_init
user_sgpr_private_segment_size user_sgpr_kernarg_preload_length user_sgpr_kernarg_preload_offset wavefront_size32
uses_dynamic_stack system_sgpr_private_segment_wavefront_offset enable_private_segment system_sgpr_workgroup_id_x
system_sgpr_workgroup_id_y system_sgpr_workgroup_id_z system_sgpr_workgroup_info system_vgpr_workitem_id reserve_vcc
reserve_flat_scratch reserve_xnack_mask float_round_mode_32 float_round_mode_16_64 float_denorm_mode_32
float_denorm_mode_16_64 dx10_clamp ieee_mode fp16_overflow tg_split workgroup_processor_mode memory_ordered
forward_progress shared_vgpr_count inst_pref_size named_barrier_count round_robin_scheduling exception_fp_ieee_invalid_op
exception_fp_denorm_src exception_fp_ieee_div_zero exception_fp_ieee_overflow exception_fp_ieee_underflow
exception_fp_ieee_inexact exception_int_div_zero""".split()
ON_BY_DEFAULT = "system_sgpr_workgroup_id_x reserve_vcc reserve_flat_scratch dx10_clamp ieee_mode memory_ordered" \
                " forward_progress workgroup_processor_mode wavefront_size32".split()


def case(source, cpu="gfx900", triple=HSA, features=""):
    return triple, cpu, features, source + "\n"


def kernel(cpu, name="k", **settings):
    base = dict(next_free_vgpr=8, next_free_sgpr=5)
    if cpu in ("gfx90a", "gfx942", "gfx950", "gfx9-4-generic"):
        base["accum_offset"] = 4
    lines = "".join(f".amdhsa_{key} {value}\n" for key, value in {**base, **settings}.items() if value is not None)
    return f".amdhsa_kernel {name}\n{lines}.end_amdhsa_kernel\n"


def descriptors():
    for cpu in CPUS:
        for key in KEYS:
            yield case(kernel(cpu, **{key: int(key not in ON_BY_DEFAULT)}), cpu)
        for count in 0, 256, 257, 512, 513, 1024, 1025:
            yield case(kernel(cpu, next_free_vgpr=count), cpu)
        for count in 90, 91, 100, 101, 102, 103:
            yield case(kernel(cpu, next_free_sgpr=count), cpu)
        for count in 16, 17, 32, 33:
            yield case(kernel(cpu, user_sgpr_count=count), cpu)
        for size in 63, 64, 256:
            yield case(kernel(cpu, inst_pref_size=size), cpu)
        yield case(kernel(cpu, next_free_vgpr="v*3", next_free_sgpr="max(v,30)", reserve_vcc="v&1") + "v=23", cpu)
    for key in KEYS:
        yield case(kernel("gfx90a", **{key: "later"}) + "later=1", "gfx90a")
        yield case(kernel("gfx1100", **{key: -1}), "gfx1100")
        if key != "named_barrier_count":
            yield case(kernel("gfx1030", **{key: 2}), "gfx1030")
    for features in "+cumode", "+wavefrontsize64":
        yield case(kernel("gfx1030"), "gfx1030", features=features)
    for settings in (dict(accum_offset=None), dict(accum_offset=6), dict(accum_offset=12), dict(next_free_sgpr=None),
                     dict(accum_offset=12, next_free_vgpr=9), dict(next_free_vgpr=None), dict(nonsense=1),
                     dict(accum_offset="x"), dict(user_sgpr_count=1, user_sgpr_queue_ptr=1), dict(ieee_mode="undefined"),
                     dict(user_sgpr_kernarg_preload_length=16, user_sgpr_queue_ptr=1),
                     dict(user_sgpr_kernarg_preload_length=2, user_sgpr_kernarg_preload_offset=1, kernarg_size=8),
                     dict(user_sgpr_kernarg_preload_length=2, user_sgpr_kernarg_preload_offset=1, kernarg_size=12),
                     dict(group_segment_fixed_size=1 << 32), dict(ieee_mode="1\n.amdhsa_ieee_mode 1")):
        yield case(kernel("gfx90a", **settings) + "x=8", "gfx90a")
    for vgprs, wave32 in (136, 0), (137, 0), (8, 1):
        yield case(kernel("gfx1030", shared_vgpr_count=15, next_free_vgpr=vgprs, wavefront_size32=wave32), "gfx1030")
    one = kernel("gfx900")
    for before, after in (("k: s_endpgm\n.rodata\n.byte 1\n", ""), (".globl k\nk: s_endpgm\n", ""), ("", "k: s_endpgm"),
                          (".weak k\n.hidden k\nk: s_endpgm\n.rodata\n", ""), ("k: s_endpgm\n.rodata\n", ".globl k"),
                          (one, "")):
        yield case(before + one + after)
    yield case(one.replace("\n", " "))
    yield case(one.replace(".end_amdhsa_kernel", ""))
    yield case(kernel("gfx900", '"k k"'))
    yield case(f'.amdgcn_target "{HSA}--gfx900:xnack-"\n' + kernel("gfx900", reserve_flat_scratch=0, reserve_xnack_mask=0))


def flow(fields):
    return "{" + ", ".join(f"{key}: {value}" for key, value in fields.items() if value is not None) + "}"


def metadata():
    def block(text, head="amdhsa.version: [1,0]\namdhsa.kernels: []\n"):
        return case(f".amdgpu_metadata\n{head}{text}\n.end_amdgpu_metadata")

    for text in ("x: [1,-1,+1,0x10,0X1f,0b11,0B1,0o17,0O7,017,09,-0x10,-010,1_0,-0,300,70000,-200]", "x: '12'\ny: \"13\"\nz: 1",
                 "x: [18446744073709551615,18446744073709551616,-9223372036854775808,-9223372036854775809]",
                 "x: [true,True,false,FALSE,y,yes,n,no,on,off,'true',null,~,'']",
                 "x: [1.5,0.1,1e3,0.0,-0.0,1e300,1e-40,.5,5.,inf,nan,.inf,infinity,-inf,NaN,0x1p3,0x1.8,' 1',3.4028235e38]",
                 "x: [1e,1.5f,1.2.3,'1 ',1d,0x,+,.,info,nano]",
                 "x: [!str 1,!!str 1,!int 1,!!int 1,!bool true,!float 1,!nil x,!foo 1,! 1,!str '']",
                 "x: !int a", "x: !bool 1", "x: !float a", "x:", "x: \ny: 1", "x: [[],{}]", "x: {a, b: }",
                 "x: &a [1]\ny: *a", "y: *a", "x: 1\nx: 2", "1: a\n-1: b\n10: c\n9: d\ntrue: e\n1.5: f\nB: g\né: h\nz: i",
                 "x: |\n  a\n  b\ny: >\n  c\n  d\nz: |-\n  12", "x: a\n  b\n\n  c", "x: 'a''b'\ny: \"a\\n\\x41\\u00e9\"",
                 "x: a ; c\ny: b // d\nz: c # e\n# f\n; g\n// h\n  # i", 'x: "a;b"\ny: "a//b"\nz: a#b', "x: a;b",
                 "x:\t1\ny:\t[1,\t2]\t\nz: {a:\t1,\tb: 2}", "x: a\tb", "x:\n\t- 1", "x:\n-\t1", "x: [1,2,]", "x: [1,\n2]",
                 "x: {a: 1,\nb: 2\n}", "x:\n  - { a: 1,\n b: 2 }", "x: {a:1}", 'x: {"a":1}', "x: [a: 1]", "x: a: b",
                 "? a\n: b", "[1]: 2", "x:\n- 1\n- 2", "x: @a", "x: {a: 1 b: 2}", "x: [a b, float*, a?b, a:b]",
                 "x: 1\r\ny: 2\r", "x:\n    a: 1\n  b: 2", "x: 1\n...", "x: 1\n...\n\t\n  ", "x: " + "a" * 300,
                 "x: [" + "1," * 20 + "]", "amdhsa.printf: [1]", 'amdhsa.printf: ["1:2"]', "amdhsa.printf: a"):
        yield block(text)
    for text in ("", "a", "[]", "amdhsa.version: [1,0]", "amdhsa.kernels: []", "amdhsa.version: [1]\namdhsa.kernels: []",
                 "amdhsa.version: [!str 1,-1]\namdhsa.kernels:", "---\n  amdhsa.version: [1,0]\n  amdhsa.kernels: []"):
        yield block(text, "")
    numbers = ".kernarg_segment_size .group_segment_fixed_size .private_segment_fixed_size .kernarg_segment_align" \
              " .wavefront_size .sgpr_count .vgpr_count .max_flat_workgroup_size"
    described = {".name": "k", ".symbol": "k.kd", **dict.fromkeys(numbers.split(), 4)}
    argument = {".size": 4, ".offset": 0, ".value_kind": "by_value"}
    values = None, "foo", 1, "true", "[1,2]", "[1,2,3]", "HIP", "global", "read_only", "hidden_none"
    for key in [*described, *""".args .cluster_dims .device_enqueue_symbol .language .language_version .reqd_workgroup_size
            .sgpr_spill_count .uniform_work_group_size .uses_dynamic_stack .vec_type_hint .vgpr_spill_count
            .workgroup_processor_mode .workgroup_size_hint .agpr_count""".split()]:
        for value in values[:7]:
            yield block(f"amdhsa.kernels: [{flow({**described, key: value})}]", "amdhsa.version: [1,2]\n")
    for key in [*argument, *""".access .actual_access .address_space .is_const .is_pipe .is_restrict .is_volatile .name
            .pointee_align .type_name .value_type""".split()]:
        for value in values[:4] + values[7:]:
            fields = {**described, ".args": f"[{flow({**argument, key: value})}]"}
            yield block(f"amdhsa.kernels: [{flow(fields)}]", "amdhsa.version: [1,2]\n")
    empty = block("")[3]
    yield case(empty + empty + "s_nop 0")
    yield case(empty.replace(".end_amdgpu_metadata", ""))
    yield case(".macro m n\n" + empty.replace("[]", "[]\nx: \\n") + ".endm\nm 5")


def other_systems():
    for triple in HSA, PAL, MESA, BARE:
        full = triple.replace("--", "-unknown-unknown")
        for source in (f'.amd_amdgpu_isa "{full}-unknown-gfx900:xnack+"', f'.amd_amdgpu_isa "{full}--gfx906"',
                       ".amd_amdgpu_pal_metadata 3,4,1,2,1,8,0x10000000,5", ".amd_amdgpu_pal_metadata 1,2,3",
                       ".amdgpu_pal_metadata\n---\na: 1\n...\n.end_amdgpu_pal_metadata", ".amdgpu_hsa_kernel f\nf:",
                       ".amdgpu_metadata\namdhsa.version: [1,0]\namdhsa.kernels: []\n.end_amdgpu_metadata",
                       ".amdhsa_code_object_version 5", kernel("gfx900"), ".hsa_code_object_version 2,1",
                       "s_mov_b32 s0,o@rel32@lo+4\ns_branch g\n.globl g\ng: .quad o+8\n.long o@abs32@hi+3\nl: .long l@rel32@hi+1"):
            yield case(source, triple=triple)
    for text in ("", "amdpal.pipelines: []", "amdpal.pipelines:\n - .registers:\n    foo: 1",
                 "amdpal.pipelines:\n - .registers:\n    '0x2e12 (A)': 1\n    5: 2\n    '0x10': 3",
                 "amdpal.pipelines:\n - a: 1\n - .registers:\n    '1 (x)': 1"):
        yield case(f".amdgpu_pal_metadata\n{text}\n.end_amdgpu_pal_metadata", triple=PAL)
    for cpu in "gfx600", "gfx90a":
        yield case(".amd_kernel_code_t\n.end_amd_kernel_code_t", cpu, MESA)
    for line in ("compute_pgm_rsrc1_vgprs = 5", "priv = 1\npriv = 0", "wavefront_size = 5", "enable_wgp_mode = 1", "x = 1",
                 "enable_wavefront_size32 = 1", "max_scratch_backing_memory_byte_size = 5", "call_convention = 2",
                 "wavefront_sgpr_count = later\nuser_sgpr_count = later", "kernarg_segment_byte_size = 0x100000002"):
        yield case(f".amd_kernel_code_t\n{line}\n.end_amd_kernel_code_t\nlater=9", triple=MESA)


def symbols():
    for cpu in CPUS:
        flags = ",".join(f"extrasgprs({n & 1},{n & 2},{n & 4})" for n in range(8))
        sizes = ",".join(f"instprefsize({n})" for n in (0, 1, 128, 129, 8064, 8065, 32640, 40000, -1))
        yield case(f".long {flags},{sizes},totalnumvgprs(3,5),totalnumvgprs(0,5),totalnumvgprs(9,5)", cpu)
        yield case(".long .amdgcn.gfx_generation_number,.amdgcn.gfx_generation_minor,.amdgcn.gfx_generation_stepping", cpu)
        for size in 32768, 65536, 131072, 163840, 327680:
            yield case(f".amdgpu_lds a,{size}\n.long a", cpu)
    for value in ("max(1,-2)", "min(1,-2)", "max()", "or(1,2,4)", "alignto(5,3)", "alignto(-5,4)", "alignto(5)", "max+1",
                  "max(a,2)\na=3", "max(a,2)", "MAX(1,2)", "occupancy(1)", "occupancy(6,4,256,10,800,16,0,0,0)",
                  *(f"occupancy(10,4,256,10,800,16,16,{s},{v})" for s, v in ((64, 0), (65, 1), (97, 25), (1, 25), (900, 300))),
                  "UC_VERSION_GFX7,UC_VERSION_GFX10,UC_VERSION_GFX11,UC_VERSION_GFX12,UC_VERSION_GFX13",
                  "UC_VERSION_W64_BIT,UC_VERSION_W32_BIT,UC_VERSION_MDP_BIT"):
        yield case(".quad " + value)
    counts = ".long .amdgcn.next_free_vgpr,.amdgcn.next_free_sgpr,.kernel.sgpr_count,.kernel.vgpr_count,.kernel.agpr_count\n"
    for triple in HSA, PAL:
        for cpu in "gfx908", "gfx90a":
            yield case(f"{counts}s_mov_b64 s[2:3],0\nv_accvgpr_write_b32 a9,v2\ns_mov_b32 ttmp5,vcc_lo\n{counts}"
                       ".long .option.machine_version_major,.option.machine_version_stepping", cpu, triple)
    yield case(f"v_mov_b32 v3,s4\n.amdgpu_hsa_kernel f\nf: v_mov_b32 v1,0\n{counts}", triple=MESA)
    yield case(f"v_mov_b32 v9,0\n.set .amdgcn.next_free_vgpr,0\nv_mov_b32 v2,0\n{counts}v_mov_b32 v5,0")
    yield case(".set .amdgcn.next_free_vgpr,x\nv_mov_b32 v0,0")
    yield case(".set .amdgcn.gfx_generation_number,3")
    for operands in "a,4", "a,4,16\n.long a", "a,4,3", "a,-1", "a,4,0x80000000", "a,4\n.amdgpu_lds a,8", \
                    "a,4\n.amdgpu_lds a,4\n.long a", "a,0\n.hidden a\ns_mov_b32 s0,a@abs32@lo":
        yield case(".amdgpu_lds " + operands)
    yield case(".local a\n.amdgpu_lds a,4\n.weak b\n.amdgpu_lds b,4")
    yield case("a:\n.amdgpu_lds a,4")


def targets():
    for version in range(2, 8):
        yield case(f".amdhsa_code_object_version {version}")
    for name in ("--gfx900", "-unknown-gfx900:xnack+", "--gfx900:xnack-", "--gfx906", "--gfx9-generic", "--gfx10-1-generic"):
        yield case(f'.amdgcn_target "{HSA}{name}"')
    for name in "amdgpu9.00-amd-amdhsa--gfx900", PAL + "--gfx900", "nonsense":
        yield case(f'.amdgcn_target "{name}"')
    for triple in HSA, PAL:
        for cpu in CPUS:
            yield case(f'.amdgcn_target "{triple}--{cpu}"', cpu, triple)
    blocks = dict(i='.amdgpu_indirect_call "i"', c=".amdgpu_call x", u=".amdgpu_use x\n.amdgpu_use x", e="",
                  t='.amdgpu_typeid "i"\n.amdgpu_typeid ""', r=".amdgpu_flags 255\n.amdgpu_num_agpr 0",
                  f='.amdgpu_typeid "b"\n.amdgpu_indirect_call "a"\n.amdgpu_call g\n.amdgpu_use u\n.amdgpu_num_sgpr 5\n'
                    ".amdgpu_num_vgpr 6\n.amdgpu_num_agpr 7\n.amdgpu_private_segment_size 8")
    for order in "e", "icutrf", "frtuci":
        yield case("".join(f".amdgpu_info {name}\n{blocks[name]}\n.end_amdgpu_info\n" for name in order))
    yield case(".amdgpu_info f\n.amdgpu_nonsense 1\n.end_amdgpu_info")


def relocations():
    yield case((DATA / "relocs.s").read_text(), "gfx942")
    for operand in "o", "o@abs64", "o@rel64", "o@gotpcrel+4", "o-.":
        yield case("s_mov_b64 s[0:1], " + operand, "gfx1250")
    for operand in ("-o", "(a-b)&0xffff\na: s_nop 0\nb:", "(a-b)+4\nb: s_nop 0\na:", "x*2\nx=3", "max(x,2)\nx=3", "o-4",
                    "x-4\nx=9", "4+o@abs64", "a@rel32@lo-b\na: b:", "o@rel32"):
        yield case("s_mov_b32 s0, " + operand)
    for source in (".byte o", ".long (o+4)@rel32@lo", "a: .long a@abs32@lo - .", "x=o@rel32@lo\ns_mov_b32 s0,x",
                   ".reloc 0,BFD_RELOC_32,o\n.reloc 0,BFD_RELOC_64,o\n.reloc 0,BFD_RELOC_NONE,o\n.quad 0",
                   ".long SCRATCH_RSRC_DWORD0-.\nSCRATCH_RSRC_DWORD1: .long SCRATCH_RSRC_DWORD1", ".long 0\n.align 16"):
        yield case(source)


def compiled():
    for name, cpu, triple, flags in (("calls", "gfx942", HSA, []), ("calls", "gfx1250", HSA, []),
                                     ("tables", "gfx1100", HSA, ["-mcode-object-version=4"]), ("saxpy", "gfx1030", PAL, []),
                                     ("calls", "gfx803", MESA, []), ("saxpy", "gfx1030", MESA, []), ("saxpy", "gfx600", BARE, [])):
        text = run(CLANG, "-target", triple, f"-mcpu={cpu}", "-nogpulib", "-cl-std=CL2.0", "-cl-no-stdinc", "-O2", "-w", "-S",
                   "-fno-asynchronous-unwind-tables", "-fno-ident", "-fno-verbose-asm", *flags, f"kernels/{name}.cl", "-o", "-",
                   check=True)
        yield case(text.stdout.decode(), cpu, triple)


def run(*command, **options):
    return subprocess.run(command, capture_output=True, timeout=60, cwd=DATA, **options)


def record(group, triple, cpu, features, source):
    flags = ["-target-feature", features] if features else []
    done = run(CLANG, "-cc1as", "-triple", triple, "-target-cpu", cpu, *flags, "-filetype", "obj", "-o", "-",
               input=source.encode())
    for plain, escaped in ("\\", "\\\\"), ("\n", "\\n"), ("\r", "\\r"), ("\t", "\\t"):
        source = source.replace(plain, escaped)
    return group, triple, cpu, features, source, "error" if done.returncode else base64.b64encode(done.stdout).decode()


def write(name, header, rows):
    text = "".join("\t".join(row) + "\n" for row in [header.split(), *rows])
    (DATA / name).write_bytes(gzip.compress(text.encode(), mtime=0))


def main():
    groups = descriptors, metadata, other_systems, symbols, targets, relocations, compiled
    with ThreadPoolExecutor(2) as pool:
        rows = pool.map(lambda row: record(*row), [(group.__name__, *one) for group in groups for one in group()])
        write("objects.tsv.gz", "group triple cpu features source object", rows)
    objects = ((cpu, run("llc-22", "-mtriple=r600", f"-mcpu={cpu}", "-filetype=obj", "r600.ll", "-o", "-", check=True).stdout)
               for cpu in ("cedar", "cypress", "barts", "cayman"))
    write("r600.tsv.gz", "cpu object", [(cpu, base64.b64encode(data).decode()) for cpu, data in objects])


if __name__ == "__main__":
    main()
