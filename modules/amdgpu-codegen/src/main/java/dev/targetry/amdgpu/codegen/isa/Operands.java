package dev.targetry.amdgpu.codegen.isa;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The operands of the instruction in hand. The text parser and the Java builder fill it through the same methods, each
 * of which throws an {@link AssemblyException} for an operand that is wrong whatever the instruction.
 */
public final class Operands {
    static final int MAX_OPERANDS = 24;

    private static final int VECTOR_REGISTERS = 256;

    final InstructionSet set;
    int count;
    int modifierCount;
    /** Where the text of the next argument starts. */
    int mark = Argument.UNMARKED;

    private final Argument[] operands = new Argument[MAX_OPERANDS];
    private final Argument[] modifiers = new Argument[MAX_OPERANDS];
    private @Nullable Mnemonic mnemonic;
    private @Nullable Operands spare;
    private @Nullable Operands second;

    Operands(InstructionSet set) {
        this.set = set;
        for (int i = 0; i < MAX_OPERANDS; i++) {
            operands[i] = new Argument();
            modifiers[i] = new Argument();
        }
    }

    /** Adds {@code width} registers in a row. */
    public Operands register(RegisterFile file, int first, int width) {
        int limit = file.isVector() ? VECTOR_REGISTERS : file == RegisterFile.SGPR ? set.sgprCount : set.ttmpCount;
        if (first < 0 || first > limit - (file == RegisterFile.VGPR && set.hasHighVgprs ? 1 : width)) {
            throw new AssemblyException("register index is out of range: " + set.processor() + " has " + file.prefix()
                    + "0 to " + file.prefix() + (limit - 1));
        }
        return tuple(file, first, width);
    }

    /** Adds registers that are known to exist. */
    Operands tuple(RegisterFile file, int first, int width) {
        int sort = RegisterSort.of(file, width);
        if (sort < 0) {
            throw new AssemblyException("invalid register size: a tuple has from 1 to 12, 16 or 32 registers");
        }
        int alignment = file.isVector() ? 1 : width > 2 ? 4 : width;
        if ((first & (alignment - 1)) != 0) {
            throw new AssemblyException(
                    "invalid register alignment: " + width + " scalar registers start at a multiple of " + alignment);
        }
        int base = switch (file) {
            case VGPR -> Argument.VGPR;
            case AGPR -> Argument.VGPR | Argument.AGPR;
            case SGPR -> 0;
            case TTMP -> set.firstTtmp;
        };
        Argument argument = add(Argument.Kind.REGISTER, base + first);
        argument.sort = sort;
        argument.file = file;
        argument.first = first;
        argument.width = width;
        return this;
    }

    /** Adds the low or the high 16 bits of a VGPR. */
    public Operands half(int vgpr, boolean high) {
        Argument argument = register(RegisterFile.VGPR, vgpr, 1).last();
        argument.sort = RegisterSort.HALF;
        argument.value |= high ? Argument.HIGH : 0;
        return this;
    }

    /** Adds a word that stands alone: a named register, {@code off}, a flag, an export target or an attribute. */
    public Operands word(String word) {
        Notation notation = mnemonic().notation(count);
        if (notation != null && !notation.takesIntegers()) {
            return notated(notation, Notations.ofWord(notation, word));
        }
        Word meaning = Word.of(word, set);
        if (meaning != null && meaning.isFlagOf(this)) {
            return flag(meaning);
        }
        if (meaning != null && meaning.register != null) {
            return named(meaning.register, meaning.number);
        }
        throw new AssemblyException(word + " is no register, and no modifier of " + mnemonic().spelling);
    }

    /** Adds an integer. */
    public Operands integer(long value) {
        add(Argument.Kind.INTEGER, value);
        return this;
    }

    /** Adds a number that is rounded to the operand's floating-point format. */
    public Operands floating(double value) {
        add(Argument.Kind.FLOAT, Double.doubleToRawLongBits(value));
        return this;
    }

