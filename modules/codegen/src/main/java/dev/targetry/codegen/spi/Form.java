package dev.targetry.codegen.spi;

/**
 * One way to encode a branch whose size depends on its reach; see {@link Emitter#relaxable}.
 *
 * @param bits the code, little-endian, with the field left as zeros
 * @param size how many bytes of it there are, at most eight
 * @param fixupOffset where among them the field's bytes start
 * @param kind the field
 */
public record Form(long bits, int size, int fixupOffset, FixupKind kind) {}
