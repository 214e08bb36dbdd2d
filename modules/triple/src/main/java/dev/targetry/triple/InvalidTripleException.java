package dev.targetry.triple;

import java.util.List;

/** Says which component made {@link Triple#parseStrict} refuse a triple, and what was probably meant. */
public final class InvalidTripleException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** The first wrong component. */
    private final Component component;

    /** Corrected triples; an array because it is serializable. */
    private final String[] suggestions;

    InvalidTripleException(String message, Component component, List<String> suggestions) {
        super(message);
        this.component = component;
        this.suggestions = suggestions.toArray(new String[0]);
    }

    /** Returns the first component that is wrong. */
    public Component component() {
        return component;
    }

    /** Returns up to three whole triples in which that component is put right. */
    public List<String> suggestions() {
        return List.of(suggestions);
    }
}
