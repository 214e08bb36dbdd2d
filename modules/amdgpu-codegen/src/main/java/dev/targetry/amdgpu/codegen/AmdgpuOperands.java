package dev.targetry.amdgpu.codegen;

import dev.targetry.amdgpu.codegen.Register.Agpr;
import dev.targetry.amdgpu.codegen.Register.Sgpr;
import dev.targetry.amdgpu.codegen.Register.Ttmp;
import dev.targetry.amdgpu.codegen.Register.Vgpr;
import dev.targetry.amdgpu.codegen.fixup.AmdgpuSpecifier;
import dev.targetry.amdgpu.codegen.isa.InstructionSet;
import dev.targetry.amdgpu.codegen.isa.Operands;
import dev.targetry.amdgpu.codegen.isa.RegisterFile;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.Operand;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes the operands of AMDGPU instructions; import it statically. Operands are immutable values that print as
 * assembly text, and stand in its order. A {@link Label} is the operand of a branch.
 *
 * <pre>{@code
 * code.instruction("v_fma_f32", v(0), neg(abs(v(1))), s(2), imm(0.5), Modifier.CLAMP);
 * }</pre>
 */
public final class AmdgpuOperands {
    private AmdgpuOperands() {}

    /** An operand that has no public type of its own. Its text is made only if someone prints or compares it. */
    private record Composite(Supplier<String> text, BiFunction<Operands, InstructionSet, Operands> adder)
            implements Operand {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Composite && toString().equals(other.toString());
        }

        @Override
        public int hashCode() {
            return toString().hashCode();
        }

