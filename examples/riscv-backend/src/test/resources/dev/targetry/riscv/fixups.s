# Every kind of fixup, settled and relocated. fixups.o is its object from
# llvm-mc-22 -triple=riscv32-unknown-elf -filetype=obj fixups.s -o fixups.o
    .globl g
l: nop
g: beq a0, a1, l
    beq a0, a1, g
    beq a0, a1, ext
    bltu a0, a1, d
    jal ra, g
    jal l
    jal ext+4
    j l
.La: auipc a0, %pcrel_hi(d)
    addi a0, a0, %pcrel_lo(.La)
.Lb: auipc a0, %pcrel_hi(l)
    sw a0, %pcrel_lo(.Lb)(a0)
    lui a0, %hi(.Ld+4)
    lw a0, %lo(d)(a0)
    lui a0, %hi(0x12345fff)
    addi a0, a0, %lo(0x12345fff)
    lui a0, %hi(later)
    call ext
    call l
    tail g
    beq a0, a1, 8
    fence
    fence rw, w
    fence.tso
    jalr a0
    jalr a0, a1, 4
    jalr a0, (a1)
    .byte 1
    .p2align 4
    beq a0, a1, far
    .zero 4200
far:
    .set later, 0x5000
.data
    .word 0
d: .word l
.Ld: .word g-l
    .half 3
    .dword l
