package dev.targetry.amdgpu.codegen.isa;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Diagnostic;
import dev.targetry.codegen.spi.NameTable;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the operands of one program's instructions from text. Commas between operands are optional. */
final class OperandParser {
    private static final int LONGEST_LIST = 8;

    private final InstructionSet set;
    private final NameTable<Word> words;
    private final NotationParser notations;
    private final long[] list = new long[LONGEST_LIST + 1];

    OperandParser(InstructionSet set) {
        this.set = set;
        words = new NameTable<>(text -> Word.of(text, set));
        notations = new NotationParser(set);
    }

    /** Reads to the end of the statement, or to the {@code ::} of a dual instruction. */
    void read(Tokens in, Operands out) {
        try {
            for (TokenKind kind = in.kind(); kind != TokenKind.END && kind != TokenKind.COLON; kind = in.kind()) {
                out.mark = in.mark();
                Word word = kind == TokenKind.IDENTIFIER ? words.get(in.name()) : null;
                // Most operands are a numbered register or an integer, and nothing more.
                if (out.modifierCount == 0 && word != null && word.modifier == null && word.isNumbered(in, 0)) {
                    readRegister(word, in, out);
                } else if (out.modifierCount == 0 && kind == TokenKind.INTEGER) {
                    readNumber(in, out, false);
                } else {
                    readAny(word, in, out);
                }
                in.accept(TokenKind.COMMA);
            }
        } catch (AssemblyException e) {
            // Operands know nothing of text, so their complaints get their place here.
            Diagnostic first = e.diagnostics().get(0);
            throw first.position().isPresent() ? e : in.error(out.mark, first.message());
        }
    }

    private void readAny(@Nullable Word word, Tokens in, Operands out) {
        if (in.kind() == TokenKind.IDENTIFIER && in.kind(1) == TokenKind.COLON && in.kind(2) != TokenKind.COLON) {
            Modifier known = word == null || word.negated ? null : word.modifier;
            readModifier(known != null ? known : Modifier.named(in.name().text()), in, out);
            return;
        }
        if (word != null && word.isFlagOf(out)) {
            in.next();
            out.flag(word);
            return;
        }
        // A buffer's format is the one modifier that may come before another operand.
        if (out.modifierCount > (out.find(Modifier.FORMAT) == null ? 0 : 1)) {
            throw new AssemblyException("invalid operand for instruction: only modifiers can follow a modifier");
        }
        Notation notation = out.mnemonic().notation(out.count);
        if (notation != null && notations.read(notation, in, out)) {
            return;
        }
        if (word != null && isRegister(word, in, 0, out)) {
            readRegister(word, in, out);
        } else if (in.kind() == TokenKind.LEFT_BRACKET && out.mnemonic().listsAddresses && out.count == 1) {
            readAddresses(in, out);
        } else {
            readSource(in, out);
        }
    }

    /** Reads a register or a constant with what may wrap it, from the outside in: neg, abs, then lit. */
    private void readSource(Tokens in, Operands out) {
        if (acceptCall(in, Word.Function.SEXT)) {
            readLiteral(in, out, false);
            in.expect(TokenKind.RIGHT_PAREN);
            out.last().forcedLiteralSize = 0;
            out.sext();
        } else if (acceptCall(in, Word.Function.NEG)) {
            readMagnitude(in, out);
            in.expect(TokenKind.RIGHT_PAREN);
            out.neg();
        } else if (in.kind() == TokenKind.MINUS && negatesOperand(in, out)) {
            in.next();
            readMagnitude(in, out);
            out.neg();
        } else {
            readMagnitude(in, out);
        }
    }

    /** A minus before a number or a symbol is part of the expression instead. */
    private boolean negatesOperand(Tokens in, Operands out) {
        if (in.kind(1) == TokenKind.MINUS && (out.mnemonic().sourceModifiers(out.count) & Argument.NEG) != 0) {
            throw new AssemblyException("invalid syntax, expected 'neg' modifier: write neg(-x) for --x");
        }
        Word next = wordAt(in, 1);
        return in.kind(1) == TokenKind.PIPE
                || in.kind(1) == TokenKind.LEFT_BRACKET
                || (next != null && (next.function == Word.Function.ABS || isRegister(next, in, 1, out)));
    }

