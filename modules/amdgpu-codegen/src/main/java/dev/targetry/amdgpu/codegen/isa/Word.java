package dev.targetry.amdgpu.codegen.isa;

import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;
import org.jspecify.annotations.Nullable;

/** What an identifier can mean among an instruction's operands. Anything else is a symbol. */
final class Word {
    /** The words that wrap an operand in parentheses. */
    enum Function {
        NEG,
        ABS,
        SEXT,
        LIT,
        LIT64
    }

    /** The {@link #number} of a file's prefix, which a range in square brackets follows. */
    static final int NO_NUMBER = -1;

    @Nullable
    RegisterFile file;

    @Nullable
    NamedRegister register;

    /** A numbered register's number, or a named one's code: -1 if the processor lacks it. */
    int number = NO_NUMBER;
    /** {@code l} or {@code h} for half a register, else 0. */
    char half;

    @Nullable
    Modifier modifier;

    /** Whether it is a flag's name after {@code no}. */
    boolean negated;

    @Nullable
    Function function;

    private Word() {}

    static @Nullable Word of(String text, InstructionSet set) {
        Word word = new Word();
        // a16 is both a register and a modifier.
        if (word.readNumberedRegister(text) && !text.equals("a16")) {
            return word;
        }
        word.register = NamedRegister.find(text);
        if (word.register != null) {
            word.number = word.register == NamedRegister.OFF ? Argument.OFF : set.find(Table.spelling(word.register));
        }
        word.modifier = Modifier.find(text);
        Modifier unset = text.startsWith("no") ? Modifier.find(text.substring(2)) : null;
        if (unset != null && unset.style == Modifier.Style.FLAG) {
            word.modifier = unset;
            word.negated = true;
        }
        word.function = switch (text) {
            case "neg", "abs", "sext", "lit", "lit64" -> Table.constant(Function.class, text);
            default -> null;
        };
        return word.register == null && word.modifier == null && word.function == null ? null : word;
    }

    /** Whether the word is a flag here. Among the first operands, or in another instruction, it may be a symbol. */
    boolean isFlagOf(Operands operands) {
        Mnemonic mnemonic = operands.mnemonic();
        return modifier != null
                && modifier.style == Modifier.Style.FLAG
                && operands.count >= mnemonic.fewestOperands
                && (mnemonic.takes(modifier.slot())
                        || operands.modifierCount > 0
                        || operands.count >= mnemonic.mostOperands);
    }

    /** Whether the word, which is that far ahead, starts a numbered register. */
    boolean isNumbered(Tokens in, int ahead) {
        return file != null && (number != NO_NUMBER || in.kind(ahead + 1) == TokenKind.LEFT_BRACKET);
    }

    private boolean readNumberedRegister(String text) {
        int start = 0;
        while (start < text.length() && text.charAt(start) >= 'a') {
            start++;
        }
        RegisterFile named = switch (start > 4 ? "" : text.substring(0, start)) {
            case "v" -> RegisterFile.VGPR;
            case "s" -> RegisterFile.SGPR;
            case "a", "acc" -> RegisterFile.AGPR;
            case "ttmp" -> RegisterFile.TTMP;
            default -> null;
        };
        if (named == null) {
            return false;
        }
        boolean halved = start < text.length() - 2 && (text.endsWith(".l") || text.endsWith(".h"));
        int end = text.length() - (halved ? 2 : 0);
        int index = start == end ? NO_NUMBER : 0;
        for (int i = start; i < end; i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return false;
            }
            index = Math.min(index * 10 + digit, Short.MAX_VALUE);
        }
        file = named;
        number = index;
        half = halved ? text.charAt(end + 1) : 0;
        return true;
    }
}
