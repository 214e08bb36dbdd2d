package consumer;

import dev.targetry.codegen.Assembler;
import dev.targetry.registry.Subtarget;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.triple.Triple;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public final class Main {
    private static final String KERNEL = """
            .globl idle
            .p2align 8
            idle: s_endpgm
            .rodata
            .p2align 6
            .amdhsa_kernel idle
              .amdhsa_next_free_vgpr 1
              .amdhsa_next_free_sgpr 1
            .end_amdhsa_kernel
            """;

    public static void main(String[] arguments) throws IOException {
        Subtarget gpu = TargetRegistry.load()
                .lookupTarget(Triple.parse("amdgcn-amd-amdhsa"))
                .orElseThrow()
                .configure("gfx906");
        Files.write(Path.of(arguments[0]), Assembler.of(gpu).assemble(KERNEL).toSharedObject());
    }
}
