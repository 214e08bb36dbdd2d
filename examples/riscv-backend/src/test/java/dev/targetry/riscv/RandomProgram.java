package dev.targetry.riscv;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Writes valid programs from the opcode table, with branches both within and beyond their reach. */
final class RandomProgram {
    private RandomProgram() {}

    static String of(Random random, int lines) {
        List<Opcode> opcodes = Opcode.BY_MNEMONIC.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing(Opcode::toString))
                .toList();
        var text = new StringBuilder();
        for (int line = 0; line < lines; line++) {
            Opcode opcode = opcodes.get(random.nextInt(opcodes.size()));
            String label = random.nextInt(10) == 0 ? "outside" : "l" + random.nextInt(lines);
            String operands = opcode.operands()
                    .chars()
                    .mapToObj(letter -> operand(letter, label, random))
                    .collect(joining(", "));
            text.append("l%d: %s %s\n".formatted(line, opcode.mnemonic(), operands));
        }
        return text.toString();
    }

    private static String operand(int letter, String label, Random random) {
        boolean symbolic = random.nextInt(4) == 0;
        return switch (letter) {
            case 'd', 's', 't' -> "x" + random.nextInt(32);
            case 'h' -> String.valueOf(random.nextInt(32));
            case 'p', 'q' -> "iorw".substring(random.nextInt(4));
            case 'i' -> symbolic ? "%lo(" + label + ")" : String.valueOf(random.nextInt(-2048, 2048));
            case 'm', 'M' -> operand('i', label, random) + "(x" + random.nextInt(32) + ")";
            case 'u' -> symbolic ? "%hi(" + label + "+8)" : String.valueOf(random.nextInt(1 << 20));
            case 'U' -> symbolic ? "%pcrel_hi(" + label + ")" : String.valueOf(random.nextInt(1 << 20));
            default -> label;
        };
    }
}
