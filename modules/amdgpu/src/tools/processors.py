#!/usr/bin/env python3
"""Regenerates processors.tsv, gcn-features.tsv and r600-features.tsv from an LLVM release.

usage: processors.py PREFIX     (PREFIX holds bin/clang and lib/libLLVM-N.so; x86-64 Linux)

Every column is measured, apart from `bfd` and `clang`, which are carried over from the present table. A processor
that is new gets this release as its first. One that the release has dropped keeps its row and is marked as retired.
"""
import ctypes
import functools
import re
import struct
import subprocess
import sys
from ctypes import byref, c_char_p, c_size_t, c_void_p, string_at
from pathlib import Path

TABLES = Path(__file__).resolve().parents[1] / "main/resources/dev/targetry/amdgpu"
HSA = "amdgcn-amd-amdhsa"
COLUMNS = ("name aliases generation isa subarch family mach xnack sramecc waves generic_version traits clang bfd "
           "default_features backend_features").split()
R600_GENERATIONS = ["northern-islands", "evergreen", "r700", "r600"]


def clang(*arguments, source=""):
    return subprocess.run([PREFIX / "bin/clang", *arguments], input=source.encode(), capture_output=True, timeout=60)


def macros(triple, cpu, *flags):
    """Clang's predefined macros; none if it refuses the flags."""
    done = clang(f"--target={triple}", f"-mcpu={cpu}", "-nogpulib", *flags, "-dM", "-E", "-")
    return dict(re.findall(r"#define (\S+) (.*)", done.stdout.decode()))


@functools.cache
def cpu_names(triple):
    """The processors and aliases that a triple admits."""
    refusal = clang("-cc1", "-triple", triple, "-target-cpu", "?", "-E", "-").stderr.decode()
    return re.search(r"values are: (.*)", refusal)[1].split(", ")


def elf_flags(triple, cpu):
    elf = clang("-cc1", "-triple", triple, "-target-cpu", cpu, "-emit-obj", "-o", "-", "-").stdout
    return struct.unpack_from("<I", elf, 36 if triple == "r600" else 48)[0]


def string_ref(text):
    return c_char_p(text.encode()), c_size_t(len(text))


class StringRef(ctypes.Structure):
    _fields_ = [("data", c_char_p), ("size", c_size_t)]


class Backend:
    """The subtarget features of one backend, asked of libLLVM's MCSubtargetInfo."""

    def __init__(self, triple):
        listing = clang("-cc1", "-triple", triple, "-target-feature", "+help", "-S", "-o", "-", "-").stderr.decode()
        self.features = re.findall(r"^  (\S+) +- ", listing.split("Available features")[1], re.M)
        target = c_void_p()
        LLVM.LLVMGetTargetFromTriple(triple.encode(), byref(target), byref(c_void_p()))
        LLVM.LLVMCreateTargetMachine.restype = c_void_p
        self.info = self.find_info(LLVM.LLVMCreateTargetMachine(target, triple.encode(), b"", b"", 0, 0, 0), triple)
        self.implied = {name: self.enabled("", "+" + name) - {name} for name in self.features}

    @staticmethod
    def find_info(machine, triple):
        """The C API has no getter: this is the machine's one member that points at a vtable and then a triple."""
        with open("/proc/self/mem", "rb", buffering=0) as memory:
            def read(address, size=8):
                memory.seek(address)
                return memory.read(size)

            for offset in range(0, 2048, 8):
                try:
                    member = int.from_bytes(read(machine + offset), "little")
                    if read(int.from_bytes(read(member + 8), "little"), len(triple)) == triple.encode():
                        return member
                except (OSError, OverflowError, ValueError):
                    continue
        sys.exit("no MCSubtargetInfo in the target machine: libLLVM's layout has changed")

    def enabled(self, cpu, flags=""):
        names = [StringRef(text.encode(), len(text)) for text in (cpu, cpu, flags)]
        LLVM._ZN4llvm15MCSubtargetInfo18setDefaultFeaturesENS_9StringRefES1_S1_(c_void_p(self.info), *names)
        check = LLVM._ZNK4llvm15MCSubtargetInfo13checkFeaturesENS_9StringRefE
        return {name for name in self.features if check(c_void_p(self.info), *string_ref("+" + name)) & 1}

    def roots(self, names):
        """Those of the names that no other one implies."""
        return sorted(names - set().union(*(self.implied[name] for name in names)))

    def front_end_features(self, cpu):
        """What fillAMDGPUFeatureMap puts in an empty StringMap<bool>."""
        result, table = ctypes.create_string_buffer(32), (ctypes.c_uint32 * 8)(0, 0, 0, 0, 16, 16)
        LLVM._ZN4llvm6AMDGPU20fillAMDGPUFeatureMapENS_9StringRefERKNS_6TripleERNS_9StringMapIbNS_15MallocAllocatorEEE(
            result, *string_ref(cpu), c_void_p(self.info + 8), table)
        buckets, count = struct.unpack_from("<QI", table)
        entries = [entry for entry in struct.unpack(f"<{count}Q", string_at(buckets, 8 * count)) if entry]
        return sorted(string_at(entry + 16).decode() for entry in entries)


