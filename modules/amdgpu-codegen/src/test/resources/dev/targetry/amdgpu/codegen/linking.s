; Every kind of reference that a shared object can hold. linking.txt says where ld.lld makes each one land.
.macro address symbol, specifier
        s_getpc_b64 s[0:1]
        s_add_u32 s0, s0, \symbol@\specifier@lo+4
        s_addc_u32 s1, s1, \symbol@\specifier@hi+12
.endm

        .globl exported, protected, hidden, variable, number, secret_number, never_used
        .protected protected
        .hidden hidden, secret_number, weak_hidden
        .weak weak, weak_hidden
        number = 5
        secret_number = 6
        .comm common, 16, 4

        .text
exported:
        address local, rel32
        address protected, rel32
        address hidden, rel32
        address constants, rel32
        address zeros, rel32
        address greeting, rel32
        address __init_array_start, rel32
        address __init_array_end, rel32
        address __stop_registry, rel32
        address exported, gotpcrel32
        address protected, gotpcrel32
        address hidden, gotpcrel32
        address imported, gotpcrel32
        address variable, gotpcrel32
        address common, gotpcrel32
        address weak, gotpcrel32
        address weak_hidden, gotpcrel32
        s_branch local
        s_cbranch_scc0 hidden

        .section .text.local, "ax", @progbits
        .p2align 8
        s_nop 0
local:  address exported, gotpcrel32
protected:
        s_endpgm

        .section .text.hidden, "axG", @progbits, hidden, comdat
hidden: s_branch protected

        .section .rodata.table, "a"
constants:
        .quad protected@rel64
        .long hidden - ., local - constants

        .section .rodata.str1.1, "aMS", @progbits, 1
        .asciz "same", "same"
greeting:
        .asciz "hello"

        .section .data.rel.ro, "aw"
        .quad constants + 8, exported

        .data
variable:
        .quad local, hidden + 4, protected, imported + 16, variable, weak, weak_hidden + 3, number, secret_number

        .section .bss.zeros, "aw", @nobits
        .p2align 13
zeros:  .zero 100

        .section registry, "aw"
        .quad hidden
        .section .init_array, "aw", @init_array
        .quad local
        .section .init_array.101, "aw", @init_array
        .quad hidden

        .section .debug_str, "MS", @progbits, 1
        .asciz "first"
.Lname: .asciz "second"
        .section .debug_info, "", @progbits
        .long .Lname
        .quad exported + 4, local
