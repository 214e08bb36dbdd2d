package dev.targetry.riscv;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;

/**
 * One way to write an instruction (RISC-V Unprivileged ISA, "RV32I Base Instruction Set").
 *
 * @param operands a letter each, as {@link Encoder} explains
 * @param bits the instruction with those operands zero
 */
record Opcode(String mnemonic, String operands, long bits) {
    private static final String TABLE = """
            lui du 37, auipc dU 17, jal dj 6f, jalr dm 67, jalr dsi 67,
            beq stb 63, bne stb 1063, blt stb 4063, bge stb 5063, bltu stb 6063, bgeu stb 7063,
            lb dm 3, lh dm 1003, lw dm 2003, lbu dm 4003, lhu dm 5003, sb tM 23, sh tM 1023, sw tM 2023,
            addi dsi 13, slti dsi 2013, sltiu dsi 3013, xori dsi 4013, ori dsi 6013, andi dsi 7013,
            slli dsh 1013, srli dsh 5013, srai dsh 40005013,
            add dst 33, sub dst 40000033, sll dst 1033, slt dst 2033, sltu dst 3033,
            xor dst 4033, srl dst 5033, sra dst 40005033, or dst 6033, and dst 7033,
            fence pq f, fence.tso - 8330000f, ecall - 73, ebreak - 100073,
            """;

    /** Aliases that are an instruction with some operands fixed (RISC-V Assembly Programmer's Manual). */
    private static final String ALIASES = """
            nop - 13, mv ds 13, not ds fff04013, neg dt 40000033, seqz ds 103013, snez dt 3033,
            beqz sb 63, bnez sb 1063, bltz sb 4063, bgez sb 5063, bgtz tb 4063, blez tb 5063,
            bgt tsb 4063, ble tsb 5063, bgtu tsb 6063, bleu tsb 7063,
            j j 6f, jal j ef, jr s 67, jalr s e7, jalr ds 67, ret - 8067, fence - ff0000f,
            call c 80e700000097, tail c 3006700000317
            """;

    static final Map<String, List<Opcode>> BY_MNEMONIC = List.of((TABLE + ALIASES).split(",", -1)).stream()
            .map(row -> row.strip().split(" ", -1))
            .map(cells -> new Opcode(cells[0], cells[1].replace("-", ""), Long.parseLong(cells[2], 16)))
            .collect(groupingBy(Opcode::mnemonic));
}
