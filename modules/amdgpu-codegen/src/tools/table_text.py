"""Merges what several processors know into the text of one table, in which each fact has one line."""
from collections import defaultdict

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


def field_text(field):
    """`0..7>17` copies the value's bits 0 to 7 to bit 17 onward; `~` inverts them."""
    groups = runs(sorted(field, key=lambda bit: (bit[1] - bit[0], bit)), lambda a, b: b == (a[0] + 1, a[1] + 1, a[2]))
    return " ".join(f"{'~' * group[0][2]}{span(group[0][0], group[-1][0])}>{group[0][1]}" for group in sorted(groups))


def values_text(values):
    if values and isinstance(values[0], int):
        values = [(group[0], group[-1]) for group in runs(sorted(values), lambda a, b: b == a + 1)]
    return " ".join(span(*pair) for pair in values)


class TableText:
    def __init__(self):
        self.modes = {}  # by processor
        self.lines = defaultdict(list)  # by key: [columns, {(processor, mode)}]
        self.shared = defaultdict(dict)  # by prefix: {columns: name}
        self.register_sets = []  # [accepted, refused]
        self.slot_names = {}
        self.features = set()

    def add(self, processor, rows, aliases, constants):
        self.modes[processor] = set(rows)
        unknown = frozenset(name for name in SPECIAL_REGISTERS if name not in constants)
        if "v_accvgpr_read_b32" not in next(iter(rows.values())):
            unknown |= {sort for sort in SORTS if sort[0] == "a"}
        for mode, by_mnemonic in rows.items():
            place = processor, mode
            for mnemonic, forms in by_mnemonic.items():
                self.merge(mnemonic, [self.columns(row, unknown) for row in forms], place)
            for alias, targets in aliases[mode].items():
                meanings = defaultdict(list)
                for encoding, target in targets.items():
                    meanings[target].append(encoding)
                self.merge(alias, [("=", target, "*" if len(meanings) == 1 else " ".join(encodings))
                                   for target, encodings in meanings.items() if target != alias and target in by_mnemonic], place)
            for name, value in constants.items():
                self.merge("=" + name, [(str(value),)], place)

    def merge(self, key, wanted, place):
        """Adds the lines that are missing, keeping their order."""
        lines, at = self.lines[key], 0
        for columns in wanted:
            found = next((i for i in range(at, len(lines)) if lines[i][0] == columns), None)
            if found is None:
                found = at
                lines.insert(found, [columns, set()])
            lines[found][1].add(place)
            at = found + 1

    def name(self, prefix, *columns):
        names = self.shared[prefix]
        return names.setdefault(columns, f"{prefix}{len(names) + 1}")

    def columns(self, row, unknown):
        words = " ".join(f"{row.bits >> 8 * at & 0xFFFFFFFF:08x}" for at in range(0, row.size, 4))
        slots = " ".join(self.slot(slot, unknown)[1:] for slot in row.slots)
        return row.encoding, words, self.name("@", " ".join(row.traits), slots)

    def slot(self, slot, unknown):
        if (slot, unknown) not in self.slot_names:
            accepts = self.registers(slot.accepts, unknown) if isinstance(slot.accepts, frozenset) \
                else values_text(slot.accepts)
            default = "" if slot.default is None else str(slot.default)
            self.slot_names[slot, unknown] = self.name(f".{slot.name}.", slot.kind, " ".join(slot.flags), accepts,
                                                       default, field_text(slot.field))
        return self.slot_names[slot, unknown]

    def registers(self, accepted, unknown):
        """Processors share a set of registers if they disagree only on registers that one of them lacks."""
        accepted, refused = accepted - unknown, set(SORTS) - accepted - unknown
        for number, (yes, no) in enumerate(self.register_sets):
            if not yes & refused and not no & accepted:
                yes |= accepted
                no |= refused
                return f"${number + 1}"
        self.register_sets.append((set(accepted), refused))
        return f"${len(self.register_sets)}"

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
        lines = [(key, *columns, condition) for key, found in self.lines.items() for columns, places in found
                 for condition in self.conditions(places)]
        lines += [(name, *columns) for names in self.shared.values() for columns, name in names.items()]
        lines += [(f"${number}", " ".join(sorted(accepted, key=SORTS.index)))
                  for number, (accepted, _) in enumerate(self.register_sets, 1)]
        lines += [("+" + name,) for name in self.features]
        return HEADER + "".join("\t".join(column or "-" for column in line) + "\n"
                                for line in sorted(lines, key=lambda line: line[0]))
