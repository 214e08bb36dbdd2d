#!/usr/bin/env python3
"""Records LLVM's answers about triples as the tables that this module's tests read.

    record.py                    asks again about the inputs of the committed tables, and rewrites them
    record.py FOLDER SEED COUNT  writes tables about COUNT fresh triples to FOLDER

libLLVM is taken from $LLVM23/lib, by default ~/.cache/targetry/llvm23/lib. Needs g++.
"""
import gzip
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True
import make_triples as words

TOOLS = Path(__file__).resolve().parent
COMMITTED = TOOLS.parent / "test/resources/dev/targetry/triple"
# Each table's option for the oracle, and how many of its columns are input.
TABLES = {"triples": ([], 1), "details": (["--details"], 1), "pairs": (["--pairs"], 2), "abi": (["--abi"], 2),
          "march": (["--march"], 1)}
ABIS = """aapcs aapcs16 aapcs-linux apcs-gnu o32 n32 n64 elfv1 elfv2 ilp32 ilp32e lp64d lp64e il32pc64 il32pc64f
l64pc128d cheriot cheriot-baremetal shortptr foo""".split()
ARCHES = words.ARCHES + words.ARCHES_ODD + words.AMDGPU + words.AMDGPU_ODD


def build_oracle(folder):
    lib = Path(os.environ.get("LLVM23", Path.home() / ".cache/targetry/llvm23")) / "lib"
    oracle = Path(folder) / "triple-oracle"
    subprocess.run(["g++", "-std=c++17", "-O2", TOOLS / "triple-oracle.cpp", "-o", oracle,
                    max(lib.glob("libLLVM.so.*")), f"-Wl,-rpath,{lib}"], check=True)
    return oracle


def fresh_inputs(seed, count):
    rng = random.Random(seed)

    def any_part():
        return [rng.choice(rng.choice([ARCHES, words.LAYOUT_ARCHES, words.AMDGPU, words.ARM])),
                rng.choice(words.VENDORS + ["apple", "amd", "unknown"]),
                rng.choice(words.OSES + ["windows"] * 4) + rng.choice(["", "", rng.choice(words.VERSIONS)]),
                rng.choice(words.ENVS + ["gnu", "unknown"] * 8), rng.choice(words.FORMATS)]

    def in_order():
        return any_part()[:rng.choice([3, 4, 4, 5])]

    def misspelled():
        text = list(rng.choice(ARCHES + words.ARM))
        at = rng.randrange(len(text) + 1)
        text[at:at + rng.randrange(3)] = rng.choice(["", "eb", "v7", "e", "m", "64", "_be", "r6", "v1.3", "x"])
        return "".join(text) + rng.choice(["", "-pc-linux", "-linux-gnu"])

    def near_pair():
        """Two triples that differ in one or two parts, since unrelated ones are never compatible."""
        a = in_order()
        b = list(a)
        for at in rng.sample(range(len(a)), rng.choice([1, 1, 2])):
            twin = a[0].replace("arm", "thumb") if "arm" in a[0] else a[0].split(".")[0]
            b[at] = rng.choice([twin, any_part()[0]]) if at == 0 else any_part()[at]
        return "\t".join(rng.sample(["-".join(a), "-".join(b)], 2))

    triples = [triple for _, triple in zip(range(count), words.distinct(seed))]
    ordered = ["-".join(in_order()) for _ in range(count)]
    odd = [misspelled() for _ in range(count // 4)]
    return {"triples": triples + ordered + odd, "details": triples + ordered + odd,
            "pairs": [near_pair() for _ in range(count)] + [f"{a}\t{b}" for a, b in zip(triples, triples[1:])],
            "abi": [f"{triple}\t{rng.choice(ABIS)}" for triple in ordered], "march": ARCHES + ["x86-64"]}


def committed_inputs():
    def inputs(table, columns):
        rows = gzip.decompress((COMMITTED / f"{table}.tsv.gz").read_bytes()).decode().splitlines()[1:]
        return ["\t".join(row.split("\t")[:columns]) for row in rows]

    tables = {table: inputs(table, columns) for table, (_, columns) in TABLES.items()}
    tables["triples"] += words.vocabulary()
    tables["march"] += ARCHES
    return tables


def record(tables, folder):
    with tempfile.TemporaryDirectory() as scratch:
        oracle = build_oracle(scratch)
        for table, lines in tables.items():
            questions = "".join(line + "\n" for line in dict.fromkeys(lines)).encode()
            answers = subprocess.run([oracle, *TABLES[table][0]], input=questions, stdout=subprocess.PIPE,
                                     check=True, timeout=240).stdout
            (folder / f"{table}.tsv.gz").write_bytes(gzip.compress(answers, mtime=0))


if __name__ == "__main__":
    if len(sys.argv) == 1:
        record(committed_inputs(), COMMITTED)
    elif len(sys.argv) == 4:
        record(fresh_inputs(int(sys.argv[2]), int(sys.argv[3])), Path(sys.argv[1]))
    else:
        sys.exit(__doc__)
