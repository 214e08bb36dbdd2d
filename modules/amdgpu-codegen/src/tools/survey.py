"""Learns one processor's instruction forms from LLVM's answers: what each operand accepts and where its bits go."""
import re
import sys
from collections import namedtuple
from functools import cache
from itertools import product

import llvm
from vocabulary import *

# `accepts` is a set of register sorts or a tuple of values; `field` has (value bit, instruction bit, inverted) triples.
Slot = namedtuple("Slot", "name kind flags accepts field default")
Row = namedtuple("Row", "mnemonic encoding size bits traits slots")
Sample = namedtuple("Sample", "sort text value")
LIST_START, LIST_END, DUAL = map(llvm.token_class, ("[", "]", "::"))
KEYWORDS = {llvm.token_class(name): name for name in ("off", *MODIFIERS) if llvm.token_class(name)}
SDWA_MASK_TYPE, BRANCH_TYPE, BARRIER_TYPE = 48, 4, 39
SECOND_HALF, ACCUMULATORS = 3, {0: 160, 3: 208}  # register numbers
REMEDIES = {"th": ["th:TH_ATOMIC_RETURN"], "glc": ["glc"], "sc0": ["sc0"], "dim": ["dim:1D", "dim:2D_MSAA"],
            "dpp": ["row_share:0"]}


class Inexplicable(Exception):
    """LLVM puts an operand's value where no field can be: it encodes the form wrongly."""


def generation_of(processor):
    return int(re.match(r"gfx(\d+?)(\w\w$|-)", processor)[1])


def has_flag(form, *names):
    return any(llvm.describe(form.opcode).flags >> FLAGS[name] & 1 for name in names)


def solve(samples):
    """The field that explains (value, instruction bits) samples: each bit that varies copies one bit of the value."""
    def column(part, bit):
        return sum((sample[part] >> bit & 1) << i for i, sample in enumerate(samples))
    everything, varying = (1 << len(samples)) - 1, 0
    for _, bits in samples:
        varying |= bits ^ samples[0][1]
    columns = [column(0, bit) for bit in range(33)]
    field = []
    for at in range(varying.bit_length()):
        if varying >> at & 1:
            wanted = column(1, at)
            options = [(bit, at, inverted) for inverted in (False, True) for bit in range(33)
                       if columns[bit] == (wanted ^ everything if inverted else wanted)]
            if not options:  # the bit that selects a register's high half may be a bit of other codes too
                shared = [bit for bit in range(9) if columns[bit] | columns[HIGH.bit_length() - 1] == wanted]
                if not shared:
                    raise Inexplicable(f"bit {at} is no copy of a value bit")
                field += [(shared[0], at, False), (HIGH.bit_length() - 1, at, False)]
                continue
            runs = [option for option in options if field and field[-1] == (option[0] - 1, at - 1, option[2])]
            field.append((runs or options)[0])
    return tuple(field)


