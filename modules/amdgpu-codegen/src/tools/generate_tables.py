#!/usr/bin/env python3
"""Rewrites the instruction tables from LLVM's answers.

usage: generate_tables.py [TABLE...]     (default: every table, such as gfx8-9)

Needs Linux on x86-64, a C++ compiler, binutils, and LLVM 23 from conda-forge in $LLVM23.
"""
import re
import subprocess
import sys
from collections import defaultdict
from functools import cache, reduce
from operator import and_
from pathlib import Path

import llvm
import names
from survey import Survey, generation_of
from table_text import TableText

FOLDER = Path(__file__).resolve().parents[1] / "main/resources/dev/targetry/amdgpu/codegen/isa"
TABLES = {"gfx6-7": (6, 7), "gfx8-9": (8, 9), "gfx10": (10,), "gfx11": (11,), "gfx12": (12,), "gfx13": (13,)}

# Which forms a processor has is read for each one. How they behave is surveyed on the first match here.
STAND_INS = {"gfx6": "gfx600", "gfx7": "gfx700", "gfx8": "gfx801", "gfx908|gfx90a|gfx950|gfx1251": None,
             "gfx9-?4": "gfx942", "gfx9": "gfx900", "gfx10-?1": "gfx1010", "gfx10": "gfx1030", "gfx115": "gfx1150",
             "gfx11-?7": "gfx1170", "gfx11": "gfx1100", "gfx12-?5": "gfx1250", "gfx12": "gfx1200", "gfx13": "gfx1310"}
FEATURES = {"wave32": "+wavefrontsize32", "wave64": "+wavefrontsize64", "true16": "+real-true16",
            "fake16": "-real-true16"}


def processors():
    listing = subprocess.run([llvm.PREFIX / "bin/clang", "--target=amdgcn-amd-amdhsa", "--print-supported-cpus"],
                             capture_output=True, text=True, timeout=60, check=True)
    return re.findall(r"^\s*(gfx\S+)", listing.stdout + listing.stderr, re.M)


def modes(processor):
    generation = generation_of(processor)
    waves = ["wave64"] if generation < 10 else ["wave32"] if re.match("gfx12-?5|gfx13", processor) \
        else ["wave32", "wave64"]
    return [(wave, halves) for halves in ["true16", "fake16"][generation < 11:] for wave in waves]


@cache
def survey(processor, mode):
    return Survey(processor, ",".join(FEATURES[name] for name in mode))


def rows_of_form(form, processor, mode):
    """The rows, from the first survey that has the form and reads its registers as this mode does."""
    stand_in = next(name or processor for pattern, name in STAND_INS.items() if re.match(pattern, processor))
    if not survey(stand_in, mode).assembler.has(form):
        return survey(processor, mode).rows(form)
    own = survey(stand_in, mode)
    for other in (survey(stand_in, other_mode) for other_mode in modes(stand_in)):
        if other is own or other.assembler.has(form) and all(other.samples(c) == own.samples(c) for c in form.classes):
            return other.rows(form)


def split_duals(rows):
    """A dual instruction is any first half with any second half, so only the halves are kept."""
    halves, pairs = defaultdict(list), []
    for row in rows:
        at = next((i for i, slot in enumerate(row.slots) if slot.kind == "dual"), None)
        if at is None:
            yield row
            continue
        wide = "3" if row.size == 12 else ""
        pair = (row.mnemonic, "x" + wide), (row.slots[at].name, "y" + wide)
        halves[pair[0]].append(row._replace(slots=row.slots[:at]))
        halves[pair[1]].append(row._replace(slots=row.slots[at + 1:]))
        pairs.append((pair, row.bits))
    bits = {half: reduce(and_, (row.bits for row in found)) for half, found in halves.items()}
    assert all(bits[x] | bits[y] == both for (x, y), both in pairs), "a dual opcode depends on its partner"
    for (mnemonic, encoding), found in sorted(halves.items()):
        variants = [row.slots for row in found]
        reads = ("reads_vcc",) * ("cndmask" in mnemonic and "3" not in encoding)
        yield found[0]._replace(mnemonic=mnemonic, encoding=encoding, bits=bits[mnemonic, encoding],
                                traits=("bus2", *reads), slots=max(variants, key=variants.count))