def traits(triple, cpu):
    defined = macros(triple, cpu, "-mno-cumode")
    found = {"fma": "__HAS_FMAF__" in defined, "fast-fmaf": "FP_FAST_FMAF" in defined,
             "wgp": defined["__AMDGCN_CUMODE__"] == "0"}
    return [name for name, present in found.items() if present]


def common_columns(backend, triple, cpu):
    flags = elf_flags(triple, cpu)
    row = {"name": cpu, "mach": f"0x{flags & 0xff:02x}", "generic_version": flags >> 24, "traits": traits(triple, cpu),
           "default_features": backend.front_end_features(cpu), "backend_features": backend.roots(backend.enabled(cpu))}
    for feature, mask in ("xnack", 0x300), ("sramecc", 0xc00):
        row[feature] = "yes" if macros(triple, f"{cpu}:{feature}+") else "fixed" if flags & mask else "no"
    return row


def r600_columns(backend, cpu):
    enabled = backend.enabled(cpu)
    return {"generation": next(name for name in R600_GENERATIONS if name in enabled),
            "waves": [next((size for size in ("16", "32") if "wavefrontsize" + size in enabled), "64")]}


def gcn_columns(backend, cpu):
    get_version = LLVM._ZN4llvm6AMDGPU13getIsaVersionENS_9StringRefE
    get_version.restype = type("Version", (ctypes.Structure,), {"_fields_": [("parts", ctypes.c_uint32 * 3)]})
    major, minor, stepping = get_version(*string_ref(cpu)).parts
    generic = re.fullmatch(r"gfx(.*)-generic", cpu)
    subarch = "amdgpu" + (generic[1].replace("-", ".") if generic else f"{major}.{minor}{stepping:x}")
    wider = [f"amdgpu{name[3:-8].replace('-', '.')}" for name in cpu_names(HSA) if name.endswith("-generic")]
    family = next((name for name in [*wider, f"amdgpu{major}"] if cpu in cpu_names(name)), subarch)
    waves = [name[-2:] for name in backend.front_end_features(cpu) if name.startswith("wavefrontsize")]
    if waves != ["64"] and macros(HSA, cpu, "-mwavefrontsize64"):
        waves.append("64")
    return {"generation": f"gfx{major}", "isa": f"{major}.{minor}.{stepping}", "subarch": subarch, "family": family,
            "waves": waves}


def measure(triple, feature_table, own_columns):
    backend = Backend(triple)
    write(feature_table, ["name", "implies"],
          [{"name": name, "implies": backend.roots(backend.implied[name])} for name in backend.features])
    aliases = {}
    for name in cpu_names(triple):
        command = clang("-###", f"--target={triple}", f"-mcpu={name}", "-nogpulib", "-E", "-").stderr.decode()
        canonical = re.search(r'"-target-cpu" "(.*?)"', command)[1]
        aliases.setdefault(canonical, []).extend([name] * (name != canonical))
    return [{**common_columns(backend, triple, cpu), **own_columns(backend, cpu), "aliases": names}
            for cpu, names in aliases.items()]


def write(name, columns, rows):
    def cell(value):
        return (",".join(value) if isinstance(value, list) else str(value)) or "-"

    lines = [columns] + [[cell(row.get(column, "")) for column in columns] for row in rows]
    (TABLES / name).write_text("".join("\t".join(line) + "\n" for line in lines))


def main():
    header, *lines = (line.split("\t") for line in (TABLES / "processors.tsv").read_text().splitlines())
    before = {line[0]: dict(zip(header, line)) for line in lines}
    rows = measure("r600", "r600-features.tsv", r600_columns) + measure(HSA, "gcn-features.tsv", gcn_columns)
    for row in rows:
        old = before.pop(row["name"], {})
        row.update(clang=old.get("clang", f"{RELEASE}-"), bfd=old.get("bfd", "no"))
    for dropped in before.values():
        last = str(RELEASE - 1) * dropped["clang"].endswith("-")
        rows.append({**dropped, "clang": dropped["clang"] + last, "subarch": "", "family": ""})
    write("processors.tsv", COLUMNS, rows)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    PREFIX = Path(sys.argv[1])
    RELEASE = int(clang("-dumpversion").stdout.split(b".")[0])
    LLVM = ctypes.CDLL(str(PREFIX / f"lib/libLLVM-{RELEASE}.so"))
    for part in "TargetInfo", "Target", "TargetMC":
        getattr(LLVM, "LLVMInitializeAMDGPU" + part)()
    main()
