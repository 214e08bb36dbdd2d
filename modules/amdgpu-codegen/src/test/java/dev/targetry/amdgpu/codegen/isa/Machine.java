package dev.targetry.amdgpu.codegen.isa;

import dev.targetry.amdgpu.AmdgpuConfiguration;
import dev.targetry.codegen.Assembler;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.objectwriter.Section;
import dev.targetry.registry.Subtarget;
import dev.targetry.registry.SubtargetRequest;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.testsupport.Llvm;
import dev.targetry.testsupport.Processes;
import dev.targetry.triple.Triple;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** A processor with features, such as {@code gfx1100,+wavefrontsize64}, and what we and LLVM make of lines for it. */
final class Machine {
    /** An answer is the bytes in hexadecimal, or this and a message. */
    static final String ERROR = "error: ";

    private static final String TRIPLE = "amdgcn-amd-amdhsa";
    private static final TargetRegistry REGISTRY = TargetRegistry.load();
    private static final Pattern ENCODING = Pattern.compile("(?m)^at(\\d+):\\n.*encoding: \\[(.*)]");
    private static final Pattern COMPLAINT = Pattern.compile("(?m)^<stdin>:(\\d+):\\d+: error: (.*)");

    private final String cpu;
    private final List<String> features;
    private final Subtarget subtarget;
    private final Assembler assembler;

    Machine(String description) {
        List<String> words = List.of(description.split(","));
        cpu = words.get(0);
        features = words.subList(1, words.size());
        subtarget = REGISTRY.lookupTarget(Triple.parse(TRIPLE))
                .orElseThrow()
                .configure(SubtargetRequest.of(cpu).withFeatures(String.join(",", features)));
        assembler = Assembler.of(subtarget);
    }

    /** LLVM encodes these from memory that it never set: a register as a barrier, or a symbol in packed math or as an exponent or class. */
    static boolean isUnpredictable(String line) {
        return line.matches(
                "s_\\w*barrier.* (null|src_).*|v_(pk|dot).*(clamp|off)\\b.*|v_(ldexp|cmpx?_class).*(label|clamp|off)\\b.*");
    }

    InstructionSet instructions() {
        return InstructionSet.of(subtarget.require(AmdgpuConfiguration.class));
    }

    Assembler assembler() {
        return assembler;
    }

    String ours(String source) {
        try {
            Section text = assembler.assemble(source).sections().stream()
                    .filter(section -> section.name().equals(".text"))
                    .findFirst()
                    .orElseThrow();
            byte[] bytes = new byte[(int) text.size()];
            text.contents().get(bytes);
            return HexFormat.of().formatHex(bytes);
        } catch (AssemblyException e) {
            return ERROR + e.diagnostics().get(0).message();
        }
    }

    /** Bytes that wait for a relocation are zeros, as they are in an object. */
    List<String> llvm(List<String> lines) {
        StringBuilder source = new StringBuilder("s_nop 0\n"); // draws out the directives that LLVM prints first
        for (int i = 0; i < lines.size(); i++) {
            // After some errors LLVM also skips the next line, so that one does nothing.
            source.append("at").append(i).append(":\n").append(lines.get(i)).append("\n.text\n");
        }
        List<String> options = features.stream()
                .flatMap(feature -> List.of("-target-feature", feature).stream())
                .toList();
        Processes.Result result = Processes.feed(
                source.toString(),
                Processes.command(
                        Llvm.clang(),
                        "-cc1as",
                        "-triple",
                        TRIPLE,
                        "-target-cpu",
                        cpu,
                        options,
                        "-filetype",
                        "asm",
                        "-show-encoding",
                        "-o",
                        "-",
                        "-"));
        if (result.status() != 0 && result.status() != 1) {
            if (lines.size() == 1) {
                return List.of(ERROR + "LLVM crashed");
            }
            List<String> answers = new ArrayList<>(llvm(lines.subList(0, lines.size() / 2)));
            answers.addAll(llvm(lines.subList(lines.size() / 2, lines.size())));
            return answers;
        }
        String[] answers = new String[lines.size()];
        Arrays.fill(answers, ERROR + "no answer");
        ENCODING.matcher(result.out())
                .results()
                .forEach(found -> answers[Integer.parseInt(found.group(1))] =
                        found.group(2).replace("A", "00").replaceAll("0x|,", ""));
        COMPLAINT
                .matcher(result.err())
                .results()
                .forEach(found -> answers[(Integer.parseInt(found.group(1)) - 2) / 3] = ERROR + found.group(2));
        return List.of(answers);
    }
}
