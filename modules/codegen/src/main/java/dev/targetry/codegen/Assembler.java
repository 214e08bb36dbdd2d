package dev.targetry.codegen;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.targetry.codegen.dwarf.Dwarf;
import dev.targetry.codegen.program.Diagnostics;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.spi.AssemblerBackend;
import dev.targetry.codegen.spi.InstructionEncoder;
import dev.targetry.codegen.text.Parser;
import dev.targetry.codegen.text.SourceFiles;
import dev.targetry.objectwriter.ElfTarget;
import dev.targetry.objectwriter.ObjectFile;
import dev.targetry.registry.Subtarget;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes object files for one subtarget, from assembly text or from Java code. It is immutable, and threads may share it.
 *
 * <pre>{@code
 * Assembler assembler = Assembler.of(subtarget);
 * byte[] fromText = assembler.assemble(Path.of("kernel.s")).toRelocatable();
 * byte[] fromJava = assembler.build(code -> {
 *     Label loop = code.here();
 *     code.instruction("j", loop);
 * }).toRelocatable();
 * }</pre>
 */
public final class Assembler {
    private final AssemblerBackend backend;
    private final ElfTarget elfTarget;
    private final List<Path> includeDirectories;
    private final Map<String, Long> symbols;
    private final @Nullable Consumer<Diagnostic> warnings;
    private final DwarfOptions dwarf;

    private Assembler(
            AssemblerBackend backend,
            ElfTarget elfTarget,
            List<Path> includeDirectories,
            Map<String, Long> symbols,
            @Nullable Consumer<Diagnostic> warnings,
            DwarfOptions dwarf) {
        this.backend = backend;
        this.elfTarget = elfTarget;
        this.includeDirectories = includeDirectories;
        this.symbols = symbols;
        this.warnings = warnings;
        this.dwarf = dwarf;
    }

    /**
     * The assembler of a subtarget.
     *
     * @throws dev.targetry.registry.TargetException if the target has none; the message says what is missing
     */
    public static Assembler of(Subtarget subtarget) {
        return new Assembler(
                subtarget.require(AssemblerBackend.class),
                subtarget.require(ElfTarget.class),
                List.of(),
                Map.of(),
                null,
                DwarfOptions.defaults());
    }

    /** A copy that also looks in this folder for the files of {@code .include} and {@code .incbin}, after the others. */
    public Assembler withIncludeDirectory(Path directory) {
        List<Path> more = new ArrayList<>(includeDirectories);
        more.add(directory);
        return new Assembler(backend, elfTarget, List.copyOf(more), symbols, warnings, dwarf);
    }

    /** A copy that starts each program with a symbol set to a number, which the program cannot change. */
    public Assembler withSymbol(String name, long value) {
        Map<String, Long> more = new LinkedHashMap<>(symbols);
        more.put(Objects.requireNonNull(name), value);
        return new Assembler(backend, elfTarget, includeDirectories, more, warnings, dwarf);
    }

    /** A copy that gives warnings and the text of {@code .print} to a listener. Without one they are dropped. */
    public Assembler withWarningsTo(Consumer<Diagnostic> listener) {
        return new Assembler(backend, elfTarget, includeDirectories, symbols, Objects.requireNonNull(listener), dwarf);
    }

    /** A copy that writes line tables and {@code .debug_frame} with these options. */
    public Assembler withDwarf(DwarfOptions options) {
        return new Assembler(
                backend, elfTarget, includeDirectories, symbols, warnings, Objects.requireNonNull(options));
    }

    /**
     * Assembles text, which diagnostics call {@code <input>}.
     *
     * @throws AssemblyException with every error of the program
     */
    public ObjectFile assemble(String text) {
        return assemble("<input>", text.getBytes(UTF_8));
    }

    /**
     * Assembles a file of UTF-8 text.
     *
     * @throws IOException if the file cannot be read
     * @throws AssemblyException with every error of the program
     */
    public ObjectFile assemble(Path file) throws IOException {
        return assemble(file.toString(), SourceFiles.read(file));
    }

    /**
     * Assembles the UTF-8 text of a stream, and leaves the stream open.
     *
     * @param name what diagnostics call the text
     * @throws IOException if the stream cannot be read
     * @throws AssemblyException with every error of the program
     */
    public ObjectFile assemble(String name, InputStream text) throws IOException {
        return assemble(name, SourceFiles.read(name, text));
    }

    /**
     * Assembles UTF-8 text.
     *
     * @param name what diagnostics call the text
     * @throws AssemblyException with every error of the program
     */
    public ObjectFile assemble(String name, byte[] text) {
        Program program = new Program(backend, elfTarget, warnings);
        try {
            InstructionEncoder encoder = open(program);
            Dwarf.install(program, dwarf);
            new Parser(program, encoder, name, text, includeDirectories).run();
            return program.finish();
        } catch (Diagnostics.Stop stop) {
            throw program.diagnostics().failure();
        }
    }

    /**
     * Lends a builder to a callback, then resolves its labels and gives the object.
     *
     * @throws AssemblyException if a call to the builder is wrong, a label is never bound, or a branch does not reach
     */
    public ObjectFile build(Consumer<? super CodeBuilder> code) {
        Program program = new Program(backend, elfTarget, warnings);
        try {
            open(program);
            code.accept(program);
            return program.finish();
        } catch (Diagnostics.Stop stop) {
            throw program.diagnostics().failure();
        }
    }

    private InstructionEncoder open(Program program) {
        InstructionEncoder encoder = program.open();
        for (Map.Entry<String, Long> symbol : symbols.entrySet()) {
            program.symbols().setOnce(program.label(symbol.getKey()), Expression.of(symbol.getValue()));
        }
        return encoder;
    }
}
