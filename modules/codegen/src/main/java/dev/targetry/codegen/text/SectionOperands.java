package dev.targetry.codegen.text;

import dev.targetry.codegen.program.DraftSection;
import dev.targetry.codegen.program.DraftSymbol;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.program.SectionKind;
import dev.targetry.codegen.program.Sections;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.elf.Elf;
import dev.targetry.objectwriter.SectionGroup;
import org.jspecify.annotations.Nullable;

/** Reads what follows a section's name: {@code , "flags", @type, entry size, link, group, comdat, unique, N}. */
final class SectionOperands {
    private static final int UNSTATED = -1;

    private final Cursor in;
    private final Program program;
    private final String name;

    private long flags;
    private long type = UNSTATED;
    private long entrySize;
    private long unique = UNSTATED;
    private boolean keepsGroup;
    private @Nullable DraftSymbol linkedTo;
    private DraftSection.@Nullable Group group;

    SectionOperands(Cursor in, Program program, String name) {
        this.in = in;
        this.program = program;
        this.name = name;
    }

    DraftSection read() {
        if (in.accept(TokenKind.COMMA)) {
            readFlags();
            if (in.accept(TokenKind.COMMA)) {
                readTypeAndRest();
            } else if (has(Elf.SHF_MERGE | Elf.SHF_GROUP | Elf.SHF_LINK_ORDER)) {
                throw in.error("a section with the flag M, G or o must specify the type, such as @progbits");
            }
        }
        in.expectEnd();
        Sections sections = program.sections();
        if (keepsGroup && group == null) {
            group = sections.current().group();
            flags |= group == null ? 0 : Elf.SHF_GROUP;
        }
        if (flags == 0 && type == UNSTATED) {
            return sections.get(name);
        }
        SectionKind implied = SectionKind.implied(name);
        SectionKind kind =
                new SectionKind(type == UNSTATED ? implied.type() : (int) type, flags | implied.flags(), entrySize);
        DraftSection section = sections.get(name, kind, group, linkedTo, unique);
        Sections.checkUnchanged(
                section, type == UNSTATED ? new SectionKind(section.kind().type(), kind.flags(), entrySize) : kind);
        return section;
    }

    /** The flags as words, such as {@code #alloc, #write}. */
    private void readFlagWords() {
        do {
            in.expect(TokenKind.HASH);
            flags |= switch (in.name().text()) {
                case "alloc" -> Elf.SHF_ALLOC;
                case "write" -> Elf.SHF_WRITE;
                case "execinstr" -> Elf.SHF_EXECINSTR;
                case "tls" -> Elf.SHF_TLS;
                default -> throw in.error("unknown flag; the flags are #alloc, #write, #execinstr and #tls");
            };
            in.next();
        } while (in.kind(1) == TokenKind.HASH && in.accept(TokenKind.COMMA));
    }

    private void readFlags() {
        if (in.kind() == TokenKind.HASH) {
            readFlagWords();
            return;
        }
        int mark = in.mark();
        String letters = in.readString();
        if (!letters.isEmpty() && Characters.isDigit(letters.charAt(0))) {
            try {
                flags = Long.decode(letters);
                return;
            } catch (NumberFormatException e) {
                throw in.error(mark, "unknown flag in \"" + letters + "\"; write letters or one number");
            }
        }
        keepsGroup = letters.indexOf('?') >= 0;
        for (int i = 0; i < letters.length(); i++) {
            flags |= switch (letters.charAt(i)) {
                case 'a' -> Elf.SHF_ALLOC;
                case 'w' -> Elf.SHF_WRITE;
                case 'x' -> Elf.SHF_EXECINSTR;
                case 'e' -> Elf.SHF_EXCLUDE;
                case 'o' -> Elf.SHF_LINK_ORDER;
                case 'M' -> Elf.SHF_MERGE;
                case 'S' -> Elf.SHF_STRINGS;
                case 'T' -> Elf.SHF_TLS;
                case 'G' -> Elf.SHF_GROUP;
                case 'R' -> Elf.SHF_GNU_RETAIN;
                case '?' -> 0;
                default -> throw in.error(mark, "unknown flag '" + letters.charAt(i) + "'; the flags are awxeoMSTGR?");
            };
        }
    }

