package dev.targetry.amdgpu.abi;

/** MessagePack data is cut short, malformed, or holds another kind of value than its reader needs. */
public final class MessagePackException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final int offset;

    MessagePackException(int offset, String cause) {
        super(cause);
        this.offset = offset;
    }

    /** Returns how far from the start of the data the faulty value begins, in bytes. */
    public int offset() {
        return offset;
    }
}
