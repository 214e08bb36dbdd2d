package dev.targetry.triple;

import static dev.targetry.triple.Arrangement.ARCH;
import static dev.targetry.triple.Arrangement.ENVIRONMENT;
import static dev.targetry.triple.Arrangement.FORMAT;
import static dev.targetry.triple.Arrangement.OS;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings a triple into LLVM's normal form. */
final class Normalizer {
    private static final String UNKNOWN = "unknown";
    private static final String ANDROID_EABI = "androideabi";
    private static final int LATEST_DXIL_MINOR = 9;

    private Normalizer() {}

    static Triple normalize(Triple triple) {
        if (isInOrder(triple) && !mayNeedRespelling(triple)) {
            return triple;
        }
        Arrangement arrangement = new Arrangement(triple);
        List<String> words = arrangement.words();
        words.replaceAll(word -> word.isEmpty() ? UNKNOWN : word);
        Triple arranged = Triple.parse(String.join("-", words));
        respell(arranged, words, arrangement.format());
        return Triple.parse(String.join("-", words));
    }

    /** A quick test that most triples pass: at most four words, each known in its place or a placeholder. */
    private static boolean isInOrder(Triple triple) {
        String text = triple.toString();
        return triple.arch() != Arch.UNKNOWN
                && (triple.vendor() != Vendor.UNKNOWN || isOpen(text, triple.archEnd(), triple.vendorEnd()))
                && (triple.os() != Os.UNKNOWN || isOpen(text, triple.vendorEnd(), triple.osEnd()))
                && (triple.environment() != Environment.UNKNOWN
                        ? text.indexOf('-', triple.osEnd() + 1) < 0
                        : isOpen(text, triple.osEnd(), text.length()));
    }

    /** Whether the component after {@code dash} is absent, "unknown" or "none". */
    private static boolean isOpen(String text, int dash, int end) {
        int length = end - dash - 1;
        return length < 0
                || (length == UNKNOWN.length() && text.startsWith(UNKNOWN, dash + 1))
                || (length == "none".length() && text.startsWith("none", dash + 1));
    }

    private static boolean mayNeedRespelling(Triple triple) {
        String text = triple.toString();
        if (triple.os() == Os.WINDOWS) {
            return triple.environment() == Environment.UNKNOWN
                    || !text.startsWith("windows-", triple.vendorEnd() + 1)
                    || triple.environment() != Environment.MSVC && triple.environment() != Environment.GNU
                    || triple.arch() == Arch.DXIL;
        }
        return triple.arch() == Arch.DXIL
                || triple.vendor() == Vendor.SUSE
                || (triple.environment() == Environment.ANDROID && text.startsWith(ANDROID_EABI, triple.osEnd() + 1));
    }

    private static void respell(Triple arranged, List<String> words, @Nullable ObjectFormat format) {
        if (words.size() > ENVIRONMENT && words.get(ENVIRONMENT).startsWith(ANDROID_EABI)) {
            words.set(ENVIRONMENT, "android" + words.get(ENVIRONMENT).substring(ANDROID_EABI.length()));
        }
        if (arranged.vendor() == Vendor.SUSE && arranged.environment() == Environment.GNUEABI) {
            words.set(ENVIRONMENT, Environment.GNUEABIHF.toString()); // SUSE's "gnueabi" has hard floats.
        }
        respellWindows(arranged, words, format);
        if (words.get(ARCH).equals("dxil")) {
            truncate(words, FORMAT);
            if (arranged.os() == Os.SHADERMODEL) {
                words.set(ARCH, dxilName(arranged));
            }
        }
    }

    /** Windows always has an environment or a format, and names its format only if that is not COFF. */
    private static void respellWindows(Triple arranged, List<String> words, @Nullable ObjectFormat format) {
        Environment flavor = Arrangement.windowsFlavor(arranged.osName());
        if (arranged.os() != Os.WINDOWS && flavor == Environment.UNKNOWN) {
            return;
        }
        String environment = flavor.toString();
        if (flavor == Environment.UNKNOWN) {
            environment = arranged.environment() == Environment.UNKNOWN ? "" : words.get(ENVIRONMENT);
        }
        truncate(words, OS);
        words.add(Os.WINDOWS.toString());
        if (!environment.isEmpty()) {
            words.add(environment);
        }
        if (format != null && format != ObjectFormat.COFF) {
            words.add(format.toString());
        } else if (environment.isEmpty()) {
            words.add(Environment.MSVC.toString());
        }
    }

    /** Shader model 6.N implies DXIL 1.N. A model that is too new for LLVM leaves the version open. */
    private static String dxilName(Triple arranged) {
        Version model = arranged.osVersion();
        long minor = model.major() == 6 ? model.minor() : 0;
        if (arranged.osName().equals("shadermodel6.x")) {
            minor = LATEST_DXIL_MINOR;
        }
        return minor > LATEST_DXIL_MINOR ? "dxil" : "dxilv1." + minor;
    }

    private static void truncate(List<String> words, int size) {
        words.subList(Math.min(size, words.size()), words.size()).clear();
    }
}
