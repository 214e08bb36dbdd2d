package dev.targetry.triple;

/** The places in a triple, in order. */
public enum Component {
    ARCH("architecture"),
    VENDOR("vendor"),
    OS("operating system"),
    ENVIRONMENT("environment"),
    OBJECT_FORMAT("object format");

    private final String noun;

    Component(String noun) {
        this.noun = noun;
    }

    /** Returns the name used in messages. */
    @Override
    public String toString() {
        return noun;
    }
}
