package dev.targetry.integration.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.targetry.codegen.Assembler;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Diagnostic;
import dev.targetry.elf.ElfFile;
import dev.targetry.objectwriter.ObjectFile;
import dev.targetry.objectwriter.ObjectFileException;
import dev.targetry.registry.TargetException;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.triple.Triple;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Assembles and links a program whose first line names its system and GPU, as in {@code // amdhsa gfx90a}. */
public final class AssemblyFuzzer {
    private static final Pattern HEADER = Pattern.compile("// (amdhsa|amdpal|mesa3d|unknown) ([\\w:+-]+)\n");

    /** A finding must not depend on the files of the machine. */
    private static final Pattern INCLUDE = Pattern.compile("(?i)\\.inc(lude|bin)");

    private static final TargetRegistry REGISTRY = TargetRegistry.load();
    private static final Map<String, Assembler> ASSEMBLERS = new HashMap<>();

    private AssemblyFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        String text = new String(bytes, ISO_8859_1);
        Matcher header = HEADER.matcher(text);
        if (!header.lookingAt() || INCLUDE.matcher(text).find()) {
            return;
        }
        Assembler assembler;
        try {
            assembler = ASSEMBLERS.computeIfAbsent(header.group(), key -> assembler(header.group(1), header.group(2)));
        } catch (TargetException unknownGpu) {
            return;
        }
        try {
            write(assembler.assemble("input", bytes));
        } catch (AssemblyException expected) {
            expected.diagnostics().forEach(AssemblyFuzzer::checkPlace);
        }
    }

    private static Assembler assembler(String os, String gpu) {
        return Assembler.of(REGISTRY.lookupTarget(Triple.parse("amdgcn-amd-" + os))
                        .orElseThrow()
                        .configure(gpu))
                .withWarningsTo(AssemblyFuzzer::checkPlace);
    }

    private static void checkPlace(Diagnostic diagnostic) {
        String printed = diagnostic.toString();
        if (diagnostic.position().isEmpty()) {
            throw new AssertionError("no place in " + printed);
        }
    }

    private static void write(ObjectFile object) {
        try {
            ElfFile.of(object.toRelocatable()).sections();
            ElfFile.of(object.toSharedObject()).sections();
        } catch (ObjectFileException expected) {
            // Not every program can be linked.
        }
    }
}
