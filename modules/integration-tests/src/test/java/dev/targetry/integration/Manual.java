package dev.targetry.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The README and the manual's pages. */
final class Manual {
    static final Path BACKEND_GUIDE = Build.CHECKOUT.resolve("module-info-docs/write-a-backend.md");

    private Manual() {}

    static List<Path> pages() {
        return Stream.concat(
                        Stream.of(Build.CHECKOUT.resolve("README.md")),
                        Build.files(Build.CHECKOUT.resolve("module-info-docs"), ".*\\.md").stream())
                .toList();
    }

    /** Returns a page's fenced blocks in one language. */
    static List<String> blocks(Path page, String language) throws IOException {
        return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```")
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