    private void readMagnitude(Tokens in, Operands out) {
        boolean bars = in.accept(TokenKind.PIPE);
        if (bars || acceptCall(in, Word.Function.ABS)) {
            readLiteral(in, out, bars);
            in.expect(bars ? TokenKind.PIPE : TokenKind.RIGHT_PAREN);
            out.abs();
        } else {
            readLiteral(in, out, false);
        }
    }

    private void readLiteral(Tokens in, Operands out, boolean inBars) {
        int size = acceptCall(in, Word.Function.LIT)
                ? Integer.BYTES
                : acceptCall(in, Word.Function.LIT64) ? Long.BYTES : 0;
        readValue(in, out, inBars && size == 0);
        if (size != 0) {
            in.expect(TokenKind.RIGHT_PAREN);
            out.forceLiteral(size);
        }
        // In LLVM, lit has no effect between bars, or inside sext.
        if (inBars) {
            out.last().forcedLiteralSize = 0;
        }
    }

    private void readValue(Tokens in, Operands out, boolean inBars) {
        Word word = wordAt(in, 0);
        if (word != null && isRegister(word, in, 0, out)) {
            readRegister(word, in, out);
        } else if (in.kind() == TokenKind.LEFT_BRACKET) {
            readTuple(in, out);
        } else {
            readNumber(in, out, inBars);
        }
    }

    private static void readNumber(Tokens in, Operands out, boolean inBars) {
        int sign = in.kind() == TokenKind.MINUS ? 1 : 0;
        TokenKind after = in.kind(sign + 1);
        if (in.kind(sign) == TokenKind.FLOAT) {
            out.floating(in.accept(TokenKind.MINUS) ? -in.floatValue() : in.floatValue());
            in.next();
        } else if (in.kind(sign) == TokenKind.INTEGER && (after == TokenKind.COMMA || after == TokenKind.END)) {
            out.integer(in.accept(TokenKind.MINUS) ? -in.integer() : in.integer());
            in.next();
        } else {
            out.expression(inBars ? in.readPrimary() : in.readExpression());
        }
    }

    private static boolean isRegister(Word word, Tokens in, int ahead, Operands out) {
        return word.isNumbered(in, ahead)
                || (word.register != null && (word.register != NamedRegister.OFF || out.mnemonic().takesOff));
    }

    private static void readRegister(Word word, Tokens in, Operands out) {
        in.next();
        if (word.file == null) {
            out.named(Objects.requireNonNull(word.register), word.number);
            return;
        }
        int first = word.number;
        int last = first;
        char half = word.half;
        if (first == Word.NO_NUMBER) {
            in.next();
            first = readIndex(in);
            last = in.accept(TokenKind.COLON) ? readIndex(in) : first;
            in.expect(TokenKind.RIGHT_BRACKET);
            if (last < first) {
                throw new AssemblyException("first register index should not exceed second index");
            }
            if (first == last && in.kind() == TokenKind.IDENTIFIER) {
                half = in.accept(".l") ? 'l' : in.accept(".h") ? 'h' : 0;
            }
        }
        if (half == 0) {
            out.register(word.file, first, last - first + 1);
        } else if (word.file == RegisterFile.VGPR) {
            out.half(first, half == 'h');
        } else {
            throw new AssemblyException("invalid operand for instruction: only a VGPR has halves");
        }
    }

    private static int readIndex(Tokens in) {
        return Ranges.check("a register index", in.readAbsolute(), 0, Short.MAX_VALUE);
    }

