package dev.targetry.codegen.text;

import dev.targetry.codegen.Expression;
import dev.targetry.codegen.program.Leb128;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.spi.DataFixup;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.objectwriter.RelocationField;
import dev.targetry.objectwriter.RelocationType;
import java.math.BigInteger;
import java.util.Base64;
import java.util.List;
import java.util.Locale;

/** The directives that emit numbers, strings and relocations. */
final class DataDirectives {
    /** No 128-bit number has more digits than this, in any base. */
    private final Cursor in;

    private final Program program;

    DataDirectives(Cursor in, Program program) {
        this.in = in;
        this.program = program;
    }

    void run(Builtin directive) {
        if (directive == Builtin.RELOC) {
            relocation();
        } else if (!in.isAtEnd()) {
            do {
                item(directive);
            } while (in.accept(TokenKind.COMMA));
        }
    }

    private void item(Builtin directive) {
        switch (directive) {
            case BYTE -> integer(DataFixup.BYTE);
            case SHORT -> integer(DataFixup.SHORT);
            case LONG -> integer(DataFixup.LONG);
            case QUAD -> integer(DataFixup.QUAD);
            case OCTA -> octa();
            case FLOAT -> real(Float.BYTES);
            case DOUBLE -> real(Double.BYTES);
            case ULEB128 -> program.leb128(Leb128.UNSIGNED, in.readExpression());
            case SLEB128 -> program.leb128(Leb128.SIGNED, in.readExpression());
            case ASCII -> {
                do {
                    in.readString(program.output());
                } while (in.kind() == TokenKind.STRING);
            }
            case ASCIZ -> {
                in.readString(program.output());
                program.emit(0, 1);
            }
            case BASE64 -> base64();
            default -> throw directive.misrouted();
        }
    }

    private void integer(DataFixup kind) {
        int mark = in.mark();
        long value = in.expressions.parse();
        Expression symbolic = in.expressions.symbolic();
        if (symbolic != null) {
            program.fixup(0, kind, symbolic, in.location(mark));
        } else if (!kind.fits(value)) {
            throw in.error(
                    mark, "out of range literal value: " + value + " needs more than " + 8 * kind.size() + " bits");
        }
        program.emit(symbolic == null ? value : 0, kind.size());
    }

    private void octa() {
        BigInteger value = in.readBigInteger();
        program.emit(value.longValue(), Long.BYTES);
        program.emit(value.shiftRight(Long.SIZE).longValue(), Long.BYTES);
    }

    private void real(int size) {
        boolean isNegative = in.accept(TokenKind.MINUS);
        if (!isNegative) {
            in.accept(TokenKind.PLUS);
        }
        long sign = 1L << (8 * size - 1);
        String text = in.text().toLowerCase(Locale.ROOT);
        long magnitude;
        if (text.equals("nan")) {
            magnitude = sign - 1;
        } else if (text.equals("inf") || text.equals("infinity")) {
            magnitude = bitsOf("Infinity", size);
        } else if (in.kind() == TokenKind.FLOAT || isDecimalInteger()) {
            magnitude = bitsOf(text, size);
        } else {
            throw in.error("invalid floating point literal");
        }
        in.next();
        program.emit(isNegative ? magnitude | sign : magnitude, size);
    }

    private boolean isDecimalInteger() {
        return !in.isAtEnd() && NumberScanner.digitsEnd(in.bytes(), in.startOffset(), 10) == in.endOffset();
    }

    /** A float is parsed as one, since going through a double would round twice. */
    private static long bitsOf(String number, int size) {
        return size == Float.BYTES
                ? Float.floatToRawIntBits(Float.parseFloat(number))
                : Double.doubleToRawLongBits(Double.parseDouble(number));
    }

    private void base64() {
        int mark = in.mark();
        String text = in.readString();
        byte[] bytes;
        try {
            bytes = Base64.getDecoder().decode(text);
        } catch (IllegalArgumentException e) {
            throw in.error(mark, "invalid Base64 text: " + e.getMessage());
        }
        program.bytes(bytes);
    }

    private void relocation() {
        Expression place = in.readExpression();
        in.expect(TokenKind.COMMA);
        RelocationType type = relocationType(in.name().text());
        in.next();
        program.relocation(place, type, in.accept(TokenKind.COMMA) ? in.readExpression() : Expression.of(0));
    }

    private RelocationType relocationType(String name) {
        List<RelocationType> types = program.elfTarget().relocationTypes();
        for (RelocationType type : types) {
            if (type.name().equals(name) || name.equals(portableName(type))) {
                return type;
            }
        }
        List<String> known = types.stream().map(RelocationType::name).toList();
        throw in.error("unknown relocation name '" + name + "'" + Parser.suggestion(name, known));
    }

    /** The name that GNU tools have for a relocation on every target, or an empty one. */
    private static String portableName(RelocationType type) {
        if (type.number() == 0) {
            return "BFD_RELOC_NONE";
        } else if (type.formula() != RelocationType.Formula.ABSOLUTE) {
            return "";
        }
        return type.field() == RelocationField.WORD32
                ? "BFD_RELOC_32"
                : type.field() == RelocationField.WORD64 ? "BFD_RELOC_64" : "";
    }
}
