package dev.targetry.amdgpu.abi;

/** The ELF notes of AMDGPU code objects (User Guide for AMDGPU Backend, "Note Records"). */
public enum NoteType {
    /** Code object v2: the major and minor version, as two 32-bit words. */
    HSA_CODE_OBJECT_VERSION("AMD", 1),
    /** Code object v2: two 16-bit name sizes, the processor's major, minor and stepping, then both names. */
    HSA_ISA_VERSION("AMD", 3),
    /** Code object v2: the metadata, as YAML text. */
    HSA_METADATA("AMD", 10),
    /** The triple and the target ID, as text. */
    HSA_ISA_NAME("AMD", 11),
    /** PAL's older metadata: pairs of 32-bit words, a register and its value. */
    PAL_METADATA("AMD", 12),
    /** The metadata of code object v3 and later, and PAL's newer metadata, as MessagePack. */
    METADATA("AMDGPU", 32);

    /** The section that holds the notes. */
    public static final String SECTION = ".note";

    private final String owner;
    private final int number;

    NoteType(String owner, int number) {
        this.owner = owner;
        this.number = number;
    }

    /** Returns the name field of the note, without its final NUL. */
    public String owner() {
        return owner;
    }

    /** Returns the type field of the note. */
    public int number() {
        return number;
    }
}
