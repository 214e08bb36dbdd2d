package dev.targetry.codegen.text;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.program.Identifier;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.spi.InstructionEncoder;
import dev.targetry.codegen.spi.Location;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.triple.text.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;

/** Reads statements one after another and hands each to whatever its first word names. */
public final class Parser {
    private final Program program;
    private final InstructionEncoder encoder;
    private final Input input;
    private final Cursor in;
    private final Keyword.Table keywords;
    private final LocalLabels localLabels;
    private final Conditionals conditionals;
    private final Macros macros;
    private final ControlDirectives control;
    private final DataDirectives data;
    private final PaddingDirectives padding;
    private final SectionDirectives sections;
    private final SymbolDirectives symbols;

    /** Prepares to read a text into a program that its backend has opened. */
    public Parser(
            Program program, InstructionEncoder encoder, String name, byte[] text, List<Path> includeDirectories) {
        this.program = program;
        this.encoder = encoder;
        input = new Input(Source.file(name, text, null), program.diagnostics());
        localLabels = new LocalLabels(program);
        in = new Cursor(program, input, localLabels);
        keywords = new Keyword.Table(program);
        conditionals = new Conditionals(in);
        macros = new Macros(in, keywords, conditionals);
        control = new ControlDirectives(in, program, new SourceFiles(includeDirectories), conditionals);
        data = new DataDirectives(in, program);
        padding = new PaddingDirectives(in, program);
        sections = new SectionDirectives(in, program);
        symbols = new SymbolDirectives(in, program);
        program.diagnostics().follow(new StatementPlaces(in));
    }

    private record StatementPlaces(Cursor in) implements Supplier<Location> {
        @Override
        public Location get() {
            return in.location(in.start());
        }
    }

    /** Reads the whole text. A faulty statement is noted in the program's diagnostics, and the rest go on. */
    public void run() {
        while (input.hasStatement()) {
            try {
                statement();
            } catch (IllegalArgumentException e) {
                program.diagnostics().refuse(program.location(), e);
            }
        }
        conditionals.reportUnclosed(program.diagnostics());
        localLabels.reportUnbound();
    }

    private void statement() {
        if (conditionals.isSkipping() && skipsStatement()) {
            return;
        }
        in.scan();
        while (in.kind(1) == TokenKind.COLON) {
            label();
        }
        if (in.isAtEnd()) {
            return;
        } else if (in.kind(1) == TokenKind.EQUAL) {
            Identifier name = in.readSymbolName();
            in.next();
            symbols.assign(name);
        } else {
            command();
        }
        in.expectEnd();
    }

    private boolean skipsStatement() {
        Identifier directive = in.peekDirective();
        if (directive != null && keywords.get(directive).isConditional()) {
            return false;
        }
        in.skipStatement();
        return true;
    }

    private void label() {
        if (in.kind() == TokenKind.INTEGER) {
            localLabels.bind(in.integer());
            in.next();
        } else if (in.isAtDot()) {
            throw in.error(in.start(), "invalid use of pseudo-symbol '.' as a label");
        } else {
            program.bind(in.readSymbol());
        }
        in.next();
        in.startHere();
    }

    private void command() {
        if (in.kind() != TokenKind.IDENTIFIER) {
            throw in.error("unexpected token at start of statement");
        }
        Keyword keyword = keywords.get(in.readName());
        if (keyword.macro != null && !keyword.isConditional()) {
            macros.call(keyword.macro);
        } else if (keyword.mnemonic != null) {
            encoder.parse(keyword.mnemonic, in);
        } else if (keyword.added != null) {
            keyword.added.parse(in);
        } else if (keyword.builtin != null) {
            run(keyword.builtin);
        } else {
            throw unknownDirective();
        }
    }

    private void run(Builtin directive) {
        switch (directive.family) {
            case CONDITIONAL -> conditionals.run(directive);
            case MACRO -> macros.run(directive);
            case CONTROL -> control.run(directive);
            case DATA -> data.run(directive);
            case PADDING -> padding.run(directive);
            case SECTION -> sections.run(directive);
            case SYMBOL -> symbols.run(directive);
        }
    }

    private AssemblyException unknownDirective() {
        in.reset(in.start());
        List<String> known = new ArrayList<>(Builtin.spellings());
        known.addAll(program.vocabulary().directives().keySet());
        return in.error(
                "unknown directive '" + in.name() + "'" + suggestion(in.name().text(), known));
    }

    /** The end of a message about an unknown name: the nearest known ones, if any is near. */
    static String suggestion(String typed, Collection<String> known) {
        List<String> nearest = Spelling.nearest(typed, known);
        return nearest.isEmpty() ? "" : "; did you mean " + String.join(" or ", nearest) + "?";
    }
}
