"""Merges what several processors know into the text of one table, in which each fact has one line."""
from collections import defaultdict
from functools import cache

from survey import Row
from vocabulary import SPECIAL_REGISTERS, WIDTHS

HEADER = """\
# AMDGPU instruction forms, derived from LLVM 23 by src/tools/generate_tables.py. Do not edit.
# The lines are sorted, for binary search. The manual's page on instruction sets explains the columns.
"""
SORTS = ["half", *(f"{bank}{width}" for bank in ("v", "a", "s", "ttmp") for width in WIDTHS), *SPECIAL_REGISTERS, "off"]


def runs(items, follows):
    """Groups neighbours for which follows(previous, next) holds."""
    groups = []
    for item in items:
        if groups and follows(groups[-1][-1], item):
            groups[-1].append(item)
        else:
            groups.append([item])
    return groups


def span(low, high):
    return f"{low}..{high}" if low != high else str(low)


@cache
def field_text(field):
    """`0..7>17` copies the value's bits 0 to 7 to bit 17 onward; `~` inverts them."""
    groups = runs(sorted(field, key=lambda bit: (bit[1] - bit[0], bit)), lambda a, b: b == (a[0] + 1, a[1] + 1, a[2]))
    return " ".join(f"{'~' * group[0][2]}{span(group[0][0], group[-1][0])}>{group[0][1]}" for group in sorted(groups))


@cache
def values_text(values):
    if values and isinstance(values[0], int):
        values = [(group[0], group[-1]) for group in runs(sorted(values), lambda a, b: b == a + 1)]
    return " ".join(span(*pair) for pair in values)


class Line:
    """Processors share a line if they disagree only on registers that one of them lacks."""

    def __init__(self, fact, registers):
        self.fact, self.places = fact, set()
        self.accepted, self.refused = [set() for _ in registers], [set() for _ in registers]

    def admits(self, fact, registers):
        return fact == self.fact and all(yes.isdisjoint(refused) and no.isdisjoint(accepted) for (accepted, refused), yes, no
                                         in zip(registers, self.accepted, self.refused))

    def add(self, registers, place):
        self.places.add(place)
        for (accepted, refused), yes, no in zip(registers, self.accepted, self.refused):
            yes |= accepted
            no |= refused


@cache
def _known(accepted, unknown):
    return accepted - unknown, frozenset(SORTS) - accepted - unknown


def split_registers(row, unknown):
    """The row without its sets of registers, and those sets as (accepted, refused)."""
    sets = [_known(slot.accepts, unknown) for slot in row.slots if isinstance(slot.accepts, frozenset)]
    return row._replace(slots=tuple(slot._replace(accepts=None) if isinstance(slot.accepts, frozenset) else slot
                                    for slot in row.slots)), sets


class TableText:
    def __init__(self):
        self.modes = {}  # by processor
        self.lines = defaultdict(list)  # by key
        self.shared = defaultdict(dict)  # by prefix: {columns: name}
        self.features = set()

    def add(self, processor, rows, aliases, constants):
        self.modes[processor] = set(rows)
        unknown = frozenset(name for name in SPECIAL_REGISTERS if name not in constants)
        if "v_accvgpr_read_b32" not in next(iter(rows.values())):
            unknown |= {sort for sort in SORTS if sort[0] == "a"}
        for mode, by_mnemonic in rows.items():
            place = processor, mode
            for mnemonic, forms in by_mnemonic.items():
                if mnemonic not in aliases[mode]:
                    self.merge(mnemonic, [split_registers(row, unknown) for row in forms], place)
            for alias, target in aliases[mode].items():
                if target in by_mnemonic:
                    self.merge(alias, [(("=", target, "-"), [])], place)
            for name, value in constants.items():
                self.merge("=" + name, [((str(value),), [])], place)

    def merge(self, key, facts, place):
        """Adds the lines that are missing, keeping their order."""
        lines, at = self.lines[key], 0
        for fact, registers in facts:
            found = next((i for i in range(at, len(lines)) if lines[i].admits(fact, registers)), None)
            if found is None:
                found = at
                lines.insert(found, Line(fact, registers))
            lines[found].add(registers, place)
            at = found + 1

    def name(self, prefix, *columns):
        names = self.shared[prefix]
        return names.setdefault(columns, f"{prefix}{len(names) + 1}")

    def columns(self, line):
        if not isinstance(line.fact, Row):
            return line.fact
        row, registers = line.fact, iter(line.accepted)
        words = " ".join(f"{row.bits >> 8 * at & 0xFFFFFFFF:08x}" for at in range(0, row.size, 4))
        slots = " ".join(self.slot(slot, registers)[1:] for slot in row.slots)
        return row.encoding, words, self.name("@", " ".join(row.traits), slots)

    def slot(self, slot, registers):
        accepts = values_text(slot.accepts) if slot.accepts is not None \
            else self.name("$", " ".join(sorted(next(registers), key=SORTS.index)))
        default = "" if slot.default is None else str(slot.default)
        return self.name(f".{slot.name}.", slot.kind, " ".join(slot.flags), accepts, default, field_text(slot.field))

    def conditions(self, places):
        """The places as few conditions: a set of processors, and the modes if not all."""
        groups = defaultdict(list)
        for processor, modes in self.modes.items():
            present = {mode for mode in modes if (processor, mode) in places}
            tags = [()] + sorted({(tag,) for mode in modes for tag in mode}) + sorted(modes)
            for tag in tags:
                covered = {mode for mode in modes if set(tag) <= set(mode)}
                if covered <= present:
                    groups[tag].append(processor)
                    present -= covered
        return [" ".join((self.name("%", " ".join(processors)), *tag)) for tag, processors in groups.items()]

    def render(self):
        lines = [(key, *self.columns(line), condition) for key, found in sorted(self.lines.items()) for line in found
                 for condition in self.conditions(line.places)]
        lines += [(name, *columns) for names in self.shared.values() for columns, name in names.items()]
        lines += [("+" + name,) for name in self.features]
        return HEADER + "".join("\t".join(column or "-" for column in line) + "\n"
                                for line in sorted(lines, key=lambda line: line[0]))
