# Every instruction and alias. instructions.o is its object from
# llvm-mc-22 -triple=riscv32-unknown-elf -filetype=obj instructions.s -o instructions.o
    lui x16, 0xee661
    auipc x15, 0x39f62
    jal x23, 548438
    jalr x6, 2047(t0)
    lb x10, -2048(x8)
    lh x13, 2047(x20)
    lw t1, -2048(x23)
    lbu x9, 2047(x0)
    lhu a0, 1890(t0)
    sb x30, -2048(x22)
    sh a0, 2047(x2)
    sw t2, 773(t3)
    beq gp, ra, -4096
    bne t3, s1, 4094
    blt x20, tp, -4096
    bge sp, t2, 4094
    bltu x26, s11, -4096
    bgeu x8, a7, -4096
    bgt x26, t0, 3900
    ble s11, s11, -4096
    bgtu x24, x31, 4094
    bleu t3, x4, 4094
    addi s11, x18, 2047
    slti s1, fp, 2047
    sltiu a7, s2, 690
    xori x9, a0, 269
    ori x5, fp, -2048
    andi x10, x14, -2048
    jalr x10, x7, -2048
    slli a7, x22, 13
    srli x15, a5, 26
    srai t6, t6, 6
    add t6, x18, a7
    sub x29, x24, sp
    sll x0, x20, a5
    slt t2, s11, t0
    sltu s11, zero, s11
    xor x9, x7, x18
    srl zero, t2, t2
    sra tp, s11, x7
    or fp, x18, a0
    and x8, t6, x6
    fence ir, ow
    fence
    fence.tso
    ecall
    ebreak
    nop
    ret
    mv a7, a5
    not t1, sp
    neg a7, x30
    seqz s11, x21
    snez x27, t2
    jalr x5, x21
    beqz x25, -4096
    bnez x14, 696
    bltz x28, 4094
    bgez x10, -3384
    bgtz x6, -4096
    blez x7, 4094
    j 4094
    jal 4094
    jr x22
    jalr x8
