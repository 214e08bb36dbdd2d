# The objects beside this file come from
#   llvm-mc -filetype=obj -triple=x86_64 reference.s -o reference64.o
#   llvm-mc -filetype=obj -triple=i386 reference.s -o reference32.o
        .file "reference.s"
        .text
        .globl entry
        .protected entry
        .type entry, @function
entry:  .long outside + 12
        .long counter - .
        .size entry, 8

        .section .text.inline, "axG", @progbits, inline, comdat
        .weak inline
        .hidden inline
inline: .long entry

        .section .sizes, "o", @progbits, entry
        .byte 8

        .section .strings, "aMS", @progbits, 1
        .asciz "text"

        .bss
        .p2align 4
        .zero 4
counter:
        .zero 60

        .section .note, "a", @note
        .p2align 2
        .long 5, 3, 7
        .asciz "Test"
        .p2align 2
        .byte 1, 2, 3, 0

        .comm shared, 24, 8
        .globl limit
        limit = 99
        .addrsig
        .addrsig_sym entry
