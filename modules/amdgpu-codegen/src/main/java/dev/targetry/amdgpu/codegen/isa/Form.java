package dev.targetry.amdgpu.codegen.isa;

/** One way to encode an instruction: fixed bits, and the layout of the operands that fill the rest. */
final class Form {
    /** The longest instruction, without a literal, has five 32-bit words. */
    static final int LONGS = 3;

    final String mnemonic;
    final Encoding encoding;
    final Layout layout;
    /** In bytes, without a literal. */
    final int size;
    /** The fixed bits, with every optional modifier at its default. */
    final long[] bits = new long[LONGS];

    Form(String mnemonic, Encoding encoding, String hexWords, Layout layout) {
        this.mnemonic = mnemonic;
        this.encoding = encoding;
        this.layout = layout;
        String[] words = Table.words(hexWords);
        size = words.length * Integer.BYTES;
        for (int i = 0; i < words.length; i++) {
            bits[i / 2] |= Long.parseLong(words[i], 16) << (i % 2 * Integer.SIZE);
        }
        for (Slot slot : layout.modifiers) {
            if (slot.optional) {
                slot.field.insert(slot.defaultValue, bits);
            }
        }
    }

    /** Whether an operand may be written {@code lit64(...)}. LLVM counts v_writelane_b32 among the short forms. */
    boolean takesLit64() {
        return size == Integer.BYTES || encoding == Encoding.E32;
    }
}
