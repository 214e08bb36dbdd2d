// Asks libLLVM's AMDGPU assembler, in process, what it makes of one line as one given instruction form.
//
// No LLVM headers are needed: llvm.py finds the functions in the library's symbol table, and the few
// structures that cross the boundary are declared here as LLVM 23 lays them out on x86-64 Linux.
#include <cstdint>
#include <cstdio>
#include <cstring>

struct StringRef {
  const char *data;
  size_t size;
};

template <typename T, typename Size, unsigned N> struct SmallVector {
  T *data = storage;
  Size size = 0;
  Size capacity = N;
  T storage[N];
};

struct MCOperand {
  uint8_t kind;
  uint64_t value;
};

struct MCInst {
  uint32_t opcode = 0;
  uint32_t flags = 0;
  const char *location = nullptr;
  SmallVector<MCOperand, uint32_t, 48> operands;
};

struct ParsedOperand {
  virtual ~ParsedOperand();
};

struct PendingError {
  const char *location;
  StringRef message;
};

struct AsmParser {
  char bases[48];
  struct {
    void *tokens;
    uint32_t tokenCount;
    char rest[164];
  } lexer;
  PendingError *errors;
  uint32_t errorCount;
};

constexpr unsigned MAX_CLASSES = 26;
constexpr unsigned MATCH_SUCCESS = 4;

struct MatchEntry {
  uint32_t mnemonic, opcode;
  uint16_t conversion, features, classes[MAX_CLASSES];
};

using Operands = SmallVector<ParsedOperand *, uint32_t, 64>;
using Code = SmallVector<uint8_t, size_t, 64>;
using Fixups = SmallVector<char[32], uint32_t, 8>;


// Filled in by llvm.py, in this order.
struct Session {
  void (*setBuffer)(void *, StringRef, const char *, bool);
  void (*lex)(AsmParser *);
  bool (*parse)(void *, void *, StringRef, const char *, Operands &);
  unsigned (*inClass)(ParsedOperand *, unsigned, void *);
  unsigned (*inTargetClass)(void *, ParsedOperand *, unsigned);
  void (*convert)(void *, unsigned, MCInst &, unsigned, Operands &, uint64_t &, unsigned *);
  unsigned (*predicate)(void *, MCInst &);
  bool (*validate)(void *, MCInst &, const char *, Operands &);
  void (*encode)(void *, MCInst &, Code &, Fixups &, void *);
  AsmParser *parser;
  void *target, *subtarget, *emitter;
  const bool *optional;
  char *line;
};

struct Answer {
  uint32_t size, operandCount;
  uint8_t code[32];
  uint64_t operands[48];
  char complaint[160];
};

namespace {

struct Line {
  Session &llvm;
  Operands operands;
  bool parsed;

  Line(Session &llvm, const char *text) : llvm(llvm) {
    size_t size = sprintf(llvm.line, "%s\n\n\n\n", text), name = strcspn(text, " ");
    llvm.parser->lexer.tokenCount = 1;
    llvm.setBuffer(&llvm.parser->lexer, {llvm.line, size}, llvm.line + name, true);
    llvm.lex(llvm.parser);
    llvm.parser->errorCount = 0;
    void *info = nullptr;
    parsed = !llvm.parse(llvm.target, &info, {llvm.line, name}, llvm.line, operands) && !llvm.parser->errorCount;
  }

  ~Line() {
    for (unsigned i = 0; i < operands.size; i++) delete operands.data[i];
  }

  bool fits(unsigned index, unsigned operandClass) {
    return llvm.inClass(operands.data[index], operandClass, llvm.subtarget) == MATCH_SUCCESS ||
           llvm.inTargetClass(llvm.target, operands.data[index], operandClass) == MATCH_SUCCESS;
  }
};

} // namespace

// Whether the line's operand number `index`, from 0, is in the class.
extern "C" bool fits(Session &llvm, const char *text, unsigned index, unsigned operandClass) {
  Line line(llvm, text);
  return line.parsed && index + 1 < line.operands.size && line.fits(index + 1, operandClass);
}

// False if the line is not of this form. Otherwise encodes it, even if LLVM then has a complaint.
extern "C" bool attempt(Session &llvm, const char *text, const MatchEntry &form, Answer &answer) {
  Line line(llvm, text);
  if (!line.parsed) return false;
  unsigned next = 1, omittedBefore[MAX_CLASSES + 2] = {};
  uint64_t omitted = uint64_t(MAX_CLASSES + 1) << 58 | 1; // a SmallBitVector
  for (unsigned i = 0; i < MAX_CLASSES; i++) {
    omittedBefore[i + 2] = omittedBefore[i + 1]; // the mnemonic is operand 0
    if (!form.classes[i]) continue;
    if (next < line.operands.size && line.fits(next, form.classes[i])) {
      next++;
    } else if (llvm.optional[form.classes[i]]) {
      omitted |= uint64_t(4) << i;
      omittedBefore[i + 2]++;
    } else {
      return false;
    }
  }
  if (next < line.operands.size) return false;

  MCInst instruction;
  llvm.convert(llvm.target, form.conversion, instruction, form.opcode, line.operands, omitted, omittedBefore);
  answer.complaint[0] = 0;
  if (llvm.predicate(llvm.target, instruction) != MATCH_SUCCESS) {
    strcpy(answer.complaint, "another form is preferred");
  } else {
    llvm.validate(llvm.target, instruction, llvm.line, line.operands); // some checks complain and yet succeed
  }
  if (llvm.parser->errorCount) {
    StringRef message = llvm.parser->errors->message;
    snprintf(answer.complaint, sizeof answer.complaint, "%.*s", int(message.size), message.data);
  }
  Code code;
  Fixups fixups;
  llvm.encode(llvm.emitter, instruction, code, fixups, llvm.subtarget);
  answer.size = code.size;
  memcpy(answer.code, code.data, code.size);
  answer.operandCount = instruction.operands.size;
  for (unsigned i = 0; i < answer.operandCount; i++) {
    MCOperand operand = instruction.operands.data[i];
    answer.operands[i] = operand.kind == 1 ? uint32_t(operand.value) : operand.value;
  }
  return true;
}

// Writes to `found` each prefix + word + suffix that is an alias under `features`, and returns their size.
extern "C" size_t aliases(void (*apply)(StringRef &, const void *, unsigned), const void *features,
                          const char *prefix, const char *words, const char *suffix, char *found) {
  char name[256], *out = found;
  size_t head = strlen(strcpy(name, prefix)), tail = strlen(suffix);
  for (const char *end; (end = strchr(words, '\n')); words = end + 1) {
    size_t size = head + (end - words) + tail;
    memcpy(name + head, words, end - words);
    memcpy(name + size - tail, suffix, tail + 1);
    StringRef mnemonic{name, size};
    apply(mnemonic, features, 0);
    if (mnemonic.data != name) out += sprintf(out, "%s\n", name);
  }
  return out - found;
}