    /** Adds a branch target, or a literal that may depend on labels. */
    public Operands expression(Expression value) {
        if (value instanceof Expression.Constant constant) {
            return integer(constant.value());
        }
        add(Argument.Kind.EXPRESSION, 0).expression = value;
        return this;
    }

    /** Negates the last operand, after any {@link #abs()}. */
    public Operands neg() {
        return modifyLast(Argument.NEG);
    }

    /** Takes the absolute value of the last operand. */
    public Operands abs() {
        return modifyLast(Argument.ABS);
    }

    /** Extends the sign of the last operand. */
    public Operands sext() {
        return modifyLast(Argument.SEXT);
    }

    /** Makes the last operand a 32-bit literal, even if it could be an inline constant. */
    public Operands literal() {
        return forceLiteral(Integer.BYTES);
    }

    /** Makes the last operand one of an image instruction's separate addresses. */
    public Operands listed() {
        last().listed = true;
        return this;
    }

    /** Adds an image instruction's addresses, each in any one VGPR. */
    public Operands addresses(int... vgprs) {
        for (int vgpr : vgprs) {
            register(RegisterFile.VGPR, vgpr, 1).last().listed = vgprs.length > 1;
        }
        return this;
    }

    /** Adds a modifier with a number, such as {@code offset:16}. */
    public Operands modifier(String name, long value) {
        return number(Modifier.named(name), value);
    }

    /** Adds a modifier with a symbol, such as {@code dst_sel:WORD_1}. The two parts of a format take a comma. */
    public Operands modifier(String name, String symbol) {
        Modifier modifier = Modifier.named(name);
        return set(modifier, ModifierValues.ofSymbol(modifier, symbol, set));
    }

    /** Adds a modifier with a list, such as {@code op_sel:[1,0]}. */
    public Operands modifier(String name, int[] list) {
        Modifier modifier = Modifier.named(name);
        return set(
                modifier,
                ModifierValues.ofList(
                        modifier, Arrays.stream(list).asLongStream().toArray(), list.length));
    }

    /** Sets a counter to wait for, such as {@code vmcnt(0)}. Counters in a row make one operand. */
    public Operands field(String name, long value) {
        return field(Counter.named(name, set), value);
    }

    /** Sets a field of {@code s_delay_alu}, such as {@code instid0(VALU_DEP_1)}. */
    public Operands field(String name, String symbol) {
        Counter counter = Counter.named(name, set);
        return field(counter, counter.valueOf(symbol, set));
    }

    /** Adds some bits of a hardware register. */
    public Operands hwreg(long id, long offset, long size) {
        return notated(Notation.HWREG, Notations.hardwareRegister(id, offset, size));
    }

    /** Adds a message. */
    public Operands sendmsg(long message, long operation, long stream) {
        return notated(Notation.SENDMSG, Notations.message(message, operation, stream, set));
    }

    /** Starts the second half of a dual instruction, and returns that half's operands. */
    public Operands dual(String secondMnemonic) {
        return dual(Mismatch.require(secondMnemonic, set));
    }

    Operands dual(Mnemonic secondMnemonic) {
        if (spare == null) {
            spare = new Operands(set);
        }
        second = spare;
        spare.mark = mark;
        return spare.begin(secondMnemonic);
    }

    Operands begin(Mnemonic instruction) {
        mnemonic = instruction;
        count = 0;
        modifierCount = 0;
        second = null;
        return this;
    }

    Mnemonic mnemonic() {
        return Objects.requireNonNull(mnemonic);
    }

    @Nullable
    Operands second() {
        return second;
    }

    Argument at(int position) {
        return operands[position];
    }

    Argument modifierAt(int index) {
        return modifiers[index];
    }

    /** The argument that sets a modifier's slot, if there is one. */
    @Nullable
    Argument find(Modifier slot) {
        for (int i = 0; i < modifierCount; i++) {
            if (modifiers[i].modifier.slot() == slot) {
                return modifiers[i];
            }
        }
        return null;
    }

