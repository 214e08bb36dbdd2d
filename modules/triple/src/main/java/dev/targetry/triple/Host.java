package dev.targetry.triple;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Properties;

/** Works out the triple of a JVM from its system properties. */
final class Host {
    private Host() {}

    static Triple current() {
        return describe(System.getProperties(), usesMusl() ? "musl" : "gnu");
    }

    /** The triple for these properties, where {@code libc} is the environment to use on Linux. */
    static Triple describe(Properties properties, String libc) {
        String arch = properties.getProperty("os.arch", "unknown");
        String archName = switch (arch) {
            case "amd64" -> "x86_64";
            case "x86" -> "i686";
            default -> arch.replace("ppc", "powerpc");
        };
        String os = properties.getProperty("os.name", "unknown").toLowerCase(Locale.ROOT);
        String rest = switch (os) {
            case "linux" -> "unknown-linux-" + libc + (arch.equals("arm") ? armAbi(properties) : "");
            case "mac os x" -> "apple-macosx" + properties.getProperty("os.version", "");
            case "aix" -> "ibm-aix";
            case "z/os" -> "ibm-zos";
            case "sunos" -> "unknown-solaris";
            default -> os.startsWith("windows") ? "pc-windows-msvc" : "unknown-" + os.replaceAll("\\W", "");
        };
        return Triple.normalize(archName + "-" + rest);
    }

    private static String armAbi(Properties properties) {
        return properties.getProperty("sun.arch.abi", "").endsWith("hf") ? "eabihf" : "eabi";
    }

    /** No property names the C library, but Linux lists the files that a process has mapped. */
    private static boolean usesMusl() {
        try {
            return Files.readString(Path.of("/proc/self/maps"), StandardCharsets.ISO_8859_1)
                    .contains("/ld-musl-");
        } catch (IOException notLinux) {
            return false;
        }
    }
}
