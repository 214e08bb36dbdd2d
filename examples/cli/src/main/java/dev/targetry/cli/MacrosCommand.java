package dev.targetry.cli;

import dev.targetry.amdgpu.ClangRelease;
import dev.targetry.amdgpu.TargetMacros;
import dev.targetry.registry.TargetException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

final class MacrosCommand extends AnsweringCommand {
    private final Supplier<Integer> release = options.value(
            "--clang", "N", ClangRelease.LATEST.number(), "The release of clang: 19 to 23 (the default).");

    private final Supplier<List<String>> flags = options.rest();

    MacrosCommand() {
        super(
                "Prints the target macros that clang predefines.%n"
                        + "It takes clang's flags, and the last of two opposite ones wins: --target=, -mcpu=, --offload-arch=, -x,"
                        + " -m[no-]wavefrontsize64, -m[no-]cumode, -m[no-]unsafe-fp-atomics, -m[no-]xnack, -m[no-]sramecc.",
                "  targetry macros -mcpu=gfx90a:xnack+ -munsafe-fp-atomics --clang=21");
        options.spec.usageMessage().customSynopsis("targetry macros [OPTIONS] [CLANG FLAGS]");
    }

    @Override
    Status run() {
        TargetMacros asked;
        try {
            asked = TargetMacros.forFlags(flags.get()).withRelease(ClangRelease.of(release.get()));
        } catch (TargetException e) {
            return fail(new Failure(String.valueOf(e.getMessage()), Status.UNUSABLE));
        }
        Map<String, String> macros = asked.definitions();
        if (isJson()) {
            var answer = new Answer();
            macros.forEach(answer::with);
            print(answer);
        } else {
            macros.forEach((name, value) -> terminal().println("#define " + name + " " + value));
        }
        return Status.OK;
    }
}
