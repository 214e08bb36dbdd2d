package dev.targetry.amdgpu.codegen;

import dev.targetry.codegen.spi.DwarfTarget;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * DWARF on AMD GPUs, from "DWARF Debug Information" in LLVM's AMDGPU user guide. As in LLVM's assembler, the name of a
 * vector register has its wave64 number whatever the wavefront size.
 */
final class AmdgpuDwarf implements DwarfTarget {
    private static final int EXEC_MASK_32 = 1;
    private static final int PC_64 = 16;
    private static final int EXEC_MASK_64 = 17;
    private static final int SGPR0 = 32;
    private static final int SGPR64 = 1088;
    private static final int VGPR0 = 2560;
    private static final int AGPR0 = 3072;
    private static final int SGPR_COUNT = 106;
    private static final int VECTOR_REGISTER_COUNT = 256;
    private static final int NONE = -1;

    @Override
    public int codeAlignment() {
        return Integer.BYTES;
    }

    @Override
    public int dataAlignment() {
        return Integer.BYTES;
    }

    @Override
    public int returnAddressRegister() {
        return PC_64;
    }

    @Override
    public boolean hasFileSymbols() {
        return false;
    }

    @Override
    public int readRegister(Tokens in) {
        int mark = in.mark();
        String name = in.kind() == TokenKind.IDENTIFIER ? in.readName().text() : "";
        int number = switch (name) {
            case "exec_lo" -> EXEC_MASK_32;
            case "exec" -> EXEC_MASK_64;
            case "pc" -> PC_64;
            default -> in.accept(TokenKind.LEFT_BRACKET) ? number(name, readIndex(in)) : number(name);
        };
        if (number == NONE) {
            throw in.error(mark, "expected a DWARF register number, one s, v or a register, exec, exec_lo or pc");
        }
        return number;
    }

    /** Reads the rest of "[3]" or "[3:3]". A longer range has no number. */
    private static long readIndex(Tokens in) {
        long first = in.readAbsolute();
        long last = in.accept(TokenKind.COLON) ? in.readAbsolute() : first;
        in.expect(TokenKind.RIGHT_BRACKET);
        return first == last ? first : NONE;
    }

    private static int number(String name) {
        Matcher parts = Numbered.NAME.matcher(name);
        return parts.matches() ? number(parts.group(1), Long.parseLong(parts.group(2))) : NONE;
    }

    private static int number(String file, long index) {
        if (index < 0 || index >= (file.equals("s") ? SGPR_COUNT : VECTOR_REGISTER_COUNT)) {
            return NONE;
        }
        int offset = (int) index;
        return switch (file) {
            case "s" -> offset < 64 ? SGPR0 + offset : SGPR64 + offset - 64;
            case "v" -> VGPR0 + offset;
            case "a", "acc" -> AGPR0 + offset;
            default -> NONE;
        };
    }

    /** Loaded only for hand-written code: compilers write numbers. */
    private static final class Numbered {
        static final Pattern NAME = Pattern.compile("([a-z]+)([0-9]{1,9})");
    }
}
