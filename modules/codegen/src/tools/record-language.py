#!/usr/bin/env python3
"""Records what clang makes of each case of language.txt, for LanguageTest.

The target is i386, which the tests' small backend imitates. LLVM23 names the prefix of clang.
"""
import base64
import gzip
import os
import re
import subprocess
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "test/resources/dev/targetry/codegen"
CLANG = Path(os.environ.get("LLVM23", Path.home() / ".cache/targetry/llvm23")) / "bin/clang"
OPTIONS = "-cc1as -triple i386-unknown-elf -target-cpu i386 -filetype obj - -o -".split()


def answer(source):
    done = subprocess.run([CLANG, *OPTIONS], input=source.encode(), capture_output=True, timeout=20)
    return base64.b64encode(done.stdout).decode() if done.returncode == 0 else "error"


def main():
    _, *parts = re.split(r"^== (.*)\n", (FOLDER / "language.txt").read_text(encoding="utf-8"), flags=re.M)
    rows = [("case", "object")] + [(name, answer(source)) for name, source in zip(parts[::2], parts[1::2])]
    table = "".join("\t".join(row) + "\n" for row in rows)
    (FOLDER / "language.tsv.gz").write_bytes(gzip.compress(table.encode(), mtime=0))


if __name__ == "__main__":
    main()
