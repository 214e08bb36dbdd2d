#!/usr/bin/env python3
"""Records what clang's assembler makes of .cfi_*, .file and .loc, for DebugInformationTest.

    record_debug.py                  rewrites the committed table
    record_debug.py FILE SEED COUNT  writes a table with COUNT fresh random programs of each kind

clang is taken from $LLVM23/bin, by default ~/.cache/targetry/llvm23/bin. The programs avoid the cases where Targetry
differs on purpose.
"""
import base64
import gzip
import os
import random
import subprocess
import sys
from pathlib import Path

RESOURCES = Path(__file__).resolve().parent.parent / "test/resources/dev/targetry/amdgpu/codegen"
CLANG = Path(os.environ.get("LLVM23", Path.home() / ".cache/targetry/llvm23")) / "bin/clang"
TRIPLE, CPU, DIRECTORY = "amdgcn-amd-amdhsa", "gfx942", "/build"

# One program on each line, with | between its statements.
CASES = """\
.file "plain.c"
.file 1 "z/" | .file 2 "" | .file 3 "/" | .file 4 "a//b" | .file 5 "///c" | .file 6 "\\377\\303\\251/x"
.file 0 "a" "b" | .file 0 "c" "d"
.file 0 "a" ""
.file 1 "a" md5 5 | .loc 0 1 | s_nop 0
.file 1 "a" | .loc 1 | s_nop 0 | .loc 1 2
.file 1 "a" | .loc 1 5 | .data | .text | s_nop 0
.file 1 "a" | .loc 1 5 | .text | s_nop 0
.file 1 "a" | .loc 1 5 | .pushsection .data | .popsection | s_nop 0
.file 1 "a" | .loc 1 5 | s_nop 0 | .subsection 1 | .loc 1 6 | s_nop 0 | .subsection 0 | .loc 1 7 | s_nop 0
.file 1 "a" | .loc 1 5 | .loc_label one | s_nop 0 | .loc_label two
.file 1 "a" | .section .debug_line | .byte 7
.file 2 "a"
.file 1 "a" | .file 1 "a"
.file -1 "a"
.file "a" "b"
.file "a" md5 5
.file 1 "a" sha1 5
.file 1 "a" md5 0x100000000000000000000000000000000
.loc 1 1
.file 1 "a" | .loc 1 -1
.file 1 "a" | .loc 1 1 view 0
.file 1 "a" | .loc 1 1 is_stmt 2
.cfi_sections .debug_frame
.cfi_sections | .cfi_startproc | .cfi_endproc
.CFI_STARTPROC | .Cfi_Undefined 1 | .CFI_ENDPROC
.cfi_startproc | s_nop 0 | .cfi_label here | .cfi_restore_state | .cfi_endproc
.cfi_startproc | .section .cold,"ax" | .cfi_startproc | s_nop 0 | .cfi_endproc | .text | s_nop 0 | .cfi_endproc
.cfi_startproc | .zero 300000 | .cfi_undefined 1 | .cfi_endproc
.section .eh_frame,"a" | .byte 1 | .text | .cfi_startproc | .cfi_endproc
.cfi_startproc
.cfi_endproc
.cfi_undefined 1
.cfi_startproc fancy | .cfi_endproc
.cfi_startproc | .cfi_startproc | .cfi_endproc
.cfi_startproc | .data | .cfi_undefined 1 | .text | .cfi_endproc
.cfi_startproc | .data | .cfi_endproc
.cfi_startproc | .cfi_undefined -1 | .cfi_endproc
.cfi_startproc | .cfi_undefined nothing | .cfi_endproc
.cfi_startproc | .cfi_undefined v256 | .cfi_endproc
.cfi_startproc | .cfi_undefined 1, 2 | .cfi_endproc
.cfi_startproc | .cfi_escape | .cfi_endproc
.cfi_startproc | .cfi_personality 1, p | .cfi_endproc
.cfi_startproc | .cfi_llvm_vector_registers 65 | .cfi_endproc
.cfi_startproc | .cfi_negate_ra_state | .cfi_endproc
"""


def code(rng, labels):
    """Something that takes room, sometimes of a size that only layout can tell."""
    labels.append(f".Lahead{len(labels)}")
    return rng.choice(["s_nop 0", "s_nop 0", "v_mov_b32 v0, 1234", ".long 0", '.ascii "word"', ".p2align 4", "",
                       f".zero {4 * rng.randrange(40)}\ns_nop 0", f".fill {rng.choice([63, 64, 255, 256])}, 4, 0",
                       f".zero {labels[-1]}"])


