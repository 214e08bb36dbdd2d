package dev.targetry.elf;

/**
 * The numbers of the ELF format, under their names in chapters 4 and 5 of the System V generic ABI and in its GNU and
 * LLVM extensions. Machine numbers and relocation types belong to the targets.
 */
public final class Elf {
    // The file header

    /** The first four bytes of a file, read as a little-endian number. */
    public static final int MAGIC = 0x464c457f;
    /** The length of the identification that starts a file. */
    public static final int EI_NIDENT = 16;
    /** The byte order mark of a little-endian file. */
    public static final int ELFDATA2LSB = 1;
    /** The byte order mark of a big-endian file. */
    public static final int ELFDATA2MSB = 2;
    /** The only version of the format. */
    public static final int EV_CURRENT = 1;
    /** A relocatable object. */
    public static final int ET_REL = 1;
    /** An executable. */
    public static final int ET_EXEC = 2;
    /** A shared object. */
    public static final int ET_DYN = 3;

    // Section indices

    /** The section index of an undefined symbol. */
    public static final int SHN_UNDEF = 0;
    /** The first index that has a meaning of its own and names no section. */
    public static final int SHN_LORESERVE = 0xff00;
    /** The section index of a symbol whose value is not an address. */
    public static final int SHN_ABS = 0xfff1;
    /** The section index of a symbol that the linker allocates. */
    public static final int SHN_COMMON = 0xfff2;
    /** Says that the real index does not fit in 16 bits and is stored elsewhere. */
    public static final int SHN_XINDEX = 0xffff;

    // Section types

    /** An unused section header. */
    public static final int SHT_NULL = 0;
    /** Code or data. */
    public static final int SHT_PROGBITS = 1;
    /** The full symbol table. */
    public static final int SHT_SYMTAB = 2;
    /** A string table. */
    public static final int SHT_STRTAB = 3;
    /** Relocations that hold their addends. */
    public static final int SHT_RELA = 4;
    /** The System V symbol hash table. */
    public static final int SHT_HASH = 5;
    /** The table that directs a loader. */
    public static final int SHT_DYNAMIC = 6;
    /** Notes. */
    public static final int SHT_NOTE = 7;
    /** Zeros that take no room in the file. */
    public static final int SHT_NOBITS = 8;
    /** Relocations whose addends are in the places that they patch. */
    public static final int SHT_REL = 9;
    /** The symbols that a loader sees. */
    public static final int SHT_DYNSYM = 11;
    /** Pointers to constructors. */
    public static final int SHT_INIT_ARRAY = 14;
    /** Pointers to destructors. */
    public static final int SHT_FINI_ARRAY = 15;
    /** Pointers to functions that run before the constructors. */
    public static final int SHT_PREINIT_ARRAY = 16;
    /** A group of sections that are kept or dropped together. */
    public static final int SHT_GROUP = 17;
    /** The section indices that do not fit in the symbol table. */
    public static final int SHT_SYMTAB_SHNDX = 18;
    /** LLVM's list of the symbols whose addresses matter. */
    public static final int SHT_LLVM_ADDRSIG = 0x6fff4c03;
    /** The GNU symbol hash table. */
    public static final int SHT_GNU_HASH = 0x6ffffff6;

    // Section flags

    /** Writable at run time. */
    public static final long SHF_WRITE = 0x1L;
    /** Loaded into memory. */
    public static final long SHF_ALLOC = 0x2L;
    /** Executable. */
    public static final long SHF_EXECINSTR = 0x4L;
    /** Equal entries may be shared. */
    public static final long SHF_MERGE = 0x10L;
    /** The entries are strings that end in zero. */
    public static final long SHF_STRINGS = 0x20L;
    /** The info field is a section index. */
    public static final long SHF_INFO_LINK = 0x40L;
    /** Ordered like the section in the link field. */
    public static final long SHF_LINK_ORDER = 0x80L;
    /** A member of a section group. */
    public static final long SHF_GROUP = 0x200L;
    /** Thread-local storage. */
    public static final long SHF_TLS = 0x400L;
    /** The contents are compressed. */
    public static final long SHF_COMPRESSED = 0x800L;
    /** Kept by a linker even when nothing refers to it. */
    public static final long SHF_GNU_RETAIN = 0x200000L;
    /** Left out of linked files. */
    public static final long SHF_EXCLUDE = 0x80000000L;
    /** The flag of a group of which a linker keeps one copy. */
    public static final int GRP_COMDAT = 1;

