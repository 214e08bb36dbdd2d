package dev.targetry.objectwriter;

/** An object is inconsistent, too large for its format, or cannot be linked. */
public final class ObjectFileException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Creates an exception whose message says what is wrong; a {@link RelocationField} throws one for a misfit. */
    public ObjectFileException(String message) {
        super(message);
    }
}
