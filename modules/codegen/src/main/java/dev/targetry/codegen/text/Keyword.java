package dev.targetry.codegen.text;

import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.spi.Directive;
import dev.targetry.codegen.spi.Name;
import dev.targetry.codegen.spi.NameTable;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a name means as the first word of a statement. */
final class Keyword {
    /** The macro of this name, which hides any other meaning but that of a conditional. */
    @Nullable
    Macro macro;

    final @Nullable Directive added;
    final @Nullable Builtin builtin;

    /** The name in lower case, unless it starts with a dot and so cannot be an instruction. */
    final @Nullable Name mnemonic;

    private Keyword(Program program, String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        boolean isDirective = name.startsWith(".");
        added = isDirective ? program.vocabulary().directives().get(lowerCase) : null;
        builtin = isDirective ? Builtin.find(program.vocabulary().commonName(lowerCase)) : null;
        mnemonic = isDirective ? null : program.identifiers().intern(lowerCase);
    }

    boolean isConditional() {
        return builtin != null && builtin.family == Builtin.Family.CONDITIONAL;
    }

    /** The keywords of one program, each worked out when it first appears. */
    static final class Table implements Function<String, @Nullable Keyword> {
        private final Program program;
        private final NameTable<Keyword> known = new NameTable<>(this);

        Table(Program program) {
            this.program = program;
        }

        Keyword get(Name name) {
            return Objects.requireNonNull(known.get(name));
        }

        @Override
        public Keyword apply(String name) {
            return new Keyword(program, name);
        }
    }
}
