"""libLLVM's AMDGPU assembler as an oracle: its list of instruction forms, and its answer to a line.

The library is $LLVM23/lib/libLLVM.so.23.1 and must keep its symbol table, as conda-forge's does.
"""
import ctypes as c
import os
import re
import struct
import subprocess
import tempfile
from collections import namedtuple
from functools import cache
from pathlib import Path

PREFIX = Path(os.environ.get("LLVM23", Path.home() / ".cache/targetry/llvm23"))
LIBRARY = PREFIX / "lib/libLLVM.so.23.1"
TRIPLE = b"amdgcn-amd-amdhsa"
P = c.c_void_p

Form = namedtuple("Form", "mnemonic variant opcode conversion features classes address")
Description = namedtuple("Description", "name results flags operand_types implicit_reads")
Answer = namedtuple("Answer", "size bits complaint")


class _Answer(c.Structure):
    _fields_ = [("size", c.c_uint32), ("count", c.c_uint32), ("code", c.c_ubyte * 32),
                ("operands", c.c_int64 * 48), ("complaint", c.c_char * 160)]


class _StringRef(c.Structure):
    _fields_ = [("data", P), ("size", c.c_size_t)]


def _load():
    library = c.CDLL(str(LIBRARY))
    for part in ("TargetInfo", "TargetMC", "Disassembler"):
        getattr(library, "LLVMInitializeAMDGPU" + part)()
    symbols = {}
    for line in subprocess.check_output(["nm", "-SC", "--defined-only", LIBRARY], text=True).splitlines():
        if line[33:34] == " " and "[clone .cold]" not in line:
            name = line[36:].replace("(anonymous namespace)::", "").replace("llvm::", "")
            key = name.partition("(")[0] + (name.rpartition(")")[2] if ")::" in name else "")
            symbols.setdefault(key, []).append((int(line[:16], 16), int(line[17:33], 16)))
    base = c.cast(library.LLVMCreateDisasmCPU, P).value - symbols["LLVMCreateDisasmCPU"][0][0]
    with tempfile.TemporaryDirectory() as folder:
        source = Path(__file__).with_name("probe.cpp")
        subprocess.check_call(["c++", "-O2", "-shared", "-fPIC", source, "-o", f"{folder}/probe.so"])
        return symbols, base, c.CDLL(f"{folder}/probe.so")


_symbols, _base, _probe = _load()
_probe.fits.restype = _probe.attempt.restype = c.c_bool
_probe.fits.argtypes = [P, c.c_char_p, c.c_uint, c.c_uint]
_probe.attempt.argtypes = [P, c.c_char_p, P, P]
_probe.aliases.argtypes = [P, P] + [c.c_char_p] * 4


def _symbol(name, near=None):
    """Every backend has a symbol of some names; `near` is a symbol of AMDGPU's that picks the right one."""
    anchor = _symbols[near][0][0] if near else 0
    address, size = min(_symbols[name], key=lambda symbol: abs(symbol[0] - anchor))
    return _base + address, size


@cache
def _code(name):
    return _symbol(name, "AMDGPUAsmParser::onBeginOfFile")[0]


def _table(name):
    return _symbol(name, "MatchTable5")


def _call(name, *arguments):
    return c.CFUNCTYPE(P, *[P] * len(arguments))(_code(name))(*arguments)


def _read(layout, address):
    return struct.unpack(layout, c.string_at(address, struct.calcsize(layout)))


@cache
def forms():
    """Every form of every processor, in the order in which LLVM tries them."""
    mnemonics, features = _table("MnemonicTable")[0], _table("FeatureBitsets")[0]
    found = []
    for variant in range(6):
        start, size = _table(f"MatchTable{variant}")
        for address in range(start, start + size, 64):
            name, opcode, conversion, needs, *classes = _read("<IIHH26H", address)
            mnemonic = c.string_at(mnemonics + name + 1, _read("B", mnemonics + name)[0]).decode()
            needs = int.from_bytes(c.string_at(features + 48 * needs, 48), "little")
            found.append(Form(mnemonic, variant, opcode, conversion, needs, tuple(filter(None, classes)), address))
    return found


@cache
def _forms_by_mnemonic():
    index = {}
    for form in forms():
        index.setdefault(form.mnemonic, []).append(form)
    return index


def forms_named(mnemonic):
    return _forms_by_mnemonic().get(mnemonic, [])


@cache
def dual_mnemonics():
    """The second mnemonics of dual instructions, by their operand class."""
    words = {word for word in strings() | set(_forms_by_mnemonic()) if word.startswith("v_dual_")}
    return {token_class(word): word for word in words}


