package dev.targetry.amdgpu.codegen.isa;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Writes lines that are mostly right for a processor, with wrong registers, operands and modifiers mixed in. */
@SuppressWarnings("EnumOrdinal") // ordinals index bit sets and arrays
final class RandomLines {
    private static final int[] WIDTHS = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 32};
    private static final String CONSTANTS = """
            0 1 2 64 65 -1 -16 -17 0x1234 0xffff 0xfff0 0x8000 -32769 0x3c00 0x3f80 0x3118 0x3c003c00 0x10001 \
            0x3f800000 0xffffffff 0x80000000 0x3ff00000 0x3ff0000000000000 0x100000000 0x123456789 0.0 -0.0 0.5 1.0 \
            -4.0 0.15915494 0.15915494309189532 1.5 -2.25 3.1 65504.0 65520.0 1e-7 1e39 lit(1) lit(1.0) \
            label label+4 label@rel32@lo label@abs32@hi 2+3 (7-9)""";
    private static final String NUMBERS =
            "0 0 1 1 1 2 2 3 4 7 8 15 16 255 256 2047 2048 4095 4096 65535 65536 -1 -2048 -4097 0xfffff 0x100000 0x7fffff";
    private static final String HINTS = """
            DEFAULT LOAD_RT LOAD_NT LOAD_HT LOAD_LU LOAD_BYPASS LOAD_NT_RT LOAD_RT_NT LOAD_NT_HT LOAD_NT_WB STORE_NT \
            STORE_HT STORE_WB STORE_BYPASS STORE_NT_WB STORE_LU ATOMIC_RETURN ATOMIC_RETURN ATOMIC_RT_RETURN ATOMIC_NT \
            ATOMIC_NT_RETURN ATOMIC_RT ATOMIC_CASCADE_RT ATOMIC_CASCADE_NT""";
    private static final String LANE_PATTERNS = """
            quad_perm:[0,1,2,3] quad_perm:[3,2,1,0] row_shl:1 row_shr:15 row_ror:7 row_shl:0 wave_shl:1 wave_rol:1 \
            wave_shr:1 wave_ror:1 row_mirror row_half_mirror row_bcast:15 row_bcast:31 row_newbcast:3 row_share:5 \
            row_xmask:15""";

    private final InstructionSet set;
    private final Random random;
    private final List<String> mnemonics;
    private final List<String> familyMnemonics;
    private final List<Form> secondHalves = new ArrayList<>();

    RandomLines(InstructionSet set, long seed) {
        this.set = set;
        random = new Random(seed);
        familyMnemonics = set.table().keys("").stream()
                .filter(key -> key.charAt(0) >= 'a')
                .toList();
        mnemonics = familyMnemonics.stream()
                .filter(name -> !set.forms(name).isEmpty())
                .toList();
        for (String name : mnemonics) {
            set.forms(name).stream()
                    .filter(form -> form.encoding.name().startsWith("Y"))
                    .forEach(secondHalves::add);
        }
    }

    String next() {
        String name = !secondHalves.isEmpty() && once(10) ? pick(secondHalves).mnemonic : pick(mnemonics);
        Form form = pick(set.forms(name));
        if (form.encoding.isDualHalf()) {
            return name + " " + operands(form) + " :: " + half(pick(secondHalves));
        }
        String suffix = once(2) ? "" : once(20) ? pick(List.of(Encoding.values())).suffix : form.encoding.suffix;
        return (once(100) ? pick(familyMnemonics) : name) + suffix + " " + operands(form);
    }

    private String half(Form form) {
        return form.mnemonic + " " + operands(form);
    }

    private String operands(Form form) {
        List<String> operands = new ArrayList<>();
        Slot[] slots = form.layout.operands;
        for (int i = 0; i < slots.length; i++) {
            boolean listed = slots[i].has(Slot.Flag.LISTED);
            String open = listed && !slots[i - 1].has(Slot.Flag.LISTED) ? "[" : "";
            String close = listed && !slots[i + 1].has(Slot.Flag.LISTED) ? "]" : "";
            if (!once(slots[i].optional ? 4 : 150)) {
                operands.add(open + operand(slots[i]) + close);
            }
        }
        List<String> modifiers = new ArrayList<>();
        for (Slot slot : form.layout.modifiers) {
            boolean usual = !slot.optional || slot.modifier() == Modifier.DMASK;
            if (usual ? !once(20) : once(Math.max(3, form.layout.modifiers.length / 2))) {
                modifiers.add(modifier(slot.modifier(), slot));
            }
        }
        if (once(25)) {
            modifiers.add(modifier(pick(List.of(Modifier.values())), null));
        }
        if (once(30)) {
            Collections.shuffle(modifiers, random);
        }
        return String.join(", ", operands) + " " + String.join(" ", modifiers);
    }

    private String operand(Slot slot) {
        if (slot.notation != null) {
            return notated(slot.notation);
        }
        List<Integer> sorts =
                IntStream.range(0, 128).filter(slot::takesSort).boxed().toList();
        String text;
        if (sorts.isEmpty() || once(slot.type == ConstantType.NONE ? 80 : 5)) {
            text = once(3) ? word("0 1 -1 2.0 0x1234" + (set.hasWideLiterals ? " lit64(2)" : "")) : word(CONSTANTS);
        } else if (once(30)) {
            text = register(random.nextInt(2) == 0 ? random.nextInt(57) : 64 + random.nextInt(32));
        } else {
            text = register(once(3) ? pick(sorts) : sorts.get(random.nextInt(Math.min(sorts.size(), once(2) ? 1 : 3))));
        }
        if (!once(slot.sourceModifiers() != 0 ? 4 : 60)) {
            return text;
        }
        return slot.has(Slot.Flag.SEXT) || once(20)
                ? "sext(" + text + ")"
                : word("-X |X| -|X| abs(X) neg(X) neg(abs(X)) -abs(X)").replace("X", text);
    }

    private String register(int sort) {
        if (sort >= RegisterSort.FIRST_NAMED) {
            return Table.spelling(NamedRegister.values()[sort - RegisterSort.FIRST_NAMED]);
        }
        if (sort == RegisterSort.HALF) {
            return "v" + random.nextInt(once(4) ? 256 : 8) + word(".l .h");
        }
        RegisterFile file = RegisterFile.values()[(sort - 1) / WIDTHS.length];
        int width = WIDTHS[(sort - 1) % WIDTHS.length];
        int first = random.nextInt(once(4) ? file.isVector() ? 256 : file == RegisterFile.SGPR ? 108 : 16 : 8);
        if (width > 1 && !once(file.isVector() ? 8 : 20)) {
            first &= file.isVector() || width == 2 ? ~1 : ~3;
        }
        if (once(60)) {
            return IntStream.range(first, first + width)
                    .mapToObj(n -> file.prefix() + n)
                    .toList()
                    .toString();
        }
        return file.prefix() + (width == 1 && !once(20) ? first : "[" + first + ":" + (first + width - 1) + "]");
    }

    private String notated(Notation notation) {
        if (notation.takesIntegers() && once(4)) {
            return word(NUMBERS);
        }
        return switch (notation) {
            case NUMBER, BRANCH -> word(NUMBERS);
            case WAITCNT -> several(word("_&_ , _").replace('_', ' '), "vmcnt(N) expcnt(N) lgkmcnt(N) vmcnt_sat(N)");
            case DEPCTR ->
                several(
                        " ",
                        "depctr_hold_cnt(N) depctr_sa_sdst(0) depctr_va_vdst(N) depctr_vm_vsrc(N) depctr_va_vcc(0)");
            case DELAY ->
                word("instid0(NO_DEP) instid0(VALU_DEP_4) instid0(SALU_CYCLE_3) instid0(NEXT)")
                        + word("|instskip(SKIP_4) |instskip(NEXT)|instid1(TRANS32_DEP_2) |instid1(FMA_ACCUM_CYCLE_1)");
            case HWREG ->
                once(5)
                        ? "{id: 3, size: " + word(NUMBERS) + "}"
                        : "hwreg(" + constant("HW_REG_") + word(") ,0,32) ,31,1) ,32,1) ,4,0) ,3)");
            case SENDMSG ->
                "sendmsg(" + constant("MSG_") + (once(2) ? "" : "," + constant(word("GS_OP_ SYSMSG_")))
                        + word(") ) ) ,1) ,4)");
            case GPR_IDX -> "gpr_idx(" + several(",", "SRC0 SRC1 SRC2 DST") + ")";
            case EVENT -> word("{} {export_ready:1} {dont_wait_export_ready:1} {export_ready:2}");
            case TARGET -> word("mrt0 mrt7 mrt8 mrtz null pos0 pos3 pos4 prim param0 param31 param32 dual_src_blend1");
            case SLOT -> word("p10 p20 p0 p1");
            case ATTR -> word("attr0.x attr1.y attr31.z attr32.w attr33.x attr63.w attr2.q");
        };
    }

    private String modifier(Modifier modifier, Slot slot) {
        if (modifier.style == Modifier.Style.FLAG) {
            return (once(15) ? "no" : "") + modifier;
        }
        if (slot != null && slot.has(Slot.Flag.SWIZZLE)) {
            return "offset:swizzle(" + word("""
                    QUAD_PERM,0,1,2,3 BITMASK_PERM,"01pi0" BROADCAST,8,7 BROADCAST,8,8 SWAP,16 SWAP,3 REVERSE,32 FFT,5 \
                    ROTATE,1,9""") + ")";
        }
        return switch (modifier) {
            case DPP -> word(LANE_PATTERNS);
            case OMOD -> word("mul:1 mul:2 mul:4 div:1 div:2 mul:3");
            case TH -> "th:TH_" + word(HINTS);
            case FI -> "fi:" + (once(50) ? 2 : random.nextInt(2));
            case DMASK -> "dmask:" + word("0 1 1 2 3 5 7 8 15 15");
            case ROW_MASK, BANK_MASK -> modifier + ":" + random.nextInt(once(20) ? 32 : 16);
            case DIM -> "dim:" + pick(modifier.symbols()).substring(once(2) ? 0 : "SQ_RSRC_IMG_".length());
            case DPP8 -> "dpp8:" + random.ints(8, 0, 8).boxed().toList();
            case FORMAT ->
                once(4)
                        ? "format:" + word(NUMBERS)
                        : "format:["
                                + (once(2)
                                        ? constant("BUF_")
                                        : word("BUF_DATA_FORMAT_32 BUF_DATA_FORMAT_8_8")
                                                + word(
                                                        ",BUF_NUM_FORMAT_FLOAT ,BUF_NUM_FORMAT_UINT ,BUF_NUM_FORMAT_SNORM_OGL"))
                                + "]";
            default -> modifier + ":" + value(modifier, slot);
        };
    }

    private String value(Modifier modifier, Slot slot) {
        if (modifier.style == Modifier.Style.LIST) {
            return random.ints(1 + random.nextInt(4), 0, 2).boxed().toList().toString();
        }
        if (modifier.hasSymbols() && !once(10)) {
            return pick(modifier.symbols());
        }
        String number = word(NUMBERS);
        for (int tries = 0; tries < 4 && slot != null && !slot.values.contains(Long.decode(number)); tries++) {
            number = word(NUMBERS);
        }
        return number;
    }

    private String constant(String prefix) {
        List<String> keys = List.copyOf(set.table().keys("=" + prefix));
        return keys.isEmpty() || once(5)
                ? word("0 1 2 3 15 16 63 64")
                : pick(keys).substring(1);
    }

    private String several(String separator, String words) {
        StringJoiner text = new StringJoiner(separator);
        do {
            text.add(word(words).replace("(N)", "(" + word("0 0 1 7 8 15 16 63 64") + ")"));
        } while (once(2));
        return text.toString();
    }

    private String word(String words) {
        return pick(List.of(words.split(" ")));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private boolean once(int in) {
        return random.nextInt(in) == 0;
    }
}