    /** A modifier's value, or 0 if it is not given. */
    int valueOf(Modifier slot) {
        Argument argument = find(slot);
        return argument == null ? 0 : (int) argument.value;
    }

    boolean hasSourceModifiers() {
        int any = 0;
        for (int position = 0; position < count; position++) {
            any |= operands[position].sourceModifiers;
        }
        return any != 0;
    }

    Argument last() {
        if (count == 0) {
            throw new AssemblyException("there is no operand to modify");
        }
        return operands[count - 1];
    }

    /** Adds a named register whose code is known; -1 if the processor lacks it. */
    Operands named(NamedRegister register, int code) {
        if (code < 0) {
            throw new AssemblyException(Table.spelling(register) + " register not available on " + set.processor());
        }
        Argument argument = add(Argument.Kind.REGISTER, code);
        argument.sort = RegisterSort.of(register);
        argument.named = register;
        return this;
    }

    Operands notated(Notation notation, long value) {
        add(Argument.Kind.NOTATED, value).notation = notation;
        return this;
    }

    Operands field(Counter counter, long value) {
        if (count == 0 || last().kind != Argument.Kind.NOTATED || last().notation != counter.notation()) {
            notated(counter.notation(), counter.initial());
        }
        last().value = counter.insert(value, last().value);
        return this;
    }

    Operands forceLiteral(int size) {
        if (last().kind != Argument.Kind.INTEGER && last().kind != Argument.Kind.FLOAT) {
            throw new AssemblyException("only a number that is known now can be forced to be a literal");
        }
        if (size == Long.BYTES && !set.hasWideLiterals) {
            throw new AssemblyException("lit64 is not supported on " + set.processor());
        }
        last().forcedLiteralSize = size;
        return this;
    }

    Operands flag(Word word) {
        return number(Objects.requireNonNull(word.modifier), word.negated ? 0 : 1);
    }

    Operands number(Modifier modifier, long number) {
        long value = ModifierValues.ofNumber(modifier, number, set);
        if (modifier == Modifier.INST_OFFSET && !mnemonic().spelling.matches("(flat|global|scratch)_.*")) {
            throw new AssemblyException("inst_offset is for flat, global and scratch instructions; write offset");
        }
        if (modifier != Modifier.DFMT && modifier != Modifier.NFMT) {
            return set(modifier, value);
        }
        if (set.generation >= 10) {
            throw new AssemblyException(modifier + " is not supported on " + set.processor() + "; write format:[...]");
        }
        boolean isData = modifier == Modifier.DFMT;
        Argument otherPart = find(Modifier.FORMAT);
        if (otherPart != null && otherPart.modifier == (isData ? Modifier.NFMT : Modifier.DFMT)) {
            otherPart.value = value | (isData ? otherPart.value & ~0xf : otherPart.value);
            otherPart.modifier = Modifier.FORMAT;
            return this;
        }
        return set(modifier, isData ? value : value | ModifierValues.DEFAULT_FORMAT);
    }

    Operands set(Modifier modifier, long value) {
        if (find(modifier.slot()) != null) {
            throw new AssemblyException("duplicate modifier: " + modifier + " sets what an earlier one has set");
        }
        checkRoom(modifierCount);
        modifiers[modifierCount++].reset(Argument.Kind.MODIFIER, value, mark).modifier = modifier;
        return this;
    }

    private Operands modifyLast(int bit) {
        Argument argument = last();
        if (argument.kind == Argument.Kind.EXPRESSION) {
            throw new AssemblyException("expected an absolute expression: neg, abs and sext cannot apply to a label");
        }
        argument.sourceModifiers |= bit;
        return this;
    }

    private Argument add(Argument.Kind kind, long value) {
        checkRoom(count);
        return operands[count++].reset(kind, value, mark);
    }

    private static void checkRoom(int used) {
        if (used == MAX_OPERANDS) {
            throw new AssemblyException("too many operands for instruction");
        }
    }
}
