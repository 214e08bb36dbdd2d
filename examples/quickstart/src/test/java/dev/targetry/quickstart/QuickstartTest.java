package dev.targetry.quickstart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.testsupport.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class QuickstartTest {
    private static List<String> readmeExample() throws IOException {
        return Files.readAllLines(Path.of("../../README.md")).stream()
                .dropWhile(line -> !line.equals("```java"))
                .skip(1)
                .takeWhile(line -> !line.equals("```"))
                .toList();
    }

    @Test
    void isTheReadmesExample() throws IOException {
        Path source = Path.of("src/main/java/dev/targetry/quickstart/Quickstart.java");
        assertThat(Files.readAllLines(source).stream().map(String::strip)).containsSequence(readmeExample());
    }

    @Test
    void printsWhatItsCommentsSay() throws IOException {
        List<String> promised = readmeExample().stream()
                .filter(line -> line.contains("// "))
                .map(line -> line.substring(line.indexOf("// ") + 3))
                .toList();
        String classPath = System.getProperty("java.class.path");
        String printed = Processes.run(Processes.jdkTool("java"), "-cp", classPath, Quickstart.class.getName())
                .orFail();
        assertThat(printed.lines()).isNotEmpty().isEqualTo(promised);
    }
}