def join_widths(rows):
    """Joins forms that differ only in the width of one register, which a rule then checks."""
    for position in range(max(len(row.slots) for row in rows)):
        joined = {}
        for row in rows:
            slot = row.slots[position] if position < len(row.slots) else None
            if not slot or not isinstance(slot.accepts, frozenset):
                joined[row] = row
                continue
            flags = tuple(flag for flag in slot.flags if flag != "even")
            key = row._replace(slots=(*row.slots[:position], slot.kind, flags, *row.slots[position + 1:]))
            if other := joined.get(key):
                other = other.slots[position]
                slot = slot._replace(accepts=slot.accepts | other.accepts, flags=max(slot.flags, other.flags, key=len),
                                     field=tuple(sorted({*slot.field, *other.field}, key=lambda bit: bit[1])))
            joined[key] = row._replace(slots=(*row.slots[:position], slot, *row.slots[position + 1:]))
        rows = list(joined.values())
    return rows


def rows_of(processor, mode):
    """{mnemonic: rows in the order in which LLVM tries them}."""
    assembler = survey(processor, mode).assembler
    reachable = {}  # LLVM never gets to the later of two forms that take the same operands
    for form in filter(assembler.has, llvm.forms()):
        reachable.setdefault((form.mnemonic, form.variant, form.classes), form)
    rows = (row for form in reachable.values() for row in rows_of_form(form, processor, mode))
    found = defaultdict(dict)
    for row in split_duals(rows):
        found[row.mnemonic][row] = None
    sized = {"image", "sized_by_format"}
    return {mnemonic: _joined(tuple(rows)) if sized & set(next(iter(rows)).traits) else list(rows)
            for mnemonic, rows in found.items()}


_joined = cache(join_widths)


def join_waves(narrow, wide):
    """Gives a form one row for both wave sizes, with two versions of each operand that is a lane mask."""
    def outline(row):
        return row._replace(slots=tuple(slot.name for slot in row.slots))
    for mnemonic, rows in narrow.items():
        others = wide.get(mnemonic, [])
        for at, row in enumerate(rows):
            partners = [other for other in others if other not in rows and outline(other) == outline(row)]
            if row not in others and partners:
                slots = []
                for a, b in zip(row.slots, partners[0].slots):
                    slots += [a] if a == b else [a._replace(flags=(*a.flags, "wave32")), b._replace(flags=(*b.flags, "wave64"))]
                rows[at] = others[others.index(partners[0])] = row._replace(slots=tuple(slots))


def collect(generations):
    """Everything that the processors of these generations know, as (processor, {mode: rows}, aliases, constants)."""
    for processor in processors():
        if generation_of(processor) in generations:
            print(processor, end=" ", file=sys.stderr, flush=True)
            rows = {mode: {name: list(found) for name, found in rows_of(processor, mode).items()}
                    for mode in modes(processor)}
            for wave, halves in rows:
                if wave == "wave32" and ("wave64", halves) in rows:
                    join_waves(rows[wave, halves], rows["wave64", halves])
            aliases = {mode: names.aliases(survey(processor, mode).assembler) for mode in rows}
            yield processor, rows, aliases, names.constants(survey(processor, modes(processor)[0]))


def main():
    for table in sys.argv[1:] or TABLES:
        text = TableText()
        for facts in collect(TABLES[table]):
            text.add(*facts)
        text.features = names.instruction_features(max(text.modes))
        FOLDER.mkdir(parents=True, exist_ok=True)
        (FOLDER / f"{table}.tsv").write_text(text.render())
        print("->", table, file=sys.stderr)


if __name__ == "__main__":
    main()
