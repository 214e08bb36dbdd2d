"""Learns the names that a processor knows: mnemonic aliases, registers and the words inside operands."""
import re
from functools import cache, reduce
from operator import or_

import llvm

ALL_FEATURES = (1 << 384) - 1


@cache
def alias_names():
    """LLVM has no list of its aliases, so this tries every name that is one word away from a known one."""
    mnemonics = {form.mnemonic for form in llvm.forms()}
    words = {word for name in mnemonics for word in name.split("_")} | {"export", "tr", "alu", "new", "pk4"}
    listing = "".join(word + "\n" for word in words).encode()
    guesses = mnemonics | {name.lower() for name in llvm.opcode_names()} | words
    guesses |= {"_".join(parts[:n] + parts[n + 1:]) for parts in (m.split("_") for m in mnemonics) for n in range(8)}
    guesses |= {"".join(name.rsplit("_", joins)) for name in mnemonics for joins in (1, 2)}
    found = {name for guess in guesses for name in llvm.aliases_among(guess, b"\n", "", ALL_FEATURES)}
    fresh, tried = mnemonics | found, set()
    while fresh:
        gaps = {("".join(part + "_" for part in parts[:n]), "".join("_" + part for part in parts[n + drop:]))
                for parts in (name.split("_") for name in fresh) for n in range(len(parts) + 1) for drop in (0, 1)}
        fresh = {name for prefix, suffix in gaps - tried
                 for name in llvm.aliases_among(prefix, listing, suffix, ALL_FEATURES)} - found
        tried |= gaps
        found |= fresh
    return sorted(name for name in found if not name.endswith(("_e32", "_e64", "_sdwa", "_dpp")))


def aliases(assembler):
    """{alias: mnemonic}. LLVM resolves a name once to parse it and once more to match it."""
    targets = {name: assembler.resolve_alias(assembler.resolve_alias(name)) for name in alias_names()}
    return {name: target for name, target in targets.items() if target != name}


def instruction_features(processor):
    """The features that add or remove instruction forms when they are switched."""
    relevant, usual = reduce(or_, (form.features for form in llvm.forms())), llvm.Assembler(processor).features
    return {name for name in llvm.feature_names() if not re.match("wavefrontsize|real-true16|xnack$|sramecc$", name)
            and any((llvm.Assembler(processor, sign + name).features ^ usual) & relevant for sign in "+-")}


@cache
def _words(pattern):
    return sorted(word for word in llvm.strings() if re.fullmatch(pattern, word))


def constants(survey):
    """{name: number}: symbolic operands, register codes and counts, and the masks of named fields."""
    found = dict(survey.codes())

    def learn(name, lines, shift=0, mask=0xFFFF):
        for line in lines:
            if (bits := survey.assemble(line)) is not None:
                return found.setdefault(name, bits >> shift & mask)

    for bank in ("s", "ttmp"):
        found[f"{bank}_count"] = sum(survey.assemble(f"s_mov_b32 s0, {bank}{n}") is not None for n in range(128))
    for name in _words(r"HW_REG_\w+"):
        learn(name, [f"s_getreg_b32 s0, hwreg({name})"], mask=63)
    for name in _words(r"MSG_\w+"):
        learn(name, [f"s_sendmsg sendmsg({name})"])
        learn(name, [f"s_sendmsg sendmsg({name}, 1)"], mask=15)
    for name in _words(r"(GS|SYSMSG)_OP_\w+"):
        learn(name, [f"s_sendmsg sendmsg({3 if name.startswith('GS') else 15}, {name})"], 4, 7)
    for name in ("NO_DEP", *_words(r"(VALU_DEP|TRANS32_DEP|FMA_ACCUM_CYCLE|SALU_CYCLE)_\d")):
        learn(name, [f"s_delay_alu instid0({name})"])
    for instruction, fields in (("s_waitcnt", ("vmcnt", "expcnt", "lgkmcnt")), ("s_waitcnt_depctr", _words(r"depctr_\w+"))):
        instruction = survey.assembler.resolve_alias(instruction)
        for name in fields:
            answers = [survey.assemble(f"{instruction} {name}({(1 << width) - 1})") for width in range(8)]
            if answers[0] is not None:
                found[name] = answers[0] ^ max(filter(None, answers))

    start = "tbuffer_load_format_x v0, off, s[0:3], s0 format:"
    if (zero := survey.assemble(start + "0")) is not None:
        shift = (zero ^ survey.assemble(start + "1")).bit_length() - 1
        for name in _words(r"BUF_FMT_\w+"):
            learn(name, [f"{start}[{name}]"], shift, 127)
        for name in _words(r"BUF_(DATA|NUM)_FORMAT_\w+") if survey.generation < 10 else ():
            learn(name, [f"{start}[{name}]"], *((shift, 15) if "DATA" in name else (shift + 4, 7)))
    return found
