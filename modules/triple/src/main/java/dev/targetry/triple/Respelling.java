package dev.targetry.triple;

import static dev.targetry.triple.Word.ARCH;
import static dev.targetry.triple.Word.ENVIRONMENT;
import static dev.targetry.triple.Word.FORMAT;
import static dev.targetry.triple.Word.OS;
import static dev.targetry.triple.Word.VENDOR;

import org.jspecify.annotations.Nullable;

/** The last step of normalization: replaces old and incomplete names once the words are in their places. A new rule needs its word among the {@link Word.Stem#RESPELLED} stems. */
final class Respelling {
    private static final int LATEST_DXIL_MINOR = 9;

    private static final Part WINDOWS = Part.of("windows");
    private static final Part MSVC = Part.of("msvc");
    private static final Part GNU = Part.of("gnu");
    private static final Part CYGNUS = Part.of("cygnus");

    private Respelling() {}

    static void apply(Arrangement parts) {
        Part os = parts.get(OS);
        Part environment = parts.get(ENVIRONMENT);
        if (environment.startsWith("androideabi")) {
            parts.set(ENVIRONMENT, Part.of("android" + environment.after("androideabi")));
        }
        if (parts.get(VENDOR).word().vendor() == Vendor.SUSE
                && environment.word().environment() == Environment.GNUEABI) {
            parts.set(ENVIRONMENT, Part.of("gnueabihf")); // SUSE's "gnueabi" has hard floats.
        }
        Part flavor = windowsFlavor(os);
        if (flavor != null) {
            nameWindows(parts, flavor);
        } else if (os.word().os() == Os.WINDOWS) {
            nameWindows(parts, environment.word().isUnderstoodAs(ENVIRONMENT) ? parts.get(ENVIRONMENT) : null);
        }
        if (parts.get(ARCH).is("dxil")) {
            parts.dropFrom(FORMAT);
            if (os.word().os() == Os.SHADERMODEL) {
                parts.set(ARCH, Part.of(dxilName(os.after(Os.SHADERMODEL.toString()))));
            }
        }
    }

    /** The environment that an OS name like "mingw32" stands for, if any. */
    static @Nullable Part windowsFlavor(Part os) {
        if (os.word().stem() != Word.Stem.RESPELLED) {
            return null;
        }
        if (os.startsWith("mingw")) {
            return GNU;
        }
        return os.startsWith("cygwin") || os.startsWith("msys") ? CYGNUS : null;
    }

    /** Windows always has an environment or a format, and names its format only if that is not COFF. */
    private static void nameWindows(Arrangement parts, @Nullable Part environment) {
        parts.dropFrom(OS);
        parts.set(OS, WINDOWS);
        parts.set(ENVIRONMENT, environment != null ? environment : MSVC);
        ObjectFormat format = parts.format();
        if (format != null && format != ObjectFormat.COFF) {
            parts.set(environment != null ? FORMAT : ENVIRONMENT, Part.of(format.toString()));
        }
    }

    /** Shader model 6.N implies DXIL 1.N. A model that is too new for LLVM leaves the version open. */
    private static String dxilName(String shaderModel) {
        Version model = Version.parse(shaderModel.equals("6.x") ? "6." + LATEST_DXIL_MINOR : shaderModel);
        long minor = model.major() == 6 ? model.minor() : 0;
        return minor > LATEST_DXIL_MINOR ? "dxil" : "dxilv1." + minor;
    }
}
