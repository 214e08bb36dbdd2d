package dev.targetry.triple;

import static dev.targetry.triple.Word.ARCH;
import static dev.targetry.triple.Word.ENVIRONMENT;
import static dev.targetry.triple.Word.FORMAT;
import static dev.targetry.triple.Word.OS;
import static dev.targetry.triple.Word.VENDOR;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The last step of normalization: replaces old and incomplete names once the words are in their places. */
final class Respelling {
    /** The beginnings of the words that the rules here look for, apart from "windows". */
    static final List<String> STEMS = List.of("androideabi", "cygwin", "dxil", "mingw", "msys", "suse", "win32");

    private static final int LATEST_DXIL_MINOR = 9;

    private Respelling() {}

    static String apply(Arrangement arranged) {
        List<String> words = arranged.spellings();
        Environment environment = arranged.wordAt(ENVIRONMENT).environment();
        if (environment == Environment.ANDROID && words.get(ENVIRONMENT).startsWith("androideabi")) {
            words.set(ENVIRONMENT, "android" + words.get(ENVIRONMENT).substring("androideabi".length()));
        }
        if (arranged.wordAt(VENDOR).vendor() == Vendor.SUSE && environment == Environment.GNUEABI) {
            words.set(ENVIRONMENT, Environment.GNUEABIHF.toString()); // SUSE's "gnueabi" has hard floats.
        }
        Os os = arranged.wordAt(OS).os();
        if (os == Os.WINDOWS) {
            nameWindows(words, environment == Environment.UNKNOWN ? "" : words.get(ENVIRONMENT), arranged.format());
        } else if (words.size() > OS && windowsFlavor(words.get(OS)) != Environment.UNKNOWN) {
            nameWindows(words, windowsFlavor(words.get(OS)).toString(), arranged.format());
        }
        if (words.get(ARCH).equals("dxil")) {
            truncate(words, FORMAT);
            if (os == Os.SHADERMODEL) {
                words.set(ARCH, dxilName(words.get(OS).substring(os.toString().length())));
            }
        }
        return String.join("-", words);
    }

    /** The environment that an OS name like "mingw32" stands for, or UNKNOWN for any other word. */
    static Environment windowsFlavor(String word) {
        if (word.startsWith("mingw")) {
            return Environment.GNU;
        }
        return word.startsWith("cygwin") || word.startsWith("msys") ? Environment.CYGNUS : Environment.UNKNOWN;
    }

    /** Windows always has an environment or a format, and names its format only if that is not COFF. */
    private static void nameWindows(List<String> words, String environment, @Nullable ObjectFormat format) {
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
    private static String dxilName(String shaderModel) {
        Version model = Version.parse(shaderModel.equals("6.x") ? "6." + LATEST_DXIL_MINOR : shaderModel);
        long minor = model.major() == 6 ? model.minor() : 0;
        return minor > LATEST_DXIL_MINOR ? "dxil" : "dxilv1." + minor;
    }

    private static void truncate(List<String> words, int size) {
        while (words.size() > size) {
            words.remove(words.size() - 1);
        }
    }
}