        @Override
        public String toString() {
            return text.get();
        }
    }

    /** Returns {@code sN}. */
    public static Sgpr s(int number) {
        return new Sgpr(number, 1);
    }

    /** Returns {@code s[first:last]}. */
    public static Sgpr s(int first, int last) {
        return new Sgpr(first, count(first, last));
    }

    /** Returns {@code vN}. */
    public static Vgpr v(int number) {
        return new Vgpr(number, 1);
    }

    /** Returns {@code v[first:last]}. */
    public static Vgpr v(int first, int last) {
        return new Vgpr(first, count(first, last));
    }

    /** Returns {@code aN}. */
    public static Agpr a(int number) {
        return new Agpr(number, 1);
    }

    /** Returns {@code a[first:last]}. */
    public static Agpr a(int first, int last) {
        return new Agpr(first, count(first, last));
    }

    /** Returns {@code ttmpN}. */
    public static Ttmp ttmp(int number) {
        return new Ttmp(number, 1);
    }

    /** Returns {@code ttmp[first:last]}. */
    public static Ttmp ttmp(int first, int last) {
        return new Ttmp(first, count(first, last));
    }

    /** Returns {@code vN.l}, the low 16 bits of a VGPR, from gfx11. */
    public static Operand lowHalf(Vgpr register) {
        int number = single(register);
        return new Composite(() -> register + ".l", (to, set) -> to.half(number, false));
    }

    /** Returns {@code vN.h}, the high 16 bits of a VGPR, from gfx11. */
    public static Operand highHalf(Vgpr register) {
        int number = single(register);
        return new Composite(() -> register + ".h", (to, set) -> to.half(number, true));
    }

    /** Returns {@code [v4, v9, v2]}, an image's address in VGPRs that need not be consecutive, from gfx10. */
    public static Operand addresses(Vgpr... registers) {
        int[] numbers = new int[registers.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = single(registers[i]);
        }
        return new Composite(
                () -> Arrays.stream(numbers)
                        .mapToObj(AmdgpuOperands::v)
                        .toList()
                        .toString(),
                (to, set) -> to.addresses(numbers));
    }

    /** Returns an operand that is a bare word in assembly text, such as {@code mrt0} or {@code src_execz}. */
    public static Operand word(String text) {
        return new Composite(() -> text, (to, set) -> to.word(text));
    }

    /** Returns an integer, which becomes an inline constant where it can. */
    public static Expression imm(long value) {
        return Expression.of(value);
    }

    /** Returns a floating-point number, in the precision that the instruction reads. */
    public static Operand imm(double value) {
        return new Composite(() -> Double.toString(value), (to, set) -> to.floating(value));
    }

    /** Returns a number that is encoded as a literal even if it has an inline constant. */
    public static Operand lit(Operand number) {
        return new Composite(
                () -> "lit(" + number + ")", (to, set) -> add(number, to, set).literal());
    }

    /** Returns a floating-point source, negated. */
    public static Operand neg(Operand source) {
        return new Composite(
                () -> "neg(" + source + ")", (to, set) -> add(source, to, set).neg());
    }

    /** Returns the magnitude of a floating-point source. */
    public static Operand abs(Operand source) {
        return new Composite(
                () -> "abs(" + source + ")", (to, set) -> add(source, to, set).abs());
    }

    /** Returns an integer source of an SDWA instruction, extended by its sign. */
    public static Operand sext(Operand source) {
        return new Composite(
                () -> "sext(" + source + ")", (to, set) -> add(source, to, set).sext());
    }

    /** Returns {@code hwreg(name, offset, size)}: bits of a hardware register such as {@code HW_REG_MODE}. */
    public static Operand hwreg(String name, int offset, int size) {
        return new Composite(
                () -> "hwreg(" + name + ", " + offset + ", " + size + ")",
                (to, set) -> to.hwreg(set.constant(name), offset, size));
    }

    /** Returns {@code sendmsg(name)}: a message such as {@code MSG_DEALLOC_VGPRS}. */
    public static Operand sendmsg(String name) {
        return new Composite(() -> "sendmsg(" + name + ")", (to, set) -> to.sendmsg(set.constant(name), 0, 0));
    }

    /** Returns {@code sendmsg(name, operation, stream)}: a message such as {@code MSG_GS} with {@code GS_OP_EMIT}. */
    public static Operand sendmsg(String name, String operation, int stream) {
        return new Composite(
                () -> "sendmsg(" + name + ", " + operation + ", " + stream + ")",
                (to, set) -> to.sendmsg(set.constant(name), set.constant(operation), stream));
    }

    /** Returns {@code :: mnemonic}, which ends the first half of a VOPD instruction; the second's operands follow. */
    public static Operand dual(String mnemonic) {
        return new Composite(() -> ":: " + mnemonic, (to, set) -> to.dual(mnemonic));
    }

    /** Returns the low half of an address. */
    public static Expression abs32Lo(Expression address) {
        return address.with(AmdgpuSpecifier.ABS32_LO);
    }

    /** Returns the high half of an address. */
    public static Expression abs32Hi(Expression address) {
        return address.with(AmdgpuSpecifier.ABS32_HI);
    }

    /** Returns an address in 64 bits. */
    public static Expression abs64(Expression address) {
        return address.with(AmdgpuSpecifier.ABS64);
    }

    /** Returns the low half of the distance from the literal to an address. */
    public static Expression rel32Lo(Expression address) {
        return address.with(AmdgpuSpecifier.REL32_LO);
    }

    /** Returns the high half of the distance from the literal to an address. */
    public static Expression rel32Hi(Expression address) {
        return address.with(AmdgpuSpecifier.REL32_HI);
    }

    /** Returns the distance from the literal to an address, in 64 bits. */
    public static Expression rel64(Expression address) {
        return address.with(AmdgpuSpecifier.REL64);
    }

    /** Returns the low half of the distance from the literal to a symbol's GOT slot. */
    public static Expression gotPcRel32Lo(Expression address) {
        return address.with(AmdgpuSpecifier.GOTPCREL32_LO);
    }

    /** Returns the high half of the distance from the literal to a symbol's GOT slot. */
    public static Expression gotPcRel32Hi(Expression address) {
        return address.with(AmdgpuSpecifier.GOTPCREL32_HI);
    }

    /** Returns the distance from the literal to a symbol's GOT slot. */
    public static Expression gotPcRel(Expression address) {
        return address.with(AmdgpuSpecifier.GOTPCREL);
    }

    /** Hands any operand of the builder to the instruction layer, and returns where the next one goes. */
    static Operands add(Operand operand, Operands to, InstructionSet set) {
        if (operand instanceof Register register) {
            to.register(fileOf(register), register.first(), register.count());
        } else if (operand instanceof Expression.Constant constant) {
            to.integer(constant.value());
        } else if (operand instanceof Expression expression) {
            to.expression(expression);
        } else if (operand instanceof Modifier modifier) {
            modifier.addTo(to);
        } else if (operand instanceof SpecialRegister special) {
            to.word(special.toString());
        } else if (operand instanceof Composite composite) {
            return composite.adder.apply(to, set);
        } else {
            throw new AssemblyException(operand + " is not an AMDGPU operand; make it with AmdgpuOperands");
        }
        return to;
    }

    private static RegisterFile fileOf(Register register) {
        if (register instanceof Vgpr) {
            return RegisterFile.VGPR;
        }
        if (register instanceof Sgpr) {
            return RegisterFile.SGPR;
        }
        return register instanceof Agpr ? RegisterFile.AGPR : RegisterFile.TTMP;
    }

    private static int count(int first, int last) {
        if (last < first) {
            throw new AssemblyException(
                    "registers [" + first + ":" + last + "]: give the first number and the last, not a count");
        }
        return last - first + 1;
    }

    private static int single(Vgpr register) {
        if (register.count() != 1) {
            throw new AssemblyException(register + " is more than one register");
        }
        return register.first();
    }
}
