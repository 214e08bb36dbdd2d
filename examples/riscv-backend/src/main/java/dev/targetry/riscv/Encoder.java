package dev.targetry.riscv;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.Operand;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.codegen.spi.Form;
import dev.targetry.codegen.spi.InstructionEncoder;
import dev.targetry.codegen.spi.Name;
import dev.targetry.codegen.spi.NameTable;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;
import java.util.ArrayList;
import java.util.List;

/** Reads operands, and puts them into the fields that an {@link Opcode} names. */
final class Encoder implements InstructionEncoder {
    private static final long OPPOSITE_CONDITION = 1 << 12;
    private static final long JUMP = 0x6f;

    private final Emitter out;
    private final NameTable<Register> registers = new NameTable<>(Register::named);

    Encoder(Emitter out) {
        this.out = out;
    }

    @Override
    public void parse(Name mnemonic, Tokens in) {
        var operands = new ArrayList<Operand>();
        if (in.kind() != TokenKind.END) {
            do {
                operands.add(mnemonic.text().equals("fence") ? accesses(in) : operand(in));
            } while (in.accept(TokenKind.COMMA));
        }
        encode(mnemonic.text(), operands);
    }

    private Operand operand(Tokens in) {
        if (isRegister(in, 0)) {
            return register(in);
        }
        boolean baseOnly = in.kind() == TokenKind.LEFT_PAREN && isRegister(in, 1);
        Expression value = baseOnly ? Expression.of(0) : in.readExpression();
        if (!in.accept(TokenKind.LEFT_PAREN)) {
            return value;
        }
        Register base = register(in);
        in.expect(TokenKind.RIGHT_PAREN);
        return base.at(value);
    }

    private boolean isRegister(Tokens in, int ahead) {
        return in.kind(ahead) == TokenKind.IDENTIFIER && registers.get(in.name(ahead)) != null;
    }

    private Register register(Tokens in) {
        int mark = in.mark();
        Register register = registers.get(in.readName());
        if (register == null) {
            throw in.error(mark, "expected a register");
        }
        return register;
    }

    /** Reads a fence's set of accesses as the mask that the builder takes. */
    private static Expression accesses(Tokens in) {
        String letters = in.text();
        if (!letters.matches("0|i?o?r?w?")) {
            throw in.error("expected letters of 'iorw' in that order, or 0");
        }
        in.next();
        return Expression.of(
                letters.chars().map(c -> 1 << "wroi".indexOf(c) & 15).sum());
    }

    @Override
    public void encode(String mnemonic, List<Operand> operands) {
        List<Opcode> forms = Opcode.BY_MNEMONIC.get(mnemonic);
        if (forms == null) {
            throw new AssemblyException("'" + mnemonic + "' is not an RV32I instruction");
        }
        for (Opcode opcode : forms) {
            if (fits(opcode.operands(), operands)) {
                emit(opcode, operands);
                return;
            }
        }
        throw new AssemblyException("wrong number or kind of operands for '" + mnemonic + "'");
    }

    private static boolean fits(String letters, List<Operand> operands) {
        boolean fits = letters.length() == operands.size();
        for (int i = 0; fits && i < letters.length(); i++) {
            fits = switch (letters.charAt(i)) {
                case 'd', 's', 't' -> operands.get(i) instanceof Register;
                case 'm', 'M' -> operands.get(i) instanceof Register.Address;
                default -> operands.get(i) instanceof Expression;
            };
        }
        return fits;
    }

    private void emit(Opcode opcode, List<Operand> operands) {
        long bits = opcode.bits();
        for (int i = 0; i < operands.size(); i++) {
            char letter = opcode.operands().charAt(i);
            if (letter == 'b' && !(operands.get(i) instanceof Expression.Constant)) {
                branch(bits, (Expression) operands.get(i));
                return;
            }
            bits |= field(letter, operands.get(i));
        }
        out.emit(bits, opcode.operands().equals("c") ? 8 : 4);
    }

    /** A branch that cannot reach its label becomes the opposite branch over a jump. */
    private void branch(long bits, Expression target) {
        long overJump = (bits ^ OPPOSITE_CONDITION) | Field.BRANCH.encode(8) | JUMP << 32;
        out.relaxable(plain(target), new Form(bits, 4, 0, Field.BRANCH), new Form(overJump, 8, 4, Field.JUMP));
    }

    private long field(char letter, Operand operand) {
        return switch (letter) {
            case 'd' -> (long) ((Register) operand).number() << 7; // rd
            case 's' -> (long) ((Register) operand).number() << 15; // rs1
            case 't' -> (long) ((Register) operand).number() << 20; // rs2
            case 'h' -> number(operand, 0, 31) << 20; // a shift
            case 'p' -> number(operand, 0, 15) << 24; // what precedes a fence
            case 'q' -> number(operand, 0, 15) << 20; // what follows it
            case 'i' -> low((Expression) operand, Field.LOW_I);
            case 'm' -> address((Register.Address) operand, Field.LOW_I);
            case 'M' -> address((Register.Address) operand, Field.LOW_S);
            case 'u' -> high((Expression) operand, Part.HI, Field.HIGH);
            case 'U' -> high((Expression) operand, Part.PCREL_HI, Field.PCREL_HIGH);
            case 'b' -> distance((Expression) operand, Field.BRANCH);
            case 'j' -> distance((Expression) operand, Field.JUMP);
            case 'c' -> later(plain((Expression) operand), Field.CALL);
            default -> throw new IllegalStateException("operand letter " + letter);
        };
    }

    private long address(Register.Address address, Field field) {
        return field('s', address.base()) | low(address.offset(), field);
    }

    private long low(Expression value, Field field) {
        boolean isPart = takes(value, Part.LO) || takes(value, Part.PCREL_LO);
        return isPart ? later(value, field) : field.encode(number(value, -2048, 2047));
    }

    private long high(Expression value, Part part, Field field) {
        return takes(value, part) ? later(value, field) : number(value, 0, 0xfffff) << 12;
    }

    private long distance(Expression target, Field field) {
        return target instanceof Expression.Constant bytes ? field.encode(bytes.value()) : later(plain(target), field);
    }

    private long later(Expression value, Field field) {
        out.fixup(0, field, value);
        return 0;
    }

    private static boolean takes(Expression value, Part part) {
        return value instanceof Expression.Specified specified && specified.specifier() == part;
    }

    private static Expression plain(Expression target) {
        if (target instanceof Expression.Specified) {
            throw new AssemblyException("a jump takes a label without %hi or %lo");
        }
        return target;
    }

    private static long number(Operand operand, long min, long max) {
        if (operand instanceof Expression.Constant constant) {
            return Field.inRange(constant.value(), min, max);
        }
        throw new AssemblyException("expected a number, or the %hi or %lo part that this instruction takes");
    }
}
