package dev.targetry.cli;

/** How a command ended. The ordinal is the exit status. */
enum Status {
    /** Success, or "yes". */
    OK,
    /** "No", or faulty input. */
    FAILED,
    /** Wrong usage, or a file that cannot be read or written. */
    UNUSABLE;

    @SuppressWarnings("EnumOrdinal")
    int code() {
        return ordinal();
    }

    Status worse(Status other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
