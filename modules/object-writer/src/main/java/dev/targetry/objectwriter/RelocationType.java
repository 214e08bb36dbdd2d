package dev.targetry.objectwriter;

/**
 * One of a target's kinds of relocation.
 *
 * @param number its number in the file
 * @param name its name in the target's ABI
 * @param formula how the linker computes its value
 * @param field how that value is stored
 */
public record RelocationType(int number, String name, Formula formula, RelocationField field) {
    /** A value in terms of the symbol's address S, the addend A, the place P and the symbol's GOT slot G. */
    public enum Formula {
        /** No value: the place is left as it is. */
        NONE,
        /** S + A. */
        ABSOLUTE,
        /** S + A - P. */
        PC_RELATIVE,
        /** G + A - P. */
        GOT_PC_RELATIVE,
        /** Anything else. It can be written to a relocatable object, but the linker refuses it. */
        UNLINKABLE
    }

    @Override
    public String toString() {
        return name;
    }
}