    private void readTypeAndRest() {
        type = readType();
        if (has(Elf.SHF_MERGE)) {
            expectComma("the entry size");
            entrySize = readNumber("the entry size", 1);
        }
        if (has(Elf.SHF_LINK_ORDER)) {
            expectComma("the linked-to symbol");
            readLink();
        }
        if (has(Elf.SHF_GROUP)) {
            expectComma("the group's name");
            readGroup();
        }
        if (in.accept(TokenKind.COMMA)) {
            if (!in.accept("unique")) {
                throw in.error(has(Elf.SHF_GROUP) ? "expected 'comdat' or 'unique'" : "expected 'unique'");
            }
            in.expect(TokenKind.COMMA);
            unique = readNumber("the unique number", 0);
        }
    }

    private long readType() {
        if (!in.accept(TokenKind.AT) && !in.accept(TokenKind.PERCENT) && in.kind() != TokenKind.STRING) {
            throw in.error("expected '@<type>', '%<type>' or \"<type>\"");
        }
        if (in.kind() == TokenKind.INTEGER) {
            return readNumber("the type", 0);
        }
        int mark = in.mark();
        return switch (in.readSymbolName().text()) {
            case "progbits" -> Elf.SHT_PROGBITS;
            case "nobits" -> Elf.SHT_NOBITS;
            case "note" -> Elf.SHT_NOTE;
            case "init_array" -> Elf.SHT_INIT_ARRAY;
            case "fini_array" -> Elf.SHT_FINI_ARRAY;
            case "preinit_array" -> Elf.SHT_PREINIT_ARRAY;
            // Types that LLVM adds to ELF.
            case "unwind" -> 0x70000001;
            case "llvm_odrtab" -> 0x6FFF4C00;
            case "llvm_linker_options" -> 0x6FFF4C01;
            case "llvm_dependent_libraries" -> 0x6FFF4C04;
            case "llvm_sympart" -> 0x6FFF4C05;
            case "llvm_bb_addr_map" -> 0x6FFF4C0A;
            case "llvm_offloading" -> 0x6FFF4C0B;
            case "llvm_lto" -> 0x6FFF4C0C;
            case "llvm_jt_sizes" -> 0x6FFF4C0D;
            default -> throw in.error(mark, "unknown section type; the usual ones are progbits, nobits and note");
        };
    }

    private void readLink() {
        if (in.kind() == TokenKind.INTEGER && in.integer() == 0) {
            in.next();
            return;
        }
        int mark = in.mark();
        linkedTo = program.symbols().reference(in.readSymbolName());
        if (linkedTo.section() == null) {
            throw in.error(mark, "linked-to symbol is not in a section: " + linkedTo);
        }
    }

    private void readGroup() {
        DraftSymbol signature;
        if (in.kind() == TokenKind.INTEGER) {
            signature = program.label(in.text());
            in.next();
        } else {
            signature = in.readSymbol();
        }
        int mark = in.mark();
        boolean isComdat = in.accept(TokenKind.COMMA) && in.accept("comdat");
        if (!isComdat) {
            in.reset(mark);
        }
        group = new DraftSection.Group(signature, isComdat ? SectionGroup.Kind.COMDAT : SectionGroup.Kind.PLAIN);
    }

    private long readNumber(String what, long least) {
        int mark = in.mark();
        long value = in.readAbsolute();
        if (value < least || value > 0xFFFF_FFFEL) {
            throw in.error(mark, what + " must be from " + least + " to 4294967294, not " + value);
        }
        return value;
    }

    private void expectComma(String what) {
        if (!in.accept(TokenKind.COMMA)) {
            throw in.error("expected " + what);
        }
    }

    private boolean has(long flag) {
        return (flags & flag) != 0;
    }
}