    // Symbols

    /** Bound within its own object. */
    public static final int STB_LOCAL = 0;
    /** Visible to other objects. */
    public static final int STB_GLOBAL = 1;
    /** Global, but may be overridden or missing. */
    public static final int STB_WEAK = 2;
    /** Global, with one definition in a process. */
    public static final int STB_GNU_UNIQUE = 10;
    /** A symbol of no stated type. */
    public static final int STT_NOTYPE = 0;
    /** Data. */
    public static final int STT_OBJECT = 1;
    /** Code. */
    public static final int STT_FUNC = 2;
    /** The start of a section. */
    public static final int STT_SECTION = 3;
    /** The name of a source file. */
    public static final int STT_FILE = 4;
    /** A common block. */
    public static final int STT_COMMON = 5;
    /** Thread-local data. */
    public static final int STT_TLS = 6;
    /** The first type whose meaning depends on the OS ABI. */
    public static final int STT_LOOS = 10;
    /** Exported, and replaceable at load time. */
    public static final int STV_DEFAULT = 0;
    /** Hidden, and never called from outside. */
    public static final int STV_INTERNAL = 1;
    /** Not exported. */
    public static final int STV_HIDDEN = 2;
    /** Exported, and not replaceable. */
    public static final int STV_PROTECTED = 3;

    // Segments

    /** A loaded segment. */
    public static final int PT_LOAD = 1;
    /** The dynamic table. */
    public static final int PT_DYNAMIC = 2;
    /** Notes. */
    public static final int PT_NOTE = 4;
    /** The program headers themselves. */
    public static final int PT_PHDR = 6;
    /** The permissions of the stack. */
    public static final int PT_GNU_STACK = 0x6474e551;
    /** Memory that is read-only once relocated. */
    public static final int PT_GNU_RELRO = 0x6474e552;
    /** An executable segment. */
    public static final int PF_X = 1;
    /** A writable segment. */
    public static final int PF_W = 2;
    /** A readable segment. */
    public static final int PF_R = 4;

    // Dynamic tags

    /** The end of the dynamic table. */
    public static final int DT_NULL = 0;
    /** The address of the System V hash table. */
    public static final int DT_HASH = 4;
    /** The address of the dynamic strings. */
    public static final int DT_STRTAB = 5;
    /** The address of the dynamic symbols. */
    public static final int DT_SYMTAB = 6;
    /** The address of the RELA relocations. */
    public static final int DT_RELA = 7;
    /** Their size in bytes. */
    public static final int DT_RELASZ = 8;
    /** The size of one RELA relocation. */
    public static final int DT_RELAENT = 9;
    /** The size of the dynamic strings. */
    public static final int DT_STRSZ = 10;
    /** The size of one symbol. */
    public static final int DT_SYMENT = 11;
    /** The address of the REL relocations. */
    public static final int DT_REL = 17;
    /** Their size in bytes. */
    public static final int DT_RELSZ = 18;
    /** The size of one REL relocation. */
    public static final int DT_RELENT = 19;
    /** The address of the constructors. */
    public static final int DT_INIT_ARRAY = 25;
    /** The address of the destructors. */
    public static final int DT_FINI_ARRAY = 26;
    /** The size of the constructor array. */
    public static final int DT_INIT_ARRAYSZ = 27;
    /** The size of the destructor array. */
    public static final int DT_FINI_ARRAYSZ = 28;
    /** The address of the GNU hash table. */
    public static final int DT_GNU_HASH = 0x6ffffef5;

    private Elf() {}
}