class Survey:
    """The forms of one processor in one mode."""

    def __init__(self, processor, features=""):
        self.assembler = llvm.Assembler(processor, features)
        self.generation = generation_of(processor)
        self.classes, self.slots = {}, {}
        self.rows = cache(self.rows)
        self.image_policy = cache(self.image_policy)
        self.samples = cache(self.samples)
        self.codes = cache(self.codes)

    def assemble(self, line):
        """The bits of a line that LLVM accepts, or None."""
        for form in llvm.forms_named(line.split()[0]):
            if self.assembler.has(form) and (answer := self.assembler.attempt(line, form)):
                return None if answer.complaint else answer.bits
        return None

    def codes(self):
        """The source codes of the named registers that exist here, and of ttmp0."""
        codes = {}
        for name in (*SPECIAL_REGISTERS, "ttmp0"):
            for start in ("s_mov_b32 s0,", "s_mov_b64 s[0:1],", "v_mov_b32 v0,"):
                if (bits := self.assemble(f"{start} {name}")) is not None:
                    codes.setdefault(name, bits & 255)
        # Where it is gone, LLVM still takes it in dual instructions.
        return {"src_lds_direct": LDS_DIRECT, **codes}

    def register(self, bank, width, number=0):
        first = {"v": VGPR, "a": VGPR | AGPR, "s": 0, "ttmp": self.codes()["ttmp0"]}[bank]
        return Sample(f"{bank}{width}", f"{bank}[{number}:{number + width - 1}]", first + number)

    def samples(self, operand_class):
        """One register of each sort that the class takes."""
        pool = [self.register(bank, width) for bank in ("v", "a", "s", "ttmp") for width in WIDTHS]
        pool.insert(0, Sample("half", "v0.l", VGPR))
        pool += [Sample(name, name, code) for name, code in self.codes().items() if name != "ttmp0"]
        return tuple(s for s in pool if self.assembler.fits(f"s_setvskip {s.text}", 0, operand_class))

    def classify(self, operand_class, start, index):
        """(kind, detail, text to start with) for a class that is not of registers; `start` is the line before it."""
        def fits(text):
            return self.assembler.fits(f"{start} {text}", index, operand_class)
        if fits("s0 format:1"):
            return "modifiers", ["format"], ""
        optional = llvm.optional_classes()[operand_class]
        spellings = {name: list(values.values())[:20] if values else [f"{name}:1"] for name, values in MODIFIERS.items()}
        spellings["th"].append("th:TH_ATOMIC_RETURN")
        names = {name: text for name, texts in spellings.items() if (text := next(filter(fits, texts), None))}
        if not fits("label"):
            if set(names) & set(CACHE_POLICY):
                return "modifiers", self.cache_policy(), ""
            if names:
                return "modifiers", list(names), "" if optional else next(iter(names.values()))
            for name, sample in SYNTAXES.items():
                if fits(sample):
                    return name, None, sample
        return "number", None, next(filter(fits, ("0", "0x1000")), None)

    def cache_policy(self):
        return [name for name in CACHE_POLICY if (name in ("th", "scope", "nv", "scale_offset")) == (self.generation >= 12)]

    def image_policy(self, mnemonic, flags):
        """The cache policy's slots, from a line with the right sizes: LLVM checks the sizes first, and stops there."""
        for form in llvm.forms_named(mnemonic):
            if self.assembler.has(form) and llvm.describe(form.opcode).flags == flags:
                if policy := FormSurvey(self, form).image_policy():
                    return policy
        return None

    def rows(self, form):
        """The form as table rows: none if LLVM accepts no line of it, and nearly always one."""
        try:
            return FormSurvey(self, form).rows()
        except Inexplicable as error:
            print(f"\nleft out {llvm.describe(form.opcode).name}: {error}", file=sys.stderr)
            return []


class Place:
    """One operand of a trial line."""

    def __init__(self, kind, text, operand_class, name=None, listed=False):
        self.kind, self.text, self.operand_class, self.name, self.listed = kind, text, operand_class, name, listed


