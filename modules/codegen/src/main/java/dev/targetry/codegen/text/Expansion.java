package dev.targetry.codegen.text;

/** The text that a loop stands for, one pass at a time. */
interface Expansion {
    /** How many passes there are; at least one. */
    long passes();

    /** The text of a pass, counted from 0. */
    Source pass(long index);
}
