package dev.targetry.amdgpu.codegen.isa;

import dev.targetry.codegen.AssemblyException;
import java.util.List;

/**
 * A named field of {@code s_waitcnt}, {@code s_waitcnt_depctr} or {@code s_delay_alu}.
 *
 * @param name as it is written
 * @param notation the operand that it is part of
 * @param mask the bits that it fills, from the lowest up; they need not be next to each other
 * @param initial the operand's value when no field is given
 * @param saturates whether a value that is too large stands for the largest
 */
record Counter(String name, Notation notation, int mask, int initial, boolean saturates) {
    private static final List<String> WAITS = List.of("vmcnt", "expcnt", "lgkmcnt");
    private static final List<String> SKIPS = List.of("SAME", "NEXT", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4");

    static Counter named(String name, InstructionSet set) {
        String stem = name.endsWith("_sat") ? name.substring(0, name.length() - "_sat".length()) : name;
        if (WAITS.contains(stem)) {
            return new Counter(name, Notation.WAITCNT, set.constant(stem), union(WAITS, set), !stem.equals(name));
        }
        if (name.startsWith("depctr_")) {
            int all = union(set.constantsStartingWith("depctr_"), set);
            return new Counter(name, Notation.DEPCTR, set.constant(name), all, false);
        }
        int mask = switch (name) {
            case "instid0" -> 0xf;
            case "instskip" -> 0x70;
            case "instid1" -> 0x780;
            default -> throw new AssemblyException("invalid counter name " + name);
        };
        return new Counter(name, Notation.DELAY, mask, 0, false);
    }

    /** The number for a symbol of {@code s_delay_alu}. */
    int valueOf(String symbol, InstructionSet set) {
        boolean isDependency = symbol.contains("_DEP") || symbol.contains("_CYCLE_");
        int value = name.equals("instskip") ? SKIPS.indexOf(symbol) : isDependency ? set.find(symbol) : -1;
        if (value < 0 || notation != Notation.DELAY) {
            throw new AssemblyException("invalid value name " + symbol + " for " + name);
        }
        return value;
    }

    /** The operand with this field replaced. */
    long insert(long value, long operand) {
        int most = (1 << Integer.bitCount(mask)) - 1;
        int rest = saturates && (value < 0 || value > most) ? most : Ranges.check(name, value, 0, most);
        long result = operand & ~mask;
        for (int free = mask; rest != 0; free &= free - 1, rest >>= 1) {
            result |= (rest & 1L) * Integer.lowestOneBit(free);
        }
        return result;
    }

    private static int union(List<String> names, InstructionSet set) {
        int all = 0;
        for (String name : names) {
            all |= set.constant(name);
        }
        return all;
    }
}
