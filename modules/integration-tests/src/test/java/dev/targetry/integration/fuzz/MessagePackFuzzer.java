package dev.targetry.integration.fuzz;

import dev.targetry.amdgpu.abi.MessagePackException;
import dev.targetry.amdgpu.abi.MessagePackReader;

/** Reads a document value by value, and checks that skipping it ends at the same place or is refused as well. */
public final class MessagePackFuzzer {
    private static final int REFUSED = -1;

    private MessagePackFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        int read = endOfReading(new MessagePackReader(bytes, 0, bytes.length));
        int skipped = endOfSkipping(new MessagePackReader(bytes, 0, bytes.length));
        if (read != skipped) {
            throw new AssertionError("reading ends at " + read + ", and skipping at " + skipped);
        }
    }

    private static int endOfReading(MessagePackReader in) {
        try {
            for (long pending = 1; pending > 0; pending--) {
                switch (in.peek()) {
                    case BOOLEAN -> in.readBoolean();
                    case INTEGER -> in.readLong();
                    case STRING -> in.readString();
                    case ARRAY -> pending += in.readArraySize();
                    case MAP -> pending += 2L * in.readMapSize();
                    default -> in.skip();
                }
            }
            return in.offset();
        } catch (MessagePackException expected) {
            return REFUSED;
        }
    }

    private static int endOfSkipping(MessagePackReader in) {
        try {
            in.skip();
            return in.offset();
        } catch (MessagePackException expected) {
            return REFUSED;
        }
    }
}
