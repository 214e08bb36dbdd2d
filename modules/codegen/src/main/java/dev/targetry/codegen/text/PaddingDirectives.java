package dev.targetry.codegen.text;

import dev.targetry.codegen.Expression;
import dev.targetry.codegen.program.Padding;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.spi.Syntax.AlignOperand;
import dev.targetry.codegen.spi.TokenKind;
import java.util.Locale;

/** The directives that fill, align and move ahead. */
final class PaddingDirectives {
    private final Cursor in;
    private final Program program;

    PaddingDirectives(Cursor in, Program program) {
        this.in = in;
        this.program = program;
    }

    void run(Builtin directive) {
        switch (directive) {
            case ZERO -> program.spacing().repeat(in.readExpression(), optionalPadding(1));
            case ORG -> program.spacing().advanceTo(in.readExpression(), optionalPadding(1));
            case FILL -> fill();
            case DCB, DS -> block(directive);
            case ALIGN -> align(program.backend().syntax().alignOperand(), 1);
            case BALIGN -> align(AlignOperand.BYTES, 1);
            case BALIGNW -> align(AlignOperand.BYTES, 2);
            case BALIGNL -> align(AlignOperand.BYTES, 4);
            case P2ALIGN -> align(AlignOperand.POWER_OF_TWO, 1);
            case P2ALIGNW -> align(AlignOperand.POWER_OF_TWO, 2);
            case P2ALIGNL -> align(AlignOperand.POWER_OF_TWO, 4);
            default -> throw directive.misrouted();
        }
    }

    /** Reads an alignment and gives it in bytes. */
    static long readAlignment(Cursor in, AlignOperand meaning) {
        int mark = in.mark();
        long value = in.readAbsolute();
        if (meaning == AlignOperand.BYTES) {
            if (value != 0 && Long.bitCount(value) != 1) {
                throw in.error(mark, "alignment must be a power of 2, not " + value);
            }
            return value == 0 ? 1 : value;
        } else if (value < 0 || value >= Integer.SIZE) {
            throw in.error(mark, "invalid alignment value " + value + "; it is an exponent, from 0 to 31");
        }
        return 1L << value;
    }

    private void fill() {
        int mark = in.mark();
        Expression count = in.readExpression();
        long size = in.accept(TokenKind.COMMA) ? in.readAbsolute() : 1;
        if (size > Long.BYTES) {
            throw in.error(mark, "the size of a .fill value is at most 8, not " + size);
        }
        Padding padding = optionalPadding(size > 0 ? (int) size : Long.BYTES);
        if (size < 0 || program.evaluate(count).orElse(0) < 0) {
            warn(mark, "'.fill' directive with a negative repeat count or size has no effect");
        } else if (size > 0) {
            program.spacing().repeat(count, padding);
        }
    }

    /** {@code .dcb.l count, value} and {@code .ds.l count}, whose suffix gives the size of each item. */
    private void block(Builtin directive) {
        in.reset(in.start());
        String name = in.readName().text();
        int width = switch (name.substring(directive.spelling.length()).toLowerCase(Locale.ROOT)) {
            case ".b" -> 1;
            case ".l", ".s" -> 4;
            case ".d" -> 8;
            default -> 2;
        };
        Expression count = Expression.of(in.readAbsolute());
        program.spacing().repeat(count, directive == Builtin.DCB ? optionalPadding(width) : Padding.of(0, width));
    }

    private void align(AlignOperand meaning, int width) {
        long bytes = readAlignment(in, meaning);
        Padding padding = in.accept(TokenKind.COMMA) && in.kind() != TokenKind.COMMA ? readPadding(width) : null;
        long limit = Long.MAX_VALUE;
        if (in.accept(TokenKind.COMMA)) {
            int mark = in.mark();
            limit = in.readAbsolute();
            if (limit < 1) {
                throw in.error(mark, "alignment directive can never be satisfied in this many bytes");
            }
        }
        program.spacing().align(bytes, limit, padding);
    }

    private Padding optionalPadding(int width) {
        return in.accept(TokenKind.COMMA) ? readPadding(width) : Padding.of(0, width);
    }

    /** By the language's definition a fill takes the low bytes of its value. */
    private Padding readPadding(int width) {
        int mark = in.mark();
        long value = in.readAbsolute();
        int spare = Long.SIZE - 8 * width;
        if (value << spare >> spare != value && value << spare >>> spare != value) {
            warn(mark, "only the low " + 8 * width + " bits of this value are used");
        }
        return Padding.of(value & (-1L >>> spare), width);
    }

    private void warn(int mark, String message) {
        program.diagnostics().warning(in.location(mark), message);
    }
}
