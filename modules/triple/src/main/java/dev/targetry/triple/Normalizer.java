package dev.targetry.triple;

import static dev.targetry.triple.Word.ENVIRONMENT;
import static dev.targetry.triple.Word.OS;
import static dev.targetry.triple.Word.VENDOR;

/**
 * Brings a triple into LLVM's normal form. Nearly every real triple has its words in order and lacks at most one run
 * of components, and is done here in one pass. The rest go through {@link Arrangement} and {@link Respelling}.
 */
final class Normalizer {
    private Normalizer() {}

    static Triple normalize(String text) {
        int end = Lexicon.end(text, 0);
        Word arch = Lexicon.read(text, 0, end);
        if (arch.place() != Word.ARCH && arch.place() != Word.ANYWHERE) {
            return rearrange(text);
        }
        Vendor vendor = Vendor.UNKNOWN;
        Word os = Word.EMPTY;
        Word environment = Word.EMPTY;
        int gapAt = 0;
        int gapSize = 0;
        int place = VENDOR;
        for (; end < text.length(); place++) {
            int start = end + 1;
            end = Lexicon.end(text, start);
            Word word = Lexicon.read(text, start, end);
            if (word.place() > place && gapSize == 0) {
                gapAt = start;
                gapSize = word.place() - place;
                place = word.place();
            } else if (word.place() != place && word.place() != Word.ANYWHERE) {
                return rearrange(text);
            }
            switch (place) {
                case VENDOR -> vendor = word.vendor();
                case OS -> os = word;
                case ENVIRONMENT -> environment = word;
                default -> {
                    return rearrange(text);
                }
            }
        }
        if (os.os() == Os.WINDOWS
                && (os.length() != "windows".length() || environment.environment() == Environment.UNKNOWN)) {
            return rearrange(text);
        }
        if (gapSize == 0) {
            return new Triple(text, arch, vendor, os.os(), environment.environment(), environment.format());
        }
        if (os.length() == 0 && arch.place() == Word.ARCH && text.startsWith("-none-", arch.length())) {
            gapAt = arch.length() + 1; // In "arm-none-eabi", it is the OS that is "none".
        }
        String gap = gapSize == 1 ? "unknown-" : "unknown-unknown-";
        String filled = new StringBuilder(text.length() + gap.length())
                .append(text)
                .insert(gapAt, gap)
                .toString();
        return new Triple(filled, arch, vendor, os.os(), environment.environment(), environment.format());
    }

    static Triple rearrange(String text) {
        Arrangement arrangement = new Arrangement(text);
        Respelling.apply(arrangement);
        return arrangement.toTriple();
    }
}
