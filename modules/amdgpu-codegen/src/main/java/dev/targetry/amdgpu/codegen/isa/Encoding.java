package dev.targetry.amdgpu.codegen.isa;

/** Which suffix selects a form, or which half of a dual instruction it is. */
@SuppressWarnings("EnumOrdinal") // related constants stand in a row
enum Encoding {
    // The longer suffix comes before those that it ends with.
    E64_DPP("_e64_dpp"),
    E32("_e32"),
    E64("_e64"),
    SDWA("_sdwa"),
    DPP("_dpp"),
    /** No suffix selects it. */
    PLAIN(""),
    X(""),
    Y(""),
    /** The first half of the 96-bit dual encoding. */
    X3(""),
    Y3("");

    final String suffix;

    Encoding(String suffix) {
        this.suffix = suffix;
    }

    static Encoding ofColumn(String column) {
        return column.equals("-") ? PLAIN : Table.constant(Encoding.class, column);
    }

    /** The encoding that a mnemonic asks for, or {@link #PLAIN}. */
    static Encoding ofSuffix(String mnemonic) {
        Encoding[] all = values();
        int index = 0;
        while (!mnemonic.endsWith(all[index].suffix)) {
            index++;
        }
        return all[index];
    }

    static String stem(String mnemonic) {
        return mnemonic.substring(
                0, mnemonic.length() - ofSuffix(mnemonic).suffix.length());
    }

    boolean isDualHalf() {
        return ordinal() >= X.ordinal();
    }
}
