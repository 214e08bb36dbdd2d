package dev.targetry.triple;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;

/** The architecture: the first component of a triple, without its {@link SubArch}. */
@SuppressWarnings("ImmutableEnumChecker") // ByteOrder and List.of are immutable.
public enum Arch {
    UNKNOWN(0, BIG_ENDIAN, "unknown"),
    AARCH64(64, LITTLE_ENDIAN, "aarch64"),
    AARCH64_32(32, LITTLE_ENDIAN, "aarch64_32", "arm64_32"),
    AARCH64_BE(64, BIG_ENDIAN, "aarch64_be"),
    AMDGPU(64, LITTLE_ENDIAN, "amdgpu", "amdgcn"),
    AMDIL(32, LITTLE_ENDIAN, "amdil"),
    AMDIL64(64, LITTLE_ENDIAN, "amdil64"),
    ARC(32, BIG_ENDIAN, "arc"),
    ARM(32, LITTLE_ENDIAN, "arm"),
    ARMEB(32, BIG_ENDIAN, "armeb"),
    AVR(16, LITTLE_ENDIAN, "avr"),
    BPFEB(64, BIG_ENDIAN, "bpfeb", "bpf_be"),
    BPFEL(64, LITTLE_ENDIAN, "bpfel", "bpf", "bpf_le"),
    CSKY(32, LITTLE_ENDIAN, "csky"),
    DXIL(32, LITTLE_ENDIAN, "dxil"),
    HEXAGON(32, LITTLE_ENDIAN, "hexagon"),
    HSAIL(32, LITTLE_ENDIAN, "hsail"),
    HSAIL64(64, LITTLE_ENDIAN, "hsail64"),
    X86(32, LITTLE_ENDIAN, "i386", "i486", "i586", "i686", "i786", "i886", "i986"),
    KALIMBA(32, LITTLE_ENDIAN, "kalimba"),
    LANAI(32, BIG_ENDIAN, "lanai"),
    LOONGARCH32(32, LITTLE_ENDIAN, "loongarch32"),
    LOONGARCH64(64, LITTLE_ENDIAN, "loongarch64"),
    M68K(32, BIG_ENDIAN, "m68k"),
    MIPS(32, BIG_ENDIAN, "mips", "mipsallegrex", "mipseb"),
    MIPS64(64, BIG_ENDIAN, "mips64", "mips64eb", "mipsn32"),
    MIPS64EL(64, LITTLE_ENDIAN, "mips64el", "mipsn32el"),
    MIPSEL(32, LITTLE_ENDIAN, "mipsel", "mipsallegrexel"),
    MSP430(16, LITTLE_ENDIAN, "msp430"),
    NVPTX(32, LITTLE_ENDIAN, "nvptx"),
    NVPTX64(64, LITTLE_ENDIAN, "nvptx64"),
    POWERPC(32, BIG_ENDIAN, "powerpc", "ppc", "ppc32"),
    POWERPC64(64, BIG_ENDIAN, "powerpc64", "ppc64", "ppu"),
    POWERPC64LE(64, LITTLE_ENDIAN, "powerpc64le", "ppc64le"),
    POWERPCLE(32, LITTLE_ENDIAN, "powerpcle", "ppc32le", "ppcle"),
    R600(32, LITTLE_ENDIAN, "r600"),
    RENDERSCRIPT32(32, LITTLE_ENDIAN, "renderscript32"),
    RENDERSCRIPT64(64, LITTLE_ENDIAN, "renderscript64"),
    RISCV32(32, LITTLE_ENDIAN, "riscv32"),
    RISCV32BE(32, BIG_ENDIAN, "riscv32be"),
    RISCV64(64, LITTLE_ENDIAN, "riscv64"),
    RISCV64BE(64, BIG_ENDIAN, "riscv64be"),
    S390X(64, BIG_ENDIAN, "s390x", "systemz"),
    SHAVE(32, LITTLE_ENDIAN, "shave"),
    SPARC(32, BIG_ENDIAN, "sparc"),
    SPARCEL(32, LITTLE_ENDIAN, "sparcel"),
    SPARCV9(64, BIG_ENDIAN, "sparcv9", "sparc64"),
    SPIR(32, LITTLE_ENDIAN, "spir"),
    SPIR64(64, LITTLE_ENDIAN, "spir64"),
    SPIRV(64, LITTLE_ENDIAN, "spirv"),
    SPIRV32(32, LITTLE_ENDIAN, "spirv32"),
    SPIRV64(64, LITTLE_ENDIAN, "spirv64"),
    TCE(32, BIG_ENDIAN, "tce"),
    TCELE(32, LITTLE_ENDIAN, "tcele"),
    TCELE64(64, LITTLE_ENDIAN, "tcele64"),
    THUMB(32, LITTLE_ENDIAN, "thumb"),
    THUMBEB(32, BIG_ENDIAN, "thumbeb"),
    VE(64, LITTLE_ENDIAN, "ve"),
    WASM32(32, LITTLE_ENDIAN, "wasm32"),
    WASM64(64, LITTLE_ENDIAN, "wasm64"),
    X86_64(64, LITTLE_ENDIAN, "x86_64", "amd64", "x86_64h"),
    XCORE(32, LITTLE_ENDIAN, "xcore"),
    XTENSA(32, LITTLE_ENDIAN, "xtensa");