@cache
def optional_classes():
    table, size = _table("isSubclass::Table")
    data = _table("isSubclass::Data")[0]
    optional = []
    for offset, first, length in struct.iter_unpack("<IHH", c.string_at(table, size)):
        bit = offset + 1 - first  # class 1 is the superclass of all optional classes
        optional.append(0 <= 1 - first < length and bool(_read("B", data + bit // 8)[0] >> bit % 8 & 1))
    return (c.c_bool * len(optional))(*optional)


@cache
def opcode_names():
    indices, size = _table("AMDGPUInstrNameIndices")
    data = _table("AMDGPUInstrNameData")[0]
    return [c.string_at(data + at).decode() for at in _read(f"<{size // 4}I", indices)]


@cache
def describe(opcode):
    address = _table("AMDGPUDescs")[0] + 32 * (len(opcode_names()) - 1 - opcode)
    number, count, results, _, _, reads, _, operands, implicit, _, flags = _read("<IHBBHBBHHQQ", address)
    assert number == opcode, "MCInstrDesc has another layout in this release"
    end = address + 32 * (opcode + 1)
    types = [_read("<hBBH", end + 6 * (operands + i))[2] for i in range(count)]
    names = [c.string_at(_call("AMDGPUInstPrinter::getRegisterName", register)).decode()
             for register in _read(f"<{reads}H", end + 2 * implicit)]
    return Description(opcode_names()[opcode], results, flags, tuple(types), names)


def image_facts(opcode):
    """The bytes of LLVM's record for the image operation, after its number."""
    return _read("<20B", _call("AMDGPU::getMIMGBaseOpcode", opcode))[4:]


def feature_names():
    help_text = subprocess.run([PREFIX / "bin/clang", "-cc1as", "-triple", TRIPLE, "-target-feature", "+help"],
                               input="", capture_output=True, text=True, timeout=60).stderr
    return re.findall(r"^  (\S+) +- ", help_text.partition("Available features")[2], re.M)


def token_class(word):
    return (_call("matchTokenString", word.encode(), len(word)) or 0) & 0xFFFFFFFF


@cache
def strings():
    """The words among the library's string constants."""
    return set(subprocess.check_output(["strings", "-d", "-n", "5", LIBRARY], text=True).split())


def aliases_among(prefix, words, suffix, features):
    """Those of prefix + word + suffix that are aliases; `words` has one word on each line."""
    size = _probe.aliases(_code("applyMnemonicAliases"), features.to_bytes(48, "little"),
                          prefix.encode(), words, suffix.encode(), _found)
    return _found[:size].decode().split()


_found = c.create_string_buffer(1 << 18)


class Assembler:
    """LLVM's parser and encoder for one processor and feature string."""

    def __init__(self, processor, features=""):
        # A disassembler is the C API's only way to the MC objects; none exists before gfx8.
        handle = _call("LLVMCreateDisasmCPU", TRIPLE, b"gfx900", 0, 0, 0, 0)
        info, _, donor, instructions, context = _read("<5Q", handle + 72)
        subtarget = _call("createAMDGPUMCSubtargetInfo", donor + 8, processor.encode(), len(processor),
                          features.encode(), len(features))
        self.line = c.create_string_buffer(1024)
        self.buffer = (P * 3)(_call("LLVMCreateMemoryBufferWithMemoryRange", self.line, 1023, b"line", 0))
        self.sources = (P * 32)(c.addressof(self.buffer), *[c.addressof(self.buffer) + 24] * 2)
        streamer = _call("createNullStreamer", context)
        _call("createAMDGPUNullTargetStreamer", streamer)
        parser = _call("createMCAsmParser", self.sources, context, streamer, info, 0)
        target = _call("RegisterMCAsmParser<AMDGPUAsmParser>::Allocator", subtarget, parser, instructions)
        _call("MCAsmParser::setTargetParser", parser, target)
        _call("AMDGPUAsmParser::onBeginOfFile", target)
        self.features = int.from_bytes(c.string_at(target + 24, 48), "little")
        functions = ["AsmLexer::setBuffer", "AsmParser::Lex", "AMDGPUAsmParser::parseInstruction",
                     "validateOperandClass", "AMDGPUAsmParser::validateTargetOperandClass",
                     "AMDGPUAsmParser::convertToMCInst", "AMDGPUAsmParser::checkTargetMatchPredicate",
                     "AMDGPUAsmParser::validateInstruction", "AMDGPUMCCodeEmitter::encodeInstruction"]
        self.session = (P * 15)(*map(_code, functions), parser, target, _read("<Q", target + 88)[0],
                                _call("createAMDGPUMCCodeEmitter", instructions, context),
                                c.addressof(optional_classes()), c.addressof(self.line))
        self.answer = _Answer()
        self.answer_address = c.addressof(self.answer)

    def has(self, form):
        return not form.features & ~self.features

    def fits(self, line, index, operand_class):
        return _probe.fits(self.session, line.encode(), index, operand_class)

    def attempt(self, line, form):
        """None if the line is not of this form."""
        answer = self.answer
        if not _probe.attempt(self.session, line.encode(), form.address, self.answer_address):
            return None
        size = answer.size
        return Answer(size, int.from_bytes(answer.code, "little") & (1 << 8 * size) - 1, answer.complaint)

    def last_operands(self):
        """The machine operands of the last successful attempt."""
        return self.answer.operands[:self.answer.count]

    def resolve_alias(self, mnemonic):
        text = c.create_string_buffer(mnemonic.encode())
        name = _StringRef(c.addressof(text), len(mnemonic))
        _call("applyMnemonicAliases", c.addressof(name), self.features.to_bytes(48, "little"), 0)
        return c.string_at(name.data, name.size).decode()
