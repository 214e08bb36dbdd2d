package dev.targetry.amdgpu.codegen;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Operand;

/**
 * One or more consecutive 32-bit registers of one file. Whether the processor has them, and whether they are aligned,
 * is checked by the instruction that uses them.
 */
public sealed interface Register extends Operand {
    /** Returns the number of the first register. */
    int first();

    /** Returns how many registers there are. */
    int count();

    private static void check(int first, int count) {
        if (first < 0 || count < 1 || first + count < 0) {
            throw new AssemblyException("there are no " + count + " registers from number " + first);
        }
    }

    private static int part(Register whole, int from, int count) {
        if (from < 0 || count < 1 || count > whole.count() - from) {
            throw new AssemblyException(whole + " has no " + count + " registers from index " + from);
        }
        return whole.first() + from;
    }

    private static String spell(String file, Register register) {
        return register.count() == 1
                ? file + register.first()
                : file + "[" + register.first() + ":" + (register.first() + register.count() - 1) + "]";
    }

    /**
     * Scalar registers, which the lanes of a wave share.
     *
     * @param first the number of the first register
     * @param count how many there are
     */
    record Sgpr(int first, int count) implements Register {
        /** Refuses a negative number or an empty range. */
        public Sgpr {
            check(first, count);
        }

        /** Returns one of these registers, counting from 0. */
        public Sgpr get(int index) {
            return slice(index, 1);
        }

        /** Returns some of these registers, counting from 0. */
        public Sgpr slice(int from, int count) {
            return new Sgpr(part(this, from, count), count);
        }

        @Override
        public String toString() {
            return spell("s", this);
        }
    }

    /**
     * Vector registers, with a value for each lane.
     *
     * @param first the number of the first register
     * @param count how many there are
     */
    record Vgpr(int first, int count) implements Register {
        /** Refuses a negative number or an empty range. */
        public Vgpr {
            check(first, count);
        }

        /** Returns one of these registers, counting from 0. */
        public Vgpr get(int index) {
            return slice(index, 1);
        }

        /** Returns some of these registers, counting from 0. */
        public Vgpr slice(int from, int count) {
            return new Vgpr(part(this, from, count), count);
        }

        @Override
        public String toString() {
            return spell("v", this);
        }
    }

    /**
     * The accumulators of matrix instructions, on gfx908, gfx90a, gfx942 and gfx950.
     *
     * @param first the number of the first register
     * @param count how many there are
     */
    record Agpr(int first, int count) implements Register {
        /** Refuses a negative number or an empty range. */
        public Agpr {
            check(first, count);
        }

        /** Returns one of these registers, counting from 0. */
        public Agpr get(int index) {
            return slice(index, 1);
        }

        /** Returns some of these registers, counting from 0. */
        public Agpr slice(int from, int count) {
            return new Agpr(part(this, from, count), count);
        }

        @Override
        public String toString() {
            return spell("a", this);
        }
    }

    /**
     * The trap handler's scalar registers.
     *
     * @param first the number of the first register
     * @param count how many there are
     */
    record Ttmp(int first, int count) implements Register {
        /** Refuses a negative number or an empty range. */
        public Ttmp {
            check(first, count);
        }

        /** Returns one of these registers, counting from 0. */
        public Ttmp get(int index) {
            return slice(index, 1);
        }

        /** Returns some of these registers, counting from 0. */
        public Ttmp slice(int from, int count) {
            return new Ttmp(part(this, from, count), count);
        }

        @Override
        public String toString() {
            return spell("ttmp", this);
        }
    }
}
