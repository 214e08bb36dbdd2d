package dev.targetry.codegen.dwarf;

import dev.targetry.codegen.DwarfOptions;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.spi.Directive;
import dev.targetry.codegen.spi.DwarfTarget;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.codegen.spi.Tokens;
import org.jspecify.annotations.Nullable;

/** The debug information of one program. */
public final class Dwarf implements Runnable {
    private final Program program;
    private final DwarfOptions options;
    private @Nullable FrameDirectives frames;
    private @Nullable LineDirectives lines;

    private Dwarf(Program program, DwarfOptions options) {
        this.program = program;
        this.options = options;
    }

    /** Adds the directives that the program's backend has not defined itself. */
    public static void install(Program program, DwarfOptions options) {
        Dwarf dwarf = new Dwarf(program, options);
        for (DebugDirective directive : DebugDirective.values()) {
            program.vocabulary().directives().putIfAbsent(directive.spelling, new Handler(dwarf, directive));
        }
        program.atEnd(dwarf);
    }

    /** A class rather than a lambda, to keep start-up short. */
    private record Handler(Dwarf dwarf, DebugDirective directive) implements Directive {
        @Override
        public void parse(Tokens in) {
            switch (directive) {
                case FILE -> dwarf.file(in);
                case LOC -> dwarf.lines(in).loc(in);
                case LOC_LABEL -> dwarf.lines(in).locLabel(in);
                default -> dwarf.frames(in).parse(directive, in);
            }
        }
    }

    /** Writes the sections. */
    @Override
    public void run() {
        program.beforeNextByte(null);
        if (lines != null) {
            lines.finish();
        }
        if (frames != null) {
            frames.finish(lines != null ? lines.version() : options.version());
        }
    }

    private void file(Tokens in) {
        if (in.kind() != TokenKind.STRING) {
            lines(in).file(in);
            return;
        }
        String name = in.readString();
        DwarfTarget target = program.backend().dwarf().orElse(null);
        if (target == null || target.hasFileSymbols()) {
            program.symbols().addFileName(name);
        }
    }

    private FrameDirectives frames(Tokens in) {
        if (frames == null) {
            frames = new FrameDirectives(output(in));
        }
        return frames;
    }

    private LineDirectives lines(Tokens in) {
        if (lines == null) {
            lines = new LineDirectives(output(in), options);
        }
        return lines;
    }

    private Output output(Tokens in) {
        DwarfTarget target = program.backend().dwarf().orElse(null);
        if (target == null) {
            throw in.error(in.start(), "this target's backend does not describe DWARF; leave out debug information");
        }
        return new Output(program, target);
    }
}