    /** Reads one tuple that is written out, as in {@code [s0, s1]}. */
    private void readTuple(Tokens in, Operands out) {
        in.next();
        Argument tuple = readElement(in, out);
        while (in.accept(TokenKind.COMMA)) {
            Argument next = readElement(in, out);
            out.count--;
            NamedRegister pair = tuple.named == null || next.named == null ? null : tuple.named.joinedWith(next.named);
            if (pair != null) {
                out.count--;
                out.named(pair, (int) tuple.value);
            } else if (tuple.file != null && next.value == tuple.value + tuple.width && continues(tuple, next)) {
                tuple.width++;
            } else {
                throw new AssemblyException("registers in a list must be of one kind and have consecutive indices");
            }
        }
        in.expect(TokenKind.RIGHT_BRACKET);
        if (tuple.file != null) {
            out.count--;
            out.tuple(tuple.file, tuple.first, tuple.width);
        }
    }

    /** From gfx10 on, vcc directly follows the last SGPR, and may end a list of them. */
    private static boolean continues(Argument tuple, Argument next) {
        return next.file == tuple.file || next.named == NamedRegister.VCC_LO || next.named == NamedRegister.VCC_HI;
    }

    private Argument readElement(Tokens in, Operands out) {
        Word word = wordAt(in, 0);
        if (word != null && isRegister(word, in, 0, out)) {
            readRegister(word, in, out);
            if (out.last().file == null || (out.last().width == 1 && !out.last().isHalf())) {
                return out.last();
            }
        }
        throw new AssemblyException("expected a single 32-bit register in the list");
    }

    private void readAddresses(Tokens in, Operands out) {
        int first = out.count;
        in.next();
        do {
            out.mark = in.mark();
            readValue(in, out, false);
            out.listed();
        } while (in.accept(TokenKind.COMMA));
        in.expect(TokenKind.RIGHT_BRACKET);
        out.last().listed = out.count > first + 1;
    }

    private void readModifier(Modifier modifier, Tokens in, Operands out) {
        in.next();
        in.next();
        if (modifier.style == Modifier.Style.FLAG) {
            throw new AssemblyException(modifier + " takes no value");
        } else if (modifier.style == Modifier.Style.LIST) {
            out.set(modifier, ModifierValues.ofList(modifier, list, readList(in)));
        } else if (modifier == Modifier.FORMAT && in.accept(TokenKind.LEFT_BRACKET)) {
            List<String> names = new ArrayList<>();
            do {
                names.add(in.readName().text());
            } while (in.accept(TokenKind.COMMA));
            in.expect(TokenKind.RIGHT_BRACKET);
            out.set(modifier, ModifierValues.ofFormat(names, set));
        } else if (modifier == Modifier.OFFSET && out.mnemonic().swizzles && in.accept("swizzle")) {
            out.set(modifier, SwizzleParser.read(in, set));
        } else if (modifier.style == Modifier.Style.SYMBOL
                || (modifier.hasSymbols() && in.kind() == TokenKind.IDENTIFIER)) {
            out.set(modifier, ModifierValues.ofSymbol(modifier, readSymbol(in), set));
        } else {
            out.number(modifier, in.readAbsolute());
        }
    }

    /** A dimension such as {@code 2D} arrives as two tokens. */
    private static String readSymbol(Tokens in) {
        if (in.kind() != TokenKind.INTEGER) {
            return in.readName().text();
        }
        String digits = in.text();
        in.next();
        return in.kind() == TokenKind.IDENTIFIER && in.isAdjacent()
                ? digits + in.readName().text()
                : digits;
    }

    private int readList(Tokens in) {
        in.expect(TokenKind.LEFT_BRACKET);
        int count = 0;
        do {
            list[count++] = in.readAbsolute();
        } while (count < list.length && in.accept(TokenKind.COMMA));
        in.expect(TokenKind.RIGHT_BRACKET);
        return count;
    }

    private boolean acceptCall(Tokens in, Word.Function function) {
        Word word = wordAt(in, 0);
        if (word == null || word.function != function || in.kind(1) != TokenKind.LEFT_PAREN) {
            return false;
        }
        in.next();
        in.next();
        return true;
    }

    private @Nullable Word wordAt(Tokens in, int ahead) {
        return in.kind(ahead) == TokenKind.IDENTIFIER ? words.get(in.name(ahead)) : null;
    }
}
