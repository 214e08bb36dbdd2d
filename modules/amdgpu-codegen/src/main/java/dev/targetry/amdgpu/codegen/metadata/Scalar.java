package dev.targetry.amdgpu.codegen.metadata;

import dev.targetry.amdgpu.abi.MessagePackWriter;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A value with no parts. Scalars sort as the keys of a map do in LLVM's output: by kind, then by value.
 *
 * @param bits the integer, 0 or 1 for a boolean, or the bits of a double
 * @param text the string, and otherwise empty
 */
public record Scalar(Kind kind, long bits, String text) implements Node, Comparable<Scalar> {
    static final Scalar NIL = new Scalar(Kind.NIL, 0, "");

    /** The kinds of scalar, in sorting order. */
    public enum Kind {
        NEGATIVE,
        NATURAL,
        NIL,
        BOOLEAN,
        FLOAT,
        STRING
    }

    /** A string. */
    public static Scalar of(String text) {
        return new Scalar(Kind.STRING, 0, text);
    }

    /** An integer. */
    public static Scalar of(long value) {
        return new Scalar(value < 0 ? Kind.NEGATIVE : Kind.NATURAL, value, "");
    }

    /** True or false. */
    public static Scalar of(boolean value) {
        return new Scalar(Kind.BOOLEAN, value ? 1 : 0, "");
    }

    /** Gives text without a tag its type. LLVM does so by the spelling alone, whether or not it was quoted. */
    static Scalar infer(String text) {
        Scalar typed = parseInteger(text);
        if (typed == null) {
            typed = parseBoolean(text);
        }
        if (typed == null) {
            typed = parseFloat(text);
        }
        return typed != null ? typed : of(text);
    }

    static @Nullable Scalar parseBoolean(String text) {
        return text.equals("true") || text.equals("false") ? of(text.equals("true")) : null;
    }

    /** Reads 64 bits in decimal, or after 0x, 0b, 0o or 0 in that base. */
    static @Nullable Scalar parseInteger(String text) {
        boolean negative = text.startsWith("-");
        int at = negative ? 1 : 0;
        int radix = 10;
        if (text.length() > at + 1 && text.charAt(at) == '0') {
            char prefix = text.charAt(at + 1);
            radix = prefix == 'x' || prefix == 'X' ? 16 : prefix == 'b' || prefix == 'B' ? 2 : 8;
            at += radix != 8 || prefix == 'o' ? 2 : 1;
        }
        if (at == text.length()) {
            return null;
        }
        for (int i = at; i < text.length(); i++) {
            if (text.charAt(i) > 'f' || Character.digit(text.charAt(i), radix) < 0) {
                return null;
            }
        }
        try {
            return negative
                    ? of(Long.parseLong("-" + text.substring(at), radix))
                    : new Scalar(Kind.NATURAL, Long.parseUnsignedLong(text, at, text.length(), radix), "");
        } catch (NumberFormatException tooLarge) {
            return null;
        }
    }

    /** Reads what C's {@code strtod} reads in full, which includes the empty string as zero. */
    static @Nullable Scalar parseFloat(String text) {
        if (!text.isEmpty()
                && !(mayStartNumber(text) && Floats.SYNTAX.matcher(text).matches())) {
            return null;
        }
        return new Scalar(Kind.FLOAT, Double.doubleToRawLongBits(text.isEmpty() ? 0 : Floats.value(text)), "");
    }

    /** Keeps nearly every key and name away from the regular expression. */
    private static boolean mayStartNumber(String text) {
        char first = text.charAt(text.length() > 1 && text.charAt(0) == '.' ? 1 : 0);
        return first <= '9' || text.regionMatches(true, 0, "inf", 0, 3) || text.regionMatches(true, 0, "nan", 0, 3);
    }

    boolean isInteger() {
        return kind == Kind.NEGATIVE || kind == Kind.NATURAL;
    }

    @Override
    public int compareTo(Scalar other) {
        if (kind != other.kind) {
            return kind.compareTo(other.kind);
        }
        return switch (kind) {
            case STRING -> text.compareTo(other.text);
            case FLOAT -> Double.compare(Double.longBitsToDouble(bits), Double.longBitsToDouble(other.bits));
            default -> Long.compareUnsigned(bits, other.bits);
        };
    }

    @Override
    public void write(MessagePackWriter out) {
        switch (kind) {
            case NEGATIVE -> out.writeLong(bits);
            case NATURAL -> out.writeUnsigned(bits);
            case NIL -> out.writeNil();
            case BOOLEAN -> out.writeBoolean(bits != 0);
            case STRING -> out.writeString(text);
            case FLOAT -> {
                double value = Double.longBitsToDouble(bits);
                // LLVM rounds whatever lies in the range of single precision.
                if (Math.abs(value) >= Float.MIN_NORMAL && Math.abs(value) <= Float.MAX_VALUE) {
                    out.writeFloat((float) value);
                } else {
                    out.writeDouble(value);
                }
            }
        }
    }

    /** Loaded only for a document that may hold a floating-point number. */
    private static final class Floats {
        static final Pattern SYNTAX = Pattern.compile(
                "\\s*+[-+]?(inf(inity)?|nan(\\(\\w*+\\))?"
                        + "|(\\d++\\.?\\d*+|\\.\\d++)(e[-+]?\\d++)?"
                        + "|0x(\\p{XDigit}++\\.?\\p{XDigit}*+|\\.\\p{XDigit}++)(p[-+]?\\d++)?)",
                Pattern.CASE_INSENSITIVE);

        static double value(String text) {
            String number = text.toLowerCase(Locale.ROOT);
            if (number.contains("n")) {
                return Math.copySign(
                        number.contains("nan") ? Double.NaN : Double.POSITIVE_INFINITY, number.contains("-") ? -1 : 1);
            }
            return Double.parseDouble(number.contains("x") && !number.contains("p") ? number + "p0" : number);
        }
    }
}
