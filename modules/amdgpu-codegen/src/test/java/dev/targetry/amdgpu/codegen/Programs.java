package dev.targetry.amdgpu.codegen;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.targetry.codegen.Assembler;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Diagnostic;
import dev.targetry.elf.ElfFile;
import dev.targetry.registry.Subtarget;
import dev.targetry.registry.SubtargetRequest;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.testsupport.Llvm;
import dev.targetry.testsupport.Processes;
import dev.targetry.triple.Triple;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Assembles test programs, with Targetry and with LLVM. */
final class Programs {
    static final String HSA = "amdgcn-amd-amdhsa";
    private static final TargetRegistry REGISTRY = TargetRegistry.load();

    private Programs() {}

    static Subtarget subtarget(String triple, String cpu, String features) {
        return REGISTRY.lookupTarget(Triple.parse(triple))
                .orElseThrow()
                .configure(SubtargetRequest.of(cpu).withFeatures(features));
    }

    static Subtarget gpu(String cpu) {
        return subtarget(HSA, cpu, "");
    }

    static byte[] assemble(Subtarget gpu, String source) {
        return Assembler.of(gpu).assemble(source).toRelocatable();
    }

    static ElfFile read(String cpu, String source) {
        return ElfFile.of(assemble(gpu(cpu), source));
    }

    static byte[] contents(ElfFile file, String section) {
        return file.contents(file.section(section).orElseThrow()).toByteArray();
    }

    /** The errors of a source that has some, each as {@code line: message}. */
    static List<String> errors(Subtarget gpu, String source) {
        AssemblyException thrown = catchThrowableOfType(AssemblyException.class, () -> assemble(gpu, source));
        return thrown == null
                ? List.of()
                : thrown.diagnostics().stream()
                        .map(error ->
                                error.position().map(Diagnostic.Position::line).orElse(0) + ": " + error.message())
                        .toList();
    }

    static byte[] assembleWithLlvm(Subtarget gpu, String source, Path folder) throws IOException {
        Path object = folder.resolve("llvm.o");
        ProcessBuilder clang = Processes.command(
                Llvm.clang(),
                "-cc1as",
                "-triple",
                gpu.triple(),
                "-target-cpu",
                gpu.processor(),
                "-filetype",
                "obj",
                "-o",
                object);
        List<String> words = new ArrayList<>(clang.command());
        gpu.features().forEach(feature -> words.addAll(List.of("-target-feature", feature)));
        Processes.feed(source, clang.command(words)).orFail();
        return Files.readAllBytes(object);
    }

    static String resource(String name) {
        try (InputStream in = Programs.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
