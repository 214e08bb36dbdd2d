package dev.targetry.cli;

import dev.targetry.codegen.Assembler;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Diagnostic;
import dev.targetry.codegen.DwarfOptions;
import dev.targetry.objectwriter.ObjectFile;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Stack;
import java.util.function.Supplier;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

final class AsCommand extends Subcommand {
    private static final String STANDARD_STREAM = "-";

    private final Supplier<String> file =
            options.parameter("FILE", "0..1", STANDARD_STREAM, "The source; standard input if it is - or left out.");

    private final Supplier<String> output =
            options.required("-o --output", "OUT", "The file to write, or - for standard output.");

    private final Supplier<Boolean> shared =
            options.flag("--shared -shared", "Link the object, as ld.lld -shared would.");

    private final Supplier<List<String>> includeDirectories =
            options.repeated("-I", "DIR", "A folder in which .include and .incbin look.");

    private final Supplier<List<String>> definitions =
            options.repeated("--defsym -defsym", "NAME=VALUE", "Set a symbol to an integer before the first line.");

    private final Supplier<String> fileType =
            options.value("-filetype --filetype", "obj", "obj", "For llvm-mc's command lines; obj is the only type.");

    private final Supplier<Boolean> fatalWarnings =
            options.flag("--fatal-warnings -fatal-warnings", "Fail if there is a warning.");

    private final Supplier<Boolean> noWarnings = options.flag("--no-warn -no-warn", "Print no warnings.");

    private final Supplier<Integer> dwarfVersion = options.value(
            "--dwarf-version -dwarf-version",
            "N",
            DwarfOptions.defaults().version(),
            "The DWARF version of line tables and .debug_frame: 2 to 5, by default 5.");

    private final Supplier<String> compilationDirectory = options.value(
            "--fdebug-compilation-dir -fdebug-compilation-dir",
            "DIR",
            DwarfOptions.defaults().compilationDirectory(),
            "The folder that a line table records in place of the working one.");

    private final Supplier<TargetQuery> target = TargetQuery.declare(options);

    private boolean hasWarned;

    AsCommand() {
        super(
                "Assembles a file into a relocatable object, or into a code object that can be loaded.",
                "  targetry as -mcpu=gfx942 --shared saxpy.s -o saxpy.hsaco");
        options.spec.preprocessor(new JoinedIncludes());
    }

    @Override
    Status run() throws IOException {
        if (!fileType.get().equals("obj")) {
            return misuse("-filetype=" + fileType.get() + ": only objects can be written; use -filetype=obj");
        }
        Assembler assembler = Assembler.of(target.get().resolve(this)).withWarningsTo(this::warn);
        try {
            assembler = assembler.withDwarf(new DwarfOptions(dwarfVersion.get(), compilationDirectory.get()));
        } catch (AssemblyException e) {
            return misuse("--dwarf-version: " + e.diagnostics().get(0).message());
        }
        for (String directory : includeDirectories.get()) {
            assembler = assembler.withIncludeDirectory(Path.of(directory));
        }
        for (String definition : definitions.get()) {
            int equals = definition.indexOf('=');
            try {
                assembler = assembler.withSymbol(nameOf(definition, equals), integer(definition.substring(equals + 1)));
            } catch (NumberFormatException e) {
                return misuse("--defsym " + definition + ": expected NAME=VALUE with a 64-bit integer, such as N=0x40");
            }
        }
        try {
            return write(assemble(assembler));
        } catch (AssemblyException e) {
            for (Diagnostic error : e.diagnostics()) {
                terminal().printError((error.position().isPresent() ? "" : "targetry: ") + error + "\n");
            }
            return Status.FAILED;
        }
    }

    private ObjectFile assemble(Assembler assembler) throws IOException {
        if (file.get().equals(STANDARD_STREAM)) {
            return assembler.assemble("<stdin>", terminal().in());
        }
        Path source = Path.of(file.get());
        if (Files.isDirectory(source)) {
            throw new IOException(file.get() + ": it is a folder; name an assembly file");
        }
        if (Files.isRegularFile(Path.of(output.get())) && Files.isSameFile(source, Path.of(output.get()))) {
            throw new IOException(output.get() + ": the output would replace the source; choose another name");
        }
        return assembler.assemble(source);
    }

    private Status write(ObjectFile object) throws IOException {
        if (hasWarned && fatalWarnings.get()) {
            return fail(new Failure("warnings are errors because of --fatal-warnings", Status.FAILED));
        }
        byte[] bytes = shared.get() ? object.toSharedObject() : object.toRelocatable();
        if (output.get().equals(STANDARD_STREAM)) {
            terminal().write(bytes);
        } else {
            OutputFile.write(Path.of(output.get()), bytes);
        }
        return Status.OK;
    }

    private void warn(Diagnostic diagnostic) {
        boolean isWarning = diagnostic.severity() == Diagnostic.Severity.WARNING;
        if (!isWarning || !noWarnings.get()) {
            hasWarned |= isWarning;
            terminal().printError(diagnostic + "\n");
        }
    }

    private Status misuse(String message) {
        return fail(new Failure(message, Status.UNUSABLE));
    }

    private static String nameOf(String definition, int equals) {
        String name = definition.substring(0, Math.max(equals, 0)).strip();
        if (name.isEmpty()) {
            throw new NumberFormatException("no name");
        }
        return name;
    }

    /** Reads a signed or unsigned 64-bit integer in the bases that assembly has. */
    private static long integer(String text) {
        String signed = text.strip().toLowerCase(Locale.ROOT);
        String sign = signed.startsWith("-") ? "-" : "";
        String digits = signed.substring(sign.length());
        int radix = digits.startsWith("0x") ? 16 : digits.startsWith("0b") ? 2 : digits.startsWith("0") ? 8 : 10;
        var value = new BigInteger(sign + digits.substring(radix == 16 || radix == 2 ? 2 : 0), radix);
        if (value.bitLength() > Long.SIZE - sign.length()) {
            throw new NumberFormatException("too large");
        }
        return value.longValue();
    }

    /** Splits {@code -Ifolder}, which the parser would otherwise take for an option of its own. */
    static final class JoinedIncludes implements IParameterPreprocessor {
        @Override
        @SuppressWarnings("JdkObsolete") // picocli's interface has the Stack
        public boolean preprocess(Stack<String> words, CommandSpec command, ArgSpec option, Map<String, Object> info) {
            // The first word is on top, at the end of the list.
            for (int i = words.size() - 1; i >= 0; i--) {
                String word = words.get(i);
                if (word.startsWith("-I") && word.length() > 2 && word.charAt(2) != '=') {
                    words.set(i, "-I=" + word.substring(2));
                }
            }
            return false;
        }
    }
}
