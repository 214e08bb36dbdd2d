package dev.targetry.codegen.text;

import dev.targetry.codegen.program.DraftSection;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.program.SectionKind;
import dev.targetry.codegen.program.Sections;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.objectwriter.ByteSink;

/** The directives that choose the section. */
final class SectionDirectives {
    private final Cursor in;
    private final Program program;
    private final Sections sections;
    private boolean hasIdent;

    SectionDirectives(Cursor in, Program program) {
        this.in = in;
        this.program = program;
        this.sections = program.sections();
    }

    void run(Builtin directive) {
        switch (directive) {
            case SECTION -> sections.switchTo(new SectionOperands(in, program, readName()).read(), 0);
            case PUSHSECTION -> push();
            case POPSECTION -> program.popSection();
            case PREVIOUS -> sections.switchToPrevious();
            case SUBSECTION -> sections.switchTo(sections.current(), readSubsection());
            case TEXT, DATA, BSS, RODATA, TDATA, TBSS ->
                sections.switchTo(sections.get(directive.spelling), readSubsection());
            case IDENT -> ident();
            default -> throw directive.misrouted();
        }
    }

    private void push() {
        String name = readName();
        boolean hasSubsection = in.kind() == TokenKind.COMMA && in.kind(1) != TokenKind.STRING;
        int subsection = hasSubsection && in.accept(TokenKind.COMMA) ? readSubsection() : 0;
        DraftSection section = new SectionOperands(in, program, name).read();
        program.pushSection();
        sections.switchTo(section, subsection);
    }

    /** A name that is not quoted is every token up to a comma or a blank, as in {@code .note.GNU-stack}. */
    private String readName() {
        if (in.kind() == TokenKind.STRING) {
            return in.readSymbolName().text();
        }
        int start = in.startOffset();
        int first = in.mark();
        while (!in.isAtEnd()
                && in.kind() != TokenKind.COMMA
                && in.kind() != TokenKind.INVALID
                && (in.mark() == first || in.isAdjacent())) {
            in.next();
        }
        if (in.mark() == first) {
            throw in.error("expected the name of a section");
        }
        return program.identifiers().intern(in.bytes(), start, in.consumedEnd()).text();
    }

    private int readSubsection() {
        int mark = in.mark();
        long number = in.isAtEnd() ? 0 : in.readAbsolute();
        if (number < 0 || number > Integer.MAX_VALUE) {
            throw in.error(mark, "subsection number " + number + " is not within [0,2147483647]");
        }
        return (int) number;
    }

    private void ident() {
        ByteSink text = new ByteSink().fill(hasIdent ? 0 : 1, 0);
        in.readString(text);
        hasIdent = true;
        program.pushSection();
        sections.switchTo(sections.get(".comment", SectionKind.STRINGS, null, null, -1), 0);
        program.bytes(text.put8(0).toByteArray()).popSection();
    }
}
