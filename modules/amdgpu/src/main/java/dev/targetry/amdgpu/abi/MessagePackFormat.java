package dev.targetry.amdgpu.abi;

/**
 * The first bytes of MessagePack values (MessagePack specification, "Formats"). The wider formats of a family follow
 * its narrowest, each with a size field twice as long.
 */
final class MessagePackFormat {
    static final int FIXMAP = 0x80;
    static final int FIXARRAY = 0x90;
    static final int FIXSTR = 0xa0;
    static final int NIL = 0xc0;
    static final int FALSE = 0xc2;
    static final int TRUE = 0xc3;
    static final int BIN8 = 0xc4;
    static final int EXT8 = 0xc7;
    static final int FLOAT32 = 0xca;
    static final int FLOAT64 = 0xcb;
    static final int UINT8 = 0xcc;
    static final int INT8 = 0xd0;
    static final int FIXEXT1 = 0xd4;
    static final int STR8 = 0xd9;
    static final int ARRAY16 = 0xdc;
    static final int MAP16 = 0xde;
    static final int NEGATIVE_FIXINT = 0xe0;

    private MessagePackFormat() {}
}
