package dev.targetry.amdgpu.codegen.isa;

import dev.targetry.codegen.AssemblyException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns what is written after a modifier's name into the value of its slot. */
@SuppressWarnings("EnumOrdinal") // related constants stand in a row
final class ModifierValues {
    /** A hint's value has the encoded hint in bits 0 to 2, the kind of access in bits 3 and 4, and this bit. */
    static final int BYPASS = 32;
    /** {@code BUF_DATA_FORMAT_8} with {@code BUF_NUM_FORMAT_UNORM}. */
    static final int DEFAULT_FORMAT = 1;

    private static final String DATA_FORMAT = "BUF_DATA_FORMAT_";
    private static final String NUMBER_FORMAT = "BUF_NUM_FORMAT_";
    private static final Map<String, Integer> HINTS = new HashMap<>();

    static {
        String[] kinds = {
            "LOAD RT NT HT LU NT_RT RT_NT NT_HT",
            "STORE RT NT HT WB NT_RT RT_NT NT_HT NT_WB",
            "ATOMIC RT RETURN NT NT_RETURN CASCADE_RT - CASCADE_NT"
        };
        for (int kind = 0; kind < kinds.length; kind++) {
            String[] words = Table.words(kinds[kind]);
            for (int hint = 1; hint < words.length; hint++) {
                HINTS.put("TH_" + words[0] + "_" + words[hint], (kind + 1) << 3 | (hint - 1));
            }
        }
        HINTS.remove("TH_ATOMIC_-");
        HINTS.put("TH_DEFAULT", 0);
        HINTS.put("TH_LOAD_BYPASS", BYPASS | 1 << 3 | 3);
        HINTS.put("TH_STORE_BYPASS", BYPASS | 2 << 3 | 3);
        HINTS.put("TH_ATOMIC_RT_RETURN", 3 << 3 | 1);
    }

    private ModifierValues() {}

    static long ofNumber(Modifier modifier, long number, InstructionSet set) {
        return switch (modifier) {
            case MUL -> oneOf(modifier, number, 1, 2, 4);
            case DIV -> oneOf(modifier, number, 1, 2) * 3L;
            // Before gfx11 both spellings set the bit.
            case BOUND_CTRL -> oneOf(modifier, number, 0, 1) | (set.generation < 11 ? 1 : 0);
            case DFMT -> Ranges.check("dfmt", number, 0, 15);
            case NFMT -> Ranges.check("nfmt", number, 0, 7) << 4;
            case ROW_SHL -> 0x100 + Ranges.check("row_shl", number, 1, 15);
            case ROW_SHR -> 0x110 + Ranges.check("row_shr", number, 1, 15);
            case ROW_ROR -> 0x120 + Ranges.check("row_ror", number, 1, 15);
            case WAVE_SHL, WAVE_ROL, WAVE_SHR, WAVE_ROR ->
                0x130 + 4 * (modifier.ordinal() - Modifier.WAVE_SHL.ordinal()) + oneOf(modifier, number, 1);
            case ROW_MIRROR -> 0x140 + oneOf(modifier, number, 1);
            case ROW_HALF_MIRROR -> 0x141 + oneOf(modifier, number, 1);
            case ROW_BCAST -> 0x142 + oneOf(modifier, number, 15, 31);
            case ROW_NEWBCAST, ROW_SHARE -> {
                if ((modifier == Modifier.ROW_SHARE) != set.generation >= 10) {
                    throw new AssemblyException(modifier + " is not supported on " + set.processor());
                }
                yield 0x150 + Ranges.check("the lane", number, 0, 15);
            }
            case ROW_XMASK -> 0x160 + Ranges.check("row_xmask", number, 0, 15);
            default -> {
                if (modifier.style == Modifier.Style.LIST || modifier.style == Modifier.Style.SYMBOL) {
                    throw wrongStyle(modifier);
                }
                yield number;
            }
        };
    }

    static long ofSymbol(Modifier modifier, String symbol, InstructionSet set) {
        if (modifier == Modifier.FORMAT) {
            return ofFormat(List.of(symbol.split(",")), set);
        }
        if (modifier == Modifier.TH) {
            Integer hint = HINTS.get(symbol);
            if (hint == null) {
                throw new AssemblyException("invalid th value " + symbol + Mismatch.suggestion(symbol, HINTS.keySet()));
            }
            return hint;
        }
        if (!modifier.hasSymbols()) {
            throw wrongStyle(modifier);
        }
        int value = modifier.indexOf(symbol);
        if (value < 0) {
            throw new AssemblyException("invalid " + modifier + " value " + symbol + "; use one of "
                    + String.join(", ", modifier.symbols()));
        }
        return value;
    }

    static long ofList(Modifier modifier, long[] items, int count) {
        if (modifier.style != Modifier.Style.LIST) {
            throw wrongStyle(modifier);
        }
        int bits = modifier == Modifier.DPP8 ? 3 : modifier == Modifier.QUAD_PERM ? 2 : 1;
        int most = modifier == Modifier.DPP8 ? 8 : 4;
        if (count > most || count < (bits == 1 ? 1 : most)) {
            throw new AssemblyException(modifier + " takes " + (bits == 1 ? "from 1 to " : "") + most + " values");
        }
        long value = 0;
        for (int i = 0; i < count; i++) {
            value |= (long) Ranges.check("each value in the list", items[i], 0, (1 << bits) - 1) << (i * bits);
        }
        return value;
    }

    /** A buffer format from its one name, or from the names of its data format and its number format. */
    static long ofFormat(List<String> names, InstructionSet set) {
        if (names.size() == 1 && names.get(0).startsWith("BUF_FMT_")) {
            return set.constant(names.get(0));
        }
        String data = null;
        String number = null;
        for (String name : names) {
            if (data == null && name.startsWith(DATA_FORMAT)) {
                data = name.substring(DATA_FORMAT.length());
            } else if (number == null && name.startsWith(NUMBER_FORMAT)) {
                number = name.substring(NUMBER_FORMAT.length());
            } else {
                throw new AssemblyException("unsupported or repeated format " + name);
            }
        }
        data = Objects.requireNonNullElse(data, "8");
        number = Objects.requireNonNullElse(number, "UNORM");
        return set.generation >= 10
                ? set.constant("BUF_FMT_" + data + "_" + number)
                : set.constant(DATA_FORMAT + data) | set.constant(NUMBER_FORMAT + number) << 4;
    }

    /** The number's index among the choices. */
    private static int oneOf(Modifier modifier, long number, int... choices) {
        for (int i = 0; i < choices.length; i++) {
            if (choices[i] == number) {
                return i;
            }
        }
        throw new AssemblyException(
                "invalid " + modifier + " value " + number + "; use one of " + Arrays.toString(choices));
    }

    private static AssemblyException wrongStyle(Modifier modifier) {
        String expected = switch (modifier.style) {
            case LIST -> "a list of integers in square brackets";
            case SYMBOL -> "a name";
            default -> "an integer";
        };
        return new AssemblyException(modifier + " takes " + expected);
    }
}
