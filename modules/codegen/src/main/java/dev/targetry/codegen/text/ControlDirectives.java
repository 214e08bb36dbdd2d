package dev.targetry.codegen.text;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Diagnostic.Severity;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.spi.TokenKind;

/** The directives that bring in files, end the input, or speak to the user. */
final class ControlDirectives {
    private final Cursor in;
    private final Program program;
    private final SourceFiles files;
    private final Conditionals conditionals;

    ControlDirectives(Cursor in, Program program, SourceFiles files, Conditionals conditionals) {
        this.in = in;
        this.program = program;
        this.files = files;
        this.conditionals = conditionals;
    }

    void run(Builtin directive) {
        switch (directive) {
            case INCLUDE -> include();
            case INCBIN -> includeBinary();
            case END -> {
                in.input.close();
                conditionals.unwindTo(0);
            }
            case ERROR -> say(Severity.ERROR, ".error directive invoked in source file");
            case WARNING -> say(Severity.WARNING, ".warning directive invoked in source file");
            case PRINT -> say(Severity.NOTE, "");
            case ABORT -> {
                String reason = in.readTextBefore(TokenKind.END);
                throw program.diagnostics()
                        .stop(
                                program.location(),
                                "assembly stopped by .abort" + (reason.isEmpty() ? "" : " " + reason));
            }
            default -> throw directive.misrouted();
        }
    }

    private void include() {
        SourceFiles.File file = readFile();
        in.expectEnd();
        in.input.enter(Source.file(file.name(), file.content(), in.location(in.start())), null, conditionals.depth());
    }

    private void includeBinary() {
        byte[] content = readFile().content();
        long skip = in.accept(TokenKind.COMMA) && in.kind() != TokenKind.COMMA ? in.readAbsolute() : 0;
        long count = in.accept(TokenKind.COMMA) ? in.readAbsolute() : Long.MAX_VALUE;
        if (skip < 0 || skip > content.length || count < 0) {
            throw new AssemblyException(
                    "the skip must be 0 to " + content.length + ", the file's size, and the count not negative");
        }
        program.output().put(content, (int) skip, (int) Math.min(count, content.length - skip));
    }

    private SourceFiles.File readFile() {
        int mark = in.mark();
        String name = in.readString();
        try {
            return files.find(name);
        } catch (AssemblyException e) {
            throw in.error(mark, e.diagnostics().get(0).message());
        }
    }

    /** The message is taken as written, since one that comes from a macro may well hold a stray backslash. */
    private void say(Severity severity, String fallback) {
        String message = fallback;
        if (!in.isAtEnd()) {
            String quoted = in.text();
            in.expect(TokenKind.STRING);
            message = quoted.substring(1, quoted.length() - 1);
        }
        program.report(program.location().diagnostic(severity, message));
    }
}
