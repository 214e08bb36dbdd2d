package dev.targetry.triple;

/** A word together with its spelling, which stays in the text that it was read from. */
record Part(String source, int start, Word word) {
    static Part of(String spelling) {
        return at(spelling, 0);
    }

    static Part at(String text, int start) {
        return new Part(text, start, Lexicon.read(text, start, Lexicon.end(text, start)));
    }

    int end() {
        return start + word.length();
    }

    boolean isEmpty() {
        return word.length() == 0;
    }

    boolean startsWith(String prefix) {
        return source.startsWith(prefix, start);
    }

    boolean is(String spelling) {
        return word.length() == spelling.length() && startsWith(spelling);
    }

    /** The spelling after a prefix that it starts with. */
    String after(String prefix) {
        return source.substring(start + prefix.length(), end());
    }
}
