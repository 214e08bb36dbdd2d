package dev.targetry.cli;

import dev.targetry.amdgpu.ClangRelease;
import dev.targetry.amdgpu.TargetMacros;
import dev.targetry.registry.TargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

@Command(
        customSynopsis = "targetry macros [OPTIONS] [CLANG FLAGS]",
        description = {
            "Prints the target macros that clang predefines.",
            "It takes clang's flags, and the last of two opposite ones wins: --target=, -mcpu=, --offload-arch=, -x,"
                    + " -m[no-]wavefrontsize64, -m[no-]cumode, -m[no-]unsafe-fp-atomics, -m[no-]xnack, -m[no-]sramecc."
        },
        footer = "  targetry macros -mcpu=gfx90a:xnack+ -munsafe-fp-atomics --clang=21")
final class MacrosCommand extends AnsweringCommand {
    @Option(names = "--clang", paramLabel = "N", description = "The release of clang: 19 to 23 (the default).")
    int release = ClangRelease.LATEST.number();

    @Unmatched
    List<String> flags = new ArrayList<>();

    @Override
    Status run() {
        TargetMacros asked;
        try {
            asked = TargetMacros.forFlags(flags).withRelease(ClangRelease.of(release));
        } catch (TargetException e) {
            return fail(new Failure(String.valueOf(e.getMessage()), Status.UNUSABLE));
        }
        Map<String, String> macros = asked.definitions();
        if (json) {
            var answer = new Answer();
            macros.forEach(answer::with);
            print(answer);
        } else {
            macros.forEach((name, value) -> terminal().println("#define " + name + " " + value));
        }
        return Status.OK;
    }
}
