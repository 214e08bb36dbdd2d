package dev.targetry.amdgpu.codegen.directive;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Diagnostic;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.codegen.spi.Location;
import dev.targetry.codegen.spi.Name;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;
import java.util.function.Consumer;

/** Reads the body of a directive that holds named settings up to an end word. */
final class Blocks {
    private Blocks() {}

    /**
     * Gives each setting's name to {@code setting}, which reads its operands. A faulty setting is reported and the rest
     * are still read, so that one mistake makes one error.
     *
     * @return whether all settings were sound
     */
    static boolean read(Tokens in, Emitter out, String end, Consumer<Name> setting) {
        Location opening = in.location(in.start());
        boolean sound = true;
        while (in.kind() != TokenKind.END || in.nextStatement()) {
            int mark = in.mark();
            try {
                Name name = in.readName();
                if (name.text().equals(end)) {
                    return sound;
                }
                setting.accept(name);
            } catch (AssemblyException e) {
                sound = false;
                for (Diagnostic problem : e.diagnostics()) {
                    out.report(
                            problem.position().isPresent()
                                    ? problem
                                    : in.location(mark).diagnostic(problem.severity(), problem.message()));
                }
                while (in.kind() != TokenKind.END) {
                    in.next();
                }
            }
        }
        throw opening.error("the block has no " + end);
    }
}
