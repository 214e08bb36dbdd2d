# The files beside this one come from
#   llvm-mc -filetype=obj -triple=i386 sample.s -o sample32.o
#   llvm-mc -filetype=obj -triple=x86_64 sample.s -o sample64.o && ld.lld -shared sample64.o -o sample64.so
        .section .rodata, "a"
        .globl table
        .protected table
        .type table, @object
        .zero 4
table:  .long 0
        .size table, 4

        .data
        .long 0, table - . + 12

        .section .note.test, "a", @note
        .long 5, 3, 7
        .asciz "Test"
        .byte 0, 0, 0, 1, 2, 3, 0
