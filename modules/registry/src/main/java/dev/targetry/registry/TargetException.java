package dev.targetry.registry;

import dev.targetry.triple.text.Printable;

/** A target, processor, feature or capability that was asked for cannot be had. The message says what to do. */
public final class TargetException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Takes a message of the form "place: cause; remedy", and makes any control characters in it visible. */
    public TargetException(String message) {
        super(Printable.escape(message));
    }
}