    private final int pointerWidth;
    private final ByteOrder byteOrder;
    private final List<String> spellings;

    Arch(int pointerWidth, ByteOrder byteOrder, String... spellings) {
        this.pointerWidth = pointerWidth;
        this.byteOrder = byteOrder;
        this.spellings = List.of(spellings);
    }

    /**
     * Returns the architecture that a {@code -march} name implies. These names are not quite those of triples:
     * {@code x86-64} and {@code ppc64} are among them, {@code x86_64} and {@code powerpc64} are not.
     */
    public static Optional<Arch> forTargetName(String name) {
        Arch arch = switch (name) {
            case "amdgcn", "arm64", "arm64_32", "bpf", "bpf_be", "bpf_le", "systemz" ->
                Triple.parse(name).arch();
            case "ppc", "ppc32", "ppcle", "ppc32le", "ppc64", "ppc64le" ->
                Triple.parse(name).arch();
            case "x86" -> X86;
            case "x86-64" -> X86_64;
            case "x86_64", "powerpc", "powerpcle", "powerpc64", "powerpc64le" -> UNKNOWN;
            default -> {
                Arch parsed = Triple.parse(name).arch();
                yield parsed.toString().equals(name) ? parsed : UNKNOWN;
            }
        };
        return arch == UNKNOWN ? Optional.empty() : Optional.of(arch);
    }

    /** Returns the bits in a pointer of the default address space, or 0 for {@link #UNKNOWN}. */
    public int pointerWidth() {
        return pointerWidth;
    }

    /** Returns the byte order. As in LLVM, whatever is not known to be little-endian counts as big-endian. */
    public ByteOrder byteOrder() {
        return byteOrder;
    }

    /** The closest architecture with pointers of 32 bits, or UNKNOWN. */
    Arch variant32() {
        return switch (this) {
            case AARCH64 -> ARM;
            case AARCH64_BE -> ARMEB;
            case AMDIL64 -> AMDIL;
            case HSAIL64 -> HSAIL;
            case LOONGARCH64 -> LOONGARCH32;
            case MIPS64 -> MIPS;
            case MIPS64EL -> MIPSEL;
            case NVPTX64 -> NVPTX;
            case POWERPC64 -> POWERPC;
            case POWERPC64LE -> POWERPCLE;
            case RENDERSCRIPT64 -> RENDERSCRIPT32;
            case RISCV64 -> RISCV32;
            case RISCV64BE -> RISCV32BE;
            case SPARCV9 -> SPARC;
            case SPIR64 -> SPIR;
            case SPIRV, SPIRV64 -> SPIRV32;
            case TCELE64 -> TCELE;
            case WASM64 -> WASM32;
            case X86_64 -> X86;
            default -> pointerWidth == 32 ? this : UNKNOWN;
        };
    }

    /** The closest architecture with pointers of 64 bits, or UNKNOWN. */
    Arch variant64() {
        return switch (this) {
            case UNKNOWN -> UNKNOWN;
            case AARCH64_32, THUMB -> AARCH64;
            case THUMBEB -> AARCH64_BE;
            case SPIRV, SPIRV32 -> SPIRV64;
            default -> {
                for (Arch wide : values()) {
                    if (wide.pointerWidth == 64 && (wide == this || wide.variant32() == this)) {
                        yield wide;
                    }
                }
                yield UNKNOWN;
            }
        };
    }

    /** The little-endian twin, or UNKNOWN. 32-bit Arm has none, because a new name would lose its version. */
    Arch littleEndianVariant() {
        return switch (this) {
            case AARCH64_BE -> AARCH64;
            case BPFEB -> BPFEL;
            case MIPS -> MIPSEL;
            case MIPS64 -> MIPS64EL;
            case POWERPC -> POWERPCLE;
            case POWERPC64 -> POWERPC64LE;
            case RISCV32BE -> RISCV32;
            case RISCV64BE -> RISCV64;
            case SPARC -> SPARCEL;
            case TCE -> TCELE;
            default -> byteOrder == LITTLE_ENDIAN ? this : UNKNOWN;
        };
    }

    /** The big-endian twin, or UNKNOWN. */
    Arch bigEndianVariant() {
        for (Arch big : values()) {
            if (big.byteOrder == BIG_ENDIAN && (big == this || big.littleEndianVariant() == this)) {
                return big;
            }
        }
        return UNKNOWN;
    }

    /** The names that mean this architecture and no subarchitecture. */
    List<String> spellings() {
        return spellings;
    }

    /** Returns LLVM's name. */
    @Override
    public String toString() {
        return spellings.get(0);
    }
}
