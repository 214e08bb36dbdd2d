"""Makes the inputs of the comparisons under target/work, unless they are there."""
import struct

from timing import LLVM, ROOT, WORK, run

SAXPY = ROOT / "examples/saxpy/src/test/resources/dev/targetry/saxpy/saxpy.s"

MACROS = r"""
.set unroll, 8
.macro load dst:req, base=0, step=4
  .if \step > 4
    global_load_dwordx2 v[\dst:\dst+1], v[\base:\base+1], off offset:(\dst*\step)&0x7f8
  .else
    global_load_dword v[\dst], v[\base:\base+1], off offset:\dst*\step
  .endif
.endm
.macro tile acc, rest:vararg
  i = 0
  .rept unroll
    load 32+2*i, 2, 4+4*(i&1)
    .irp factor, \rest
      v_fma_f32 v[\acc+i], v[32+2*i], \factor, v[\acc+i]
    .endr
    i = i + 1
  .endr
  s_cbranch_scc1 .Lskip\@
  s_waitcnt vmcnt(0)
.Lskip\@:
.endm
"""


def saved(name, make):
    path = WORK / name
    if not path.exists():
        path.write_text(make())
    return path


def triple_oracle():
    path = WORK / "triple-oracle"
    if not path.exists():
        run("g++", "-std=c++17", "-O2", ROOT / "modules/triple/src/tools/triple-oracle.cpp", "-o", path,
            f"-L{LLVM}/lib", f"-Wl,-rpath,{LLVM}/lib", "-l:libLLVM.so.23.1")
    return path


def device_library(cpu):
    """The OpenCL device library as assembly: about 950,000 instructions."""
    prefix, path = WORK / "device-libs", WORK / f"opencl-{cpu}.s"
    if not prefix.exists():
        run("micromamba", "create", "-y", "-q", "--no-deps", "-p", prefix, "-c", "conda-forge", "rocm-device-libs")
    if not path.exists():
        run(LLVM / "bin/clang", "-target", "amdgcn-amd-amdhsa", f"-mcpu={cpu}", "-nogpulib", "-O2", "-w", "-Xclang",
            "-disable-llvm-passes", "-S", "-x", "ir", next(prefix.rglob("opencl.bc")), "-o", path)
    return path


def rocsparse():
    """Debian's rocSPARSE: 1.3 GB with 777 images."""
    folder = WORK / "rocsparse"
    if not folder.exists():
        run("apt-get", "download", "-qq", "librocsparse0", cwd=WORK)
        run("dpkg", "-x", next(WORK.glob("librocsparse0*.deb")), folder)
    return next(folder.rglob("librocsparse.so.0.1"))


def macro_heavy(tiles):
    return saved(f"macros-{tiles}.s",
                 lambda: MACROS + "".join(f"tile {64 + n % 64}, v8, s{n % 90}, 0.5\n" for n in range(tiles)))


def kernels(count):
    """Copies of saxpy, each with its descriptor and its entry in one block of metadata."""
    def make():
        code, metadata = SAXPY.read_text().split(".amdgpu_metadata\n")
        head, entry = metadata.removesuffix(".end_amdgpu_metadata\n").split("amdhsa.kernels:\n")

        def copies(text):
            return "".join(text.replace("saxpy", f"saxpy{n}").replace(".Ldone", f".Ldone{n}") for n in range(count))
        return (copies(".text\n" + code)
                + f".amdgpu_metadata\n{head}amdhsa.kernels:\n{copies(entry)}.end_amdgpu_metadata\n")
    return saved(f"kernels-{count}.s", make)


def repeated(name, line, count):
    return saved(f"{name}-{count}.s", lambda: "".join(line.format(n=n, next=(n + 1) % count) for n in range(count)))


def bundles(image, count):
    """Offload bundles one after another, each with the same image."""
    entry = b"hipv4-amdgcn-amd-amdhsa--gfx942"
    head = b"__CLANG_OFFLOAD_BUNDLE__" + struct.pack("<4Q", 1, 4096, len(image), len(entry)) + entry
    path = WORK / f"bundles-{count}.hipfb"
    path.write_bytes((head.ljust(4096, b"\0") + image + bytes(-len(image) % 4096)) * count)
    return path