def frames(rng):
    def register():
        return rng.choice([0, 31, 32, 63, 64, 200, 2560, "s0", "s63", "s64", "s101", "v7", "v[255]", "a9", "acc1",
                           "s[2:2]", "exec", "exec_lo", "pc", "1 + 2"])

    def rule():
        r, s, t, offset = register(), register(), register(), 4 * rng.randrange(-40, 4000 if rng.random() < .5 else 4)
        bits, lanes = rng.choice([8, 12, 32, 64]), rng.choice([32, 64])
        return ".cfi_" + rng.choice([
            f"def_cfa {r}, {offset}", f"def_cfa_offset {offset}", f"def_cfa_register {r}", f"offset {r}, {offset}",
            f"def_cfa {s}, 8\n.cfi_adjust_cfa_offset {offset}\n.cfi_rel_offset {r}, 64",
            f"val_offset {r}, {offset}", f"restore {r}",
            f"register {r}, {s}", f"same_value {r}", f"undefined {r}", "window_save", "escape 0x0f, 255, -128",
            f"remember_state\n.cfi_undefined {r}\n.cfi_restore_state", f"llvm_def_aspace_cfa {r}, {offset}, 6",
            f"llvm_register_pair {r}, {s}, {bits}, {t}, 32", f"llvm_vector_registers {r}, {s}, 5, {bits}",
            f"llvm_vector_registers {r}, {s}, 0, {bits}, {t}, 63, 32",
            f"llvm_vector_offset {r}, {bits}, {s}, {lanes}, {offset}",
            f"llvm_vector_register_mask {r}, {s}, {bits}, {t}, {lanes}"])

    def attribute():
        encoding = rng.choice([0x03, 0x04, 0x08, 0x0b, 0x1b, 0x1c, 0x9b])
        return ".cfi_" + rng.choice([f"personality {encoding}, {rng.choice('pq')}", f"lsda {encoding}, table",
                                     "lsda 0xff", "signal_frame", f"return_column {rng.choice([1, 16, 200])}"])

    lines, labels = [], []
    if rng.random() < .5:
        lines.append(".cfi_sections " + rng.choice([".eh_frame", ".debug_frame", ".debug_frame, .eh_frame"]))
    for _ in range(rng.randrange(1, 6)):
        lines += [rng.choice([".text", "", '.section .cold,"ax"']), ".cfi_startproc" + rng.choice(["", "", " simple"])]
        lines += [attribute() for _ in range(rng.choice([0, 0, 1, 3]))]
        lines += [rule() if rng.random() < .6 else code(rng, labels) for _ in range(rng.randrange(12))]
        lines.append(".cfi_endproc")
    return lines + [f"{label} = {4 * rng.randrange(80)}" for label in labels]


def line_table(rng):
    count, first, checksums = rng.randrange(1, 5), rng.randrange(2), rng.choice([0, 0, .7, 1])
    numbers = list(range(first, count + 1))
    if rng.random() < .3:
        rng.shuffle(numbers)
    lines, labels = [], []
    for number in numbers:
        directory = rng.choice(["", '"" ', '"src" ', '"/usr/include" ', f'"{DIRECTORY}" '])
        lines.append(f'.file {number} {directory}"{rng.choice(["", "", "src/", "/a/b/"])}f{number}.c"'
                     + (f" md5 {rng.getrandbits(128):#034x}" if rng.random() < checksums else "")
                     + (' source "int f;\\n"' if rng.random() < .1 else ""))
    line = 100
    for _ in range(rng.randrange(40)):
        line = max(0, line + rng.choice([0, 1, rng.randrange(-8, 12), rng.randrange(-300, 300)]))
        options = [option for option in ("is_stmt 0", "is_stmt 1", "basic_block", "prologue_end", "epilogue_begin",
                                         "isa 3", "discriminator 1", "discriminator 300") if rng.random() < .1]
        lines += [f".loc {rng.choice(numbers)} {line} {rng.choice(['', 0, 7, 200])} {' '.join(options)}",
                  code(rng, labels)]
        if rng.random() < .1:
            lines.append(rng.choice([".text", '.section .cold,"ax"', f".loc_label sequence{len(lines)}"]))
    return lines + [f"{label} = {4 * rng.randrange(80)}" for label in labels]


def clang(*arguments, source=b""):
    return subprocess.run([CLANG, *arguments, "-o", "-"], input=source, capture_output=True, timeout=60,
                          cwd=RESOURCES / "kernels")


def compiled(kernel, *flags):
    done = clang(f"--target={TRIPLE}", f"-mcpu={CPU}", "-nogpulib", "-cl-std=CL2.0", "-cl-no-stdinc", "-O2", "-w", "-S",
                 f"-fdebug-compilation-dir={DIRECTORY}", "-fno-ident", "-fno-verbose-asm", *flags, kernel)
    done.check_returncode()
    return done.stdout.decode()


def programs(seed, count):
    rng = random.Random(seed)
    yield from (("cases", 5, case.replace(" | ", "\n")) for case in CASES.splitlines())
    for group, make in ("frames", frames), ("lines", line_table):
        yield from ((group, rng.choice([2, 3, 4, 5, 5, 5]), "\n".join(make(rng))) for _ in range(count))
    yield "compiled", 5, compiled("calls.cl", "-g")
    yield "linkable", 5, compiled("scratch.cl", "-g")
    yield "compiled", 4, compiled("saxpy.cl", "-gdwarf-4", "-fno-asynchronous-unwind-tables")


def record(path, seed, count):
    rows = ["group\tversion\tsource\tobject"]
    for group, version, source in programs(seed, count):
        done = clang("-cc1as", "-triple", TRIPLE, "-target-cpu", CPU, "-filetype", "obj", f"-dwarf-version={version}",
                     f"-fdebug-compilation-dir={DIRECTORY}", source=source.encode() + b"\n")
        answer = base64.b64encode(done.stdout).decode() if done.returncode == 0 else "error"
        rows.append(f"{group}\t{version}\t{source.encode('unicode_escape').decode()}\t{answer}")
    path.write_bytes(gzip.compress("\n".join(rows).encode(), mtime=0))


if __name__ == "__main__":
    if len(sys.argv) == 1:
        record(RESOURCES / "debug.tsv.gz", 1, 80)
    elif len(sys.argv) == 4:
        record(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
    else:
        sys.exit(__doc__)
