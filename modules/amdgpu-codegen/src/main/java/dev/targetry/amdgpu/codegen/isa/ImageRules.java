package dev.targetry.amdgpu.codegen.isa;

/** Checks that an image instruction has as many data and address registers as its modifiers call for. */
final class ImageRules {
    // By the value of dim.
    private static final int[] COORDINATES = {1, 2, 3, 3, 2, 3, 3, 4};
    private static final int[] GRADIENTS = {2, 4, 6, 4, 2, 4, 4, 4};

    private ImageRules() {}

    static void check(Operands operands, Layout layout) throws Refusal {
        if (layout.has(Layout.Trait.RAY)) {
            if (layout.has(Layout.Trait.RAY16) != (operands.valueOf(Modifier.A16) != 0)) {
                throw new Refusal(operands.at(1), "image address size does not match a16");
            }
            return;
        }
        int mask = operands.valueOf(Modifier.DMASK) & 0xf;
        if (!layout.has(Layout.Trait.NO_DATA)) {
            checkData(operands, layout, mask);
        }
        checkMask(layout, mask);
        if (operands.set.generation >= 10) {
            checkAddress(operands, layout);
        }
    }

    private static void checkData(Operands operands, Layout layout, int mask) throws Refusal {
        int channels = layout.has(Layout.Trait.GATHER) ? 4 : Math.max(1, Integer.bitCount(mask));
        boolean packed = operands.set.packsD16 && operands.valueOf(Modifier.D16) != 0;
        int size = (packed ? (channels + 1) / 2 : channels) + operands.valueOf(Modifier.TFE);
        if (operands.at(0).width != size) {
            throw new Refusal(
                    operands.at(0),
                    "image data size does not match dmask, d16 and tfe, which call for " + size + " registers");
        }
    }

    private static void checkMask(Layout layout, int mask) throws Refusal {
        if ((layout.has(Layout.Trait.ATOMIC) || layout.has(Layout.Trait.NO_DATA))
                && mask != 1
                && mask != 3
                && mask != 15) {
            throw new Refusal(
                    Argument.UNMARKED, "invalid dmask: for an atomic, or with no data, it must be 0x1, 0x3 or 0xf");
        }
        if (layout.has(Layout.Trait.GATHER) && Integer.bitCount(mask) != 1) {
            throw new Refusal(Argument.UNMARKED, "invalid image_gather dmask: only one bit must be set");
        }
    }

    private static void checkAddress(Operands operands, Layout layout) throws Refusal {
        int given = 0;
        for (int position = 1; operands.at(position).isVector(); position++) {
            given += operands.at(position).width;
        }
        int needed = addressSize(operands, layout);
        // A tuple is rounded up to the sizes that the hardware once had.
        boolean rounded =
                !operands.at(1).listed && (needed > 12 ? given == 16 : given == 8 && needed >= 5 && needed < 8);
        if (given != needed && !rounded) {
            throw new Refusal(
                    operands.at(1),
                    "image address size does not match dim and a16, which call for " + needed + " registers");
        }
    }

    private static int addressSize(Operands operands, Layout layout) {
        int dim = operands.valueOf(Modifier.DIM);
        int extra = layout.has(Layout.Trait.EXTRA1)
                ? 1
                : layout.has(Layout.Trait.EXTRA2) ? 2 : layout.has(Layout.Trait.EXTRA3) ? 3 : 0;
        int coordinates =
                (layout.has(Layout.Trait.COORDINATES) ? COORDINATES[dim] : 0) + (layout.has(Layout.Trait.LOD) ? 1 : 0);
        int gradients = layout.has(Layout.Trait.GRADIENTS) ? GRADIENTS[dim] : 0;
        // The 16-bit gradients of each of the two directions start a new register.
        int gradientSize = layout.has(Layout.Trait.G16) ? (gradients / 2 + 1) / 2 * 2 : gradients;
        return extra + gradientSize + (operands.valueOf(Modifier.A16) != 0 ? (coordinates + 1) / 2 : coordinates);
    }
}
