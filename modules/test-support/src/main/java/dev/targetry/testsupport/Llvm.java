package dev.targetry.testsupport;

import java.nio.file.Path;

/** Where the reference tools are, for tests tagged {@code llvm}. {@code .ci/install-llvm} installs them. */
public final class Llvm {
    private Llvm() {}

    /** Returns the prefix of clang and libLLVM 23: {@code $LLVM23}, or else the installer's default. */
    public static Path prefix() {
        String chosen = System.getenv("LLVM23");
        return chosen != null ? Path.of(chosen) : Path.of(System.getProperty("user.home"), ".cache/targetry/llvm23");
    }

    /** Returns clang 23. */
    public static Path clang() {
        return prefix().resolve("bin/clang");
    }

    /** Returns the command for a tool such as {@code llvm-mc} or {@code ld.lld}; these are packaged up to release 22. */
    public static String tool(String name) {
        return name + "-22";
    }
}