class FormSurvey:
    """Varies the operands of one accepted line, one at a time."""

    def __init__(self, survey, form):
        self.survey, self.form, self.assembler = survey, form, survey.assembler
        self.description = llvm.describe(form.opcode)
        self.places, self.texts = [], []
        self.list_places()

    def list_places(self):
        survey, places, listed, parsed = self.survey, self.places, False, 0
        for previous, operand_class in zip((0, *self.form.classes), self.form.classes):
            count = len(places)
            if operand_class in (LIST_START, LIST_END):
                listed = operand_class == LIST_START
                places.append(Place("text", "[" if listed else "]", operand_class))
            elif operand_class == DUAL:
                places.append(Place("dual", "::", operand_class))
            elif previous == DUAL:
                places[-1].name = llvm.dual_mnemonics()[operand_class]
                places[-1].text += " " + places[-1].name
            elif places and places[-1].kind == "attr" and previous == places[-1].operand_class:
                pass  # the channel is spelled with the attribute
            elif name := KEYWORDS.get(operand_class):
                places.append(Place("keyword", name, operand_class, name))
            elif samples := survey.samples(operand_class):
                sample = self.numbered(samples[0], self.first_number(samples[0]))
                places.append(Place("registers", sample.text, operand_class, listed=listed))
            else:
                if operand_class not in survey.classes:
                    survey.classes[operand_class] = survey.classify(operand_class, self.line(), parsed)
                kind, names, text = survey.classes[operand_class]
                if text is None:
                    raise ValueError(f"{self.description.name}: nothing fits class {operand_class}")
                if kind == "modifiers":
                    places += [Place("modifier", text if text.split(":")[0] in (name, "quad_perm") else "",
                                     operand_class, name) for name in names]
                else:
                    places.append(Place(kind, text, operand_class))
            if count and places[count - 1].name == "format" and places[-1].kind == "registers":
                places[-2:] = places[-1], places[-2]  # written after the offset register, though matched before it
            parsed += len(places) == count or any(place.text or place.name == "format" for place in places[count:])
            self.texts = [place.text for place in places]

    def first_number(self, sample):
        """Keeps operands out of each other's way, since a complaint about that would hide any other."""
        if sample.sort == "v1" and any(place.kind == "dual" for place in self.places):
            return SECOND_HALF
        return ACCUMULATORS.get(len(self.places), 0) if has_flag(self.form, "mfma") and sample.sort[0] in "va" else 0

    def line(self):
        line = "".join(f"{' ' if place.name in MODIFIERS else ', '}{text}"
                       for place, text in zip(self.places, self.texts) if text).lstrip(", ")
        if self.survey.generation == 9:
            line = line.replace("row_share", "row_newbcast")
        if "[," in line or "::" in line:
            line = re.sub(r"(\[|:: \w+),|, (?=]|::)", r"\1 ", line)
        return f"{self.form.mnemonic} {line}"

    def ask(self, index=0, text=None):
        """LLVM's answer to the line with one operand replaced; None if it refuses that operand."""
        if text is not None:
            text, self.texts[index] = self.texts[index], text
        answer = self.assembler.attempt(self.line(), self.form)
        if text is not None:
            self.texts[index] = text
        return answer if answer and (is_tolerated(answer.complaint) or
                                     DUAL in self.form.classes and b"another form" in answer.complaint) else None

    def find_line(self):
        """Mends the first guess, which may lack a required modifier or have the wrong sort of register."""
        for _ in range(3):
            if self.ask():
                return True
            before = self.assembler.attempt(self.line(), self.form)
            for index, place in enumerate(self.places):
                texts = REMEDIES.get(place.name, ())
                if place.kind == "registers":
                    texts = [sample.text for sample in self.survey.samples(place.operand_class)]
                for text in texts:
                    text, self.texts[index] = self.texts[index], text
                    after = self.assembler.attempt(self.line(), self.form)
                    if after and (not before or is_tolerated(after.complaint) or
                                  place.kind == "modifier" and after.complaint != before.complaint):
                        before = after
                        if is_tolerated(after.complaint):
                            return True
                    else:
                        self.texts[index] = text
        return False

    def start(self):
        """Takes the line as it now stands as the one to compare with."""
        self.first = self.ask()
        self.first_operands = self.assembler.last_operands()
        types = {CONSTANT_TYPES.get(number) for number in self.description.operand_types}
        self.size = self.first.size - (8 if "k64" in types else 4 if types & {"k16", "k32"} else 0)
        self.mask = (1 << 8 * self.size) - 1

    def rows(self):
        needed = {1: "vop3", 2: "sdwa", 3: "sdwa", 4: "dpp", 5: "dpp"}.get(self.form.variant)
        if needed and not has_flag(self.form, needed) or not self.find_line():
            return []
        self.low_scalars = self.mend_packed_scalars()
        self.start()
        bits, traits = self.first.bits & self.mask, self.traits()
        # Image forms are most of all forms, and those of one shape differ in nothing but the opcode.
        shape = (self.form.classes, self.description.flags, tuple(self.texts)) if "image" in traits else self.form
        if shape not in self.survey.slots:
            self.survey.slots[shape] = tuple(filter(None, map(self.slot, range(len(self.places)), self.places)))
        slots = self.survey.slots[shape]
        if "image" in traits and (policy := self.survey.image_policy(self.form.mnemonic, self.description.flags)):
            slots = tuple(filter(None, (policy.get(slot.name, slot) for slot in slots)))
        if "sized_by_format" in traits:
            slots = tuple(slot for slot in slots if slot.name != "neg")  # refused, but after the complaint about sizes
        for slot in slots:
            for _, at, _ in slot.field:
                bits &= ~(1 << at)
        row = Row(self.form.mnemonic, self.encoding(), self.size, bits, traits, slots)
        return [row, *self.registers_as_barriers(row)]

    def image_policy(self):
        names = [place.name for place in self.places]
        for mask, dim in product((1, 3, 15), MODIFIERS["dim"].values()) if self.find_line() else ():
            self.texts = [{"dmask": f"dmask:{mask}", "dim": dim}.get(name, text) for name, text in zip(names, self.texts)]
            if (answer := self.ask()) and not answer.complaint:
                self.start()
                return {place.name: self.slot(index, place) for index, place in enumerate(self.places)
                        if place.name in CACHE_POLICY}
        return None

    def scalar_complaint(self, *indices):
        """What LLVM says when these operands are different SGPRs."""
        texts = list(self.texts)
        for index in indices:
            samples = self.survey.samples(self.places[index].operand_class)
            self.texts[index] = next((self.numbered(sample, 4 * index).text for sample in samples
                                      if re.fullmatch(r"s\d+", sample.sort)), texts[index])
        answer, self.texts = self.assembler.attempt(self.line(), self.form), texts
        return answer.complaint if answer else b""

    def mend_packed_scalars(self):
        """Some packed forms take an SGPR only if op_sel_hi leaves it alone, which is not the default."""
        if not self.form.mnemonic.startswith("v_pk_") or b"op_sel" not in self.scalar_complaint(1):
            return False
        self.texts[[place.name for place in self.places].index("op_sel_hi")] = "op_sel_hi:[0,0,0]"
        return True

    def registers_as_barriers(self, row):
        """LLVM takes some named registers as a barrier's number, and encodes a number of its own for each."""
        if BARRIER_TYPE in self.description.operand_types:
            for sample in self.survey.samples(self.places[-1].operand_class):
                if answer := self.ask(len(self.places) - 1, sample.text):
                    fixed = Slot("fixed", "none", (), frozenset([sample.sort]), (), None)
                    yield row._replace(bits=answer.bits, traits=("dubious",), slots=(*row.slots[:-1], fixed))

    def encoding(self):
        if self.form.variant == 0:
            return "-" if has_flag(self.form, "vop3") else "e32"
        return {1: "e64", 2: "sdwa", 3: "sdwa", 4: "dpp", 5: "e64_dpp"}[self.form.variant]

    def traits(self):
        """What the rules that span operands need to know about the instruction."""
        form, mnemonic, traits = self.form, self.form.mnemonic, []
        if has_flag(form, "vop1", "vop2", "vopc", "vop3", "vop3p", "sdwa") or DUAL in form.classes:
            narrow = self.survey.generation < 10 or re.search("rev_.64$", mnemonic) and b"bus" in self.scalar_complaint(1, 2)
            traits.append("bus1" if narrow else "bus2")
            traits += [f"reads_{name}" for name in ("vcc", "m0") if name in self.description.implicit_reads]
        if mnemonic == "v_writelane_b32" and self.survey.generation < 10:
            traits.append("free_m0")
        if has_flag(form, "mimg", "vimage", "vsample") and mnemonic.startswith("image"):
            store, atomic, _, _, _, extra, gradients, g16, coordinates, lod, _, _, bvh, a16, no_return, _ = \
                llvm.image_facts(form.opcode)
            named = {"image": 1, "atomic": atomic, "gather": has_flag(form, "gather"), "gradients": gradients,
                     "g16": g16, "coordinates": coordinates, "lod": lod, "ray": bvh, "ray16": a16,
                     "no_data": no_return and not store and not atomic, f"extra{extra}": extra}
            traits += [name for name, present in named.items() if present]
        if has_flag(form, "mfma") and "smfmac" not in mnemonic:
            traits.append("mfma")
        traits += ["low_scalars"] * self.low_scalars
        if "f8f6f4" in mnemonic:
            traits.append("sized_by_format")
        if not has_flag(form, "valu") or mnemonic.startswith(("buffer", "global", "scratch")):
            traits += ["one_bank"] * any(s.sort[0] == "a" for place in self.places if place.kind == "registers"
                                         for s in self.survey.samples(place.operand_class))
        return tuple(traits)

    def change(self, index, text):
        """The bits that a replacement flips and the literal bytes that it adds, or None."""
        answer = self.ask(index, text)
        return answer and ((answer.bits ^ self.first.bits) & self.mask, answer.size - self.size)

    def machine_operands(self, index, texts):
        """Which of the machine instruction's operands this one sets."""
        for text in texts:
            if text != self.texts[index] and self.ask(index, text):
                after = self.assembler.last_operands()
                if changed := [i for i, value in enumerate(self.first_operands) if after[i] != value]:
                    return changed
        return []

    def slot(self, index, place):
        if place.kind == "text":
            return None
        if place.kind == "dual":
            return Slot(place.name, "dual", (), (), (), None)
        if place.kind == "keyword":
            if place.name == "off":
                return Slot("fixed", "none", (), frozenset(["off"]), (), None)
            return Slot(place.name, "modifier", (), (1,), (), None)
        if place.kind == "modifier":
            values, texts, first = MODIFIERS[place.name], list(self.texts), self.first
            trials = [values[v] for v in (1, 2, 4, 7, 8, 9, 17, 25, 27, 0x101, 0x140, 0x151) if v in values] if values \
                else [f"{place.name}:{v}" for v in (1, 2, -1, 1 << 12)]
            if place.name == "op_sel":  # a register half would override its bit
                for other, text in enumerate(texts):
                    if text.endswith(".l") and self.ask(other, "0"):
                        self.texts[other] = "0"
                self.first = self.ask()
            slot = self.remembered(self.modifier, index, place, trials + [""], place.name)
            self.texts, self.first = texts, first
            return slot
        samples = self.survey.samples(place.operand_class)
        others = [self.numbered(sample, 4).text for sample in samples[:1] + samples[-1:]]
        changed = self.machine_operands(index, others + ["null", "1", "0x2000"])
        machine_type = self.description.operand_types[changed[-1]] if changed else None
        if machine_type == BARRIER_TYPE:
            self.texts[index] = "0"
            self.first = self.ask()
        if place.kind != "registers" and machine_type not in CONSTANT_TYPES:
            trials = list(SPELLINGS.get(place.kind, {}).values())[:3] or ["1", "2", "-1", "0x2000", "0x100000"]
            return self.remembered(self.number, index, place, trials, machine_type)
        role = "fixed" if not changed else "dst" if changed[0] < self.description.results else "src"
        firsts = {sample.sort[0]: sample for sample in reversed(samples) if sample.sort not in SPECIAL_REGISTERS}
        trials = [self.numbered(sample, 5 if sample.sort[0] in "va" else 4).text for sample in firsts.values()]
        trials += others
        if role == "src" and has_flag(self.form, "valu", "salu"):
            trials += ["1", "0x1234", "lit(0)", "src_lds_direct", *(f"{m}({self.texts[index]})" for m in ("neg", "abs", "sext"))]
        tied = len(changed) > 1 and DUAL in self.form.classes
        return self.remembered(self.source, index, place, trials, role, machine_type, tied, place.listed)

    def remembered(self, learn, index, place, trials, *arguments):
        """Operands of one class that answer a few trials alike are surveyed in full only once."""
        family = self.size, self.description.flags & (1 << 31) - 1
        key = (place.operand_class, family, self.texts[index], arguments, *(self.change(index, text) for text in trials))
        if key not in self.survey.slots:
            self.survey.slots[key] = learn(index, place, *arguments)
        return self.survey.slots[key]

    def numbered(self, sample, number):
        if sample.sort == "half":
            return Sample("half", f"v{number}.l", VGPR + number)
        if sample.sort in SPECIAL_REGISTERS:
            return sample
        bank, width = re.match(r"(\D+)(\d+)", sample.sort).groups()
        return self.survey.register(bank, int(width), number)

    def source(self, index, place, role, machine_type, tied, listed):
        sorts, flags, seen = set(), ["tied"] * tied + ["listed"] * listed, []

        def accepts(text, value):
            if change := self.change(index, text):
                if value == LITERAL or text[0] in "-0123456789" and change[1] > self.first.size - self.size:
                    value = LITERAL64 if change[1] == 8 else LITERAL
                seen.append((value, self.first.bits & self.mask ^ change[0]))
            return change

        kind = CONSTANT_TYPES.get(machine_type, "none")
        samples = self.survey.samples(place.operand_class) if machine_type != BARRIER_TYPE else ()
        for sample in samples:
            implied = machine_type == SDWA_MASK_TYPE and sample.sort in ("vcc", "vcc_lo")
            if accepts(sample.text, OFF if implied else sample.value):
                sorts.add(sample.sort)
                flags += ["implied_vcc"] * implied
                if sample.sort not in SPECIAL_REGISTERS:
                    taken = [n for n in (1, 2, 4, 8, 16, 32, 64, 128) if accepts(*self.numbered(sample, n)[1:])]
                    if sample.sort[0] in "vah":
                        even = "even_single" if sample.sort[1:] == "1" else "even"
                        flags += [even] * (1 not in taken) + ["low128"] * (128 not in taken)
        if "half" in sorts:
            accepts("v0.h", VGPR | HIGH)
        if has_flag(self.form, "exp") and accepts("off", OFF):
            sorts.add("off")
        if kind.startswith("k"):
            flags += ["symbol"] * bool(self.change(index, "label"))
            return Slot(role, kind, tuple(flags), frozenset(), (), None)
        if kind != "none":
            inline = [accepts(str(n), 128 + n if n >= 0 else 192 - n) for n in (0, 1, 2, 4, 8, 16, 32, 64, -1)]
            flags += ["inline"] * all(inline)
            flags += ["literal"] * bool((accepts("0x1234", LITERAL) or (0, 0))[1])
            flags += ["empty_literal"] * ("literal" not in flags and self.change(index, "lit(0)") not in
                                          (None, self.change(index, "0")))
            flags += ["literal64"] * ((self.change(index, "0x123456789") or (0, 0))[1] == 8)
            flags += ["symbol"] * bool("literal" in flags and self.change(index, "label"))
        start = next((s for sample in samples for n in (0, SECOND_HALF, *ACCUMULATORS.values())
                      if (s := self.numbered(sample, n)).text == self.texts[index]), Sample("", "0", 128))
        for name, bit in (("neg", NEG), ("abs", ABS), ("sext", SEXT)):
            flags += [name] * bool(accepts(f"{name}({start.text})", start.value | bit))
        if not set(flags) & {"inline", "literal"}:
            kind = "none"
        return Slot(role, kind, tuple(dict.fromkeys(flags)), frozenset(sorts), solve(seen), None)

    def values(self, index, spellings):
        changes = {value: self.change(index, text) for value, text in spellings.items()}
        return {value: self.first.bits & self.mask ^ change[0] for value, change in changes.items() if change}

    def number(self, index, place, machine_type):
        kind = "branch" if machine_type == BRANCH_TYPE else place.kind
        spellings = SPELLINGS.get(kind)
        seen = self.values(index, spellings or {n: str(n) for n in INTEGERS})
        field = solve(list(seen.items()))
        default = 0 if llvm.optional_classes()[place.operand_class] and self.change(index, "") else None
        return Slot(kind, "value", (), tuple(seen) if spellings else ranges(seen, field), field, default)

    def modifier(self, index, place, name):
        spellings = MODIFIERS[name]
        absent = self.values(index, {0: ""})
        seen = self.values(index, spellings or {n: f"{name}:{n}" for n in INTEGERS})
        if name == "th":  # BYPASS goes with the hint of the same number, and with a rule about the scope
            seen = {value: bits for value, bits in seen.items() if value < 32 or value - 32 in seen}
        if name == "op_sel":  # a complaint about the result's half can hide one about a source's bit
            seen = {value: bits for value, bits in seen.items() if value & 7 in seen}
        if not seen:
            return None
        defaults = sorted((value for value, bits in seen.items() if absent and bits == absent[0]), key=lambda value: value % (1 << 64))
        if not defaults:
            seen |= absent
        field = solve(list(seen.items()))
        accepts = ranges(seen, field) if not spellings else ((0, 8 ** 8 - 1),) if name == "dpp8" else tuple(seen)
        flags = ("swizzle",) * bool(name == "offset" and self.change(index, "offset:swizzle(SWAP,1)"))
        return Slot(name, "modifier", flags, accepts, field, (defaults or [0])[0] if absent else None)


@cache
def is_tolerated(complaint):
    return not complaint or any(relation in complaint for relation in RELATIONS)


def ranges(accepted, field):
    """The accepted integers as ranges, leaving out those that LLVM would truncate to fit the field."""
    width = max((bit + 1 for bit, _, _ in field), default=0)
    found, inside = [], False
    for n in INTEGERS:
        fits = n in accepted and -(1 << width >> 1) <= n < 1 << width
        if fits:
            found.append((found.pop()[0] if inside else n, n))
        inside = fits
    return tuple(found)
