package dev.targetry.codegen.text;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.program.Identifier;
import dev.targetry.codegen.spi.TokenKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Macros and loops: the directives that define them, and their expansion. */
final class Macros {
    private final Cursor in;
    private final Input input;
    private final Keyword.Table keywords;
    private final Conditionals conditionals;
    private final Arguments arguments;

    private Template.Style style = Template.Style.PLAIN;
    private long expansions;

    Macros(Cursor in, Keyword.Table keywords, Conditionals conditionals) {
        this.in = in;
        this.input = in.input;
        this.keywords = keywords;
        this.conditionals = conditionals;
        this.arguments = new Arguments(in);
    }

    void run(Builtin directive) {
        switch (directive) {
            case MACRO, REPT, IRP, IRPC -> open(directive);
            case EXITM -> exit();
            case PURGEM -> purge();
            case ALTMACRO -> style = Template.Style.ALTERNATE;
            case NOALTMACRO -> style = Template.Style.PLAIN;
            case ENDM -> throw in.error(in.start(), "unexpected '.endm' in file, no current macro definition");
            case ENDR -> throw in.error(in.start(), "unmatched '.endr' directive");
            default -> throw directive.misrouted();
        }
    }

    void call(Macro macro) {
        Place cause = in.location(in.start());
        byte[][] slots = macro.readArguments(in, arguments, style);
        Source text = macro.template(style).expand(slots, expansions++, macro.expansions++, cause, input);
        input.enter(text, null, conditionals.depth());
    }

    private void open(Builtin directive) {
        Place opening = in.location(in.start());
        if (directive == Builtin.MACRO) {
            define(opening);
        } else {
            loop(directive, opening);
        }
    }

    private void define(Place opening) {
        Identifier name;
        Macro.Signature signature;
        try {
            name = in.readName();
            signature = new Macro.Signature(in, arguments);
        } catch (AssemblyException e) {
            throw withoutBody(e, Builtin.MACRO, opening);
        }
        Place body = new Place(input.source, input.position);
        int end = skipBody(Builtin.MACRO, opening);
        Keyword keyword = keywords.get(name);
        if (keyword.macro != null) {
            throw opening.error("macro '" + name + "' is already defined; remove it first with .purgem");
        }
        keyword.macro = new Macro(name.text(), signature, body, end);
    }

    private void loop(Builtin directive, Place opening) {
        Map<String, Integer> parameter = Map.of();
        List<byte[]> values = List.of();
        long passes;
        try {
            if (directive == Builtin.REPT) {
                passes = readCount();
            } else {
                parameter = Map.of(in.readName().text(), 0);
                in.expect(TokenKind.COMMA);
                values = directive == Builtin.IRP ? readValues() : readCharacters();
                passes = values.size();
            }
            in.expectEnd();
        } catch (AssemblyException e) {
            throw withoutBody(e, directive, opening);
        }
        Place body = new Place(input.source, input.position);
        int end = skipBody(directive, opening);
        if (passes > 0 && end > body.offset()) {
            Template template = new Template(directive.spelling, body, end, parameter, style);
            Loop loop = new Loop(template, passes, values, expansions, opening, input);
            input.enter(loop.pass(0), loop, conditionals.depth());
        }
    }

    private record Loop(Template template, long passes, List<byte[]> values, long macroCount, Place cause, Input input)
            implements Expansion {
        @Override
        public Source pass(long index) {
            byte[][] slots = new byte[1 + Template.COUNTERS][];
            slots[0] = values.isEmpty() ? Macro.EMPTY : values.get((int) index);
            return template.expand(slots, macroCount, index, cause, input);
        }
    }

    private long readCount() {
        int mark = in.mark();
        long count = in.readAbsolute();
        if (count < 0) {
            throw in.error(mark, "the count of .rept is negative: " + count);
        }
        return count;
    }

    /** Empty values count, except at the end of the list. */
    private List<byte[]> readValues() {
        List<byte[]> values = new ArrayList<>();
        int given = 0;
        while (!in.isAtEnd()) {
            byte[] value = style == Template.Style.ALTERNATE ? arguments.readAlternate() : null;
            value = value != null ? value : arguments.read();
            values.add(value == null ? Macro.EMPTY : value);
            given = value == null ? given : values.size();
            in.accept(TokenKind.COMMA);
        }
        return values.subList(0, given);
    }

    private List<byte[]> readCharacters() {
        byte[] word = arguments.read();
        List<byte[]> characters = new ArrayList<>();
        for (byte character : word == null ? Macro.EMPTY : word) {
            characters.add(new byte[] {character});
        }
        return characters;
    }

    /** Drops the body of a faulty opening statement, which would only bring more errors. */
    private AssemblyException withoutBody(AssemblyException fault, Builtin directive, Place opening) {
        skipBody(directive, opening);
        return fault;
    }

    /** Moves the input past a body and its closing statement, and gives the offset at which the body ends. */
    private int skipBody(Builtin directive, Place opening) {
        Builtin closing = closingOf(directive);
        int depth = 1;
        for (; input.position < input.source.end; in.skipStatement()) {
            Identifier word = in.peekDirective();
            Builtin found = word == null ? null : keywords.get(word).builtin;
            if (closingOf(found) == closing) {
                depth++;
            } else if (found == closing && --depth == 0) {
                int end = input.position;
                in.scan();
                in.next();
                in.expectEnd();
                return end;
            }
        }
        throw opening.error("no matching '" + (directive == Builtin.MACRO ? ".endm" : ".endr") + "' in definition");
    }

    private static @Nullable Builtin closingOf(@Nullable Builtin directive) {
        if (directive == Builtin.MACRO) {
            return Builtin.ENDM;
        }
        return directive == Builtin.REPT || directive == Builtin.IRP || directive == Builtin.IRPC ? Builtin.ENDR : null;
    }

    private void exit() {
        in.expectEnd();
        int depth = input.exitExpansion();
        if (depth < 0) {
            throw in.error(in.start(), "unexpected '.exitm' in file, no current macro definition");
        }
        conditionals.unwindTo(depth);
    }

    private void purge() {
        Keyword keyword = keywords.get(in.name());
        if (keyword.macro == null) {
            throw in.error("macro '" + in.name() + "' is not defined");
        }
        keyword.macro = null;
        in.next();
    }
}
