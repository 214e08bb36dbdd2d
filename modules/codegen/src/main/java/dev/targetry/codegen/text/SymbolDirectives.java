package dev.targetry.codegen.text;

import dev.targetry.codegen.Expression;
import dev.targetry.codegen.program.DraftSymbol;
import dev.targetry.codegen.program.Identifier;
import dev.targetry.codegen.program.Padding;
import dev.targetry.codegen.program.Program;
import dev.targetry.codegen.program.Symbols;
import dev.targetry.codegen.spi.TokenKind;
import dev.targetry.elf.Elf;
import dev.targetry.objectwriter.Symbol;
import dev.targetry.objectwriter.Symbol.Binding;
import dev.targetry.objectwriter.Symbol.Visibility;

/** The directives that define symbols and give them properties. */
final class SymbolDirectives {
    private final Cursor in;
    private final Program program;
    private final Symbols symbols;
    private final Identifier dot;

    SymbolDirectives(Cursor in, Program program) {
        this.in = in;
        this.program = program;
        this.symbols = program.symbols();
        this.dot = program.identifiers().intern(".");
    }

    void run(Builtin directive) {
        switch (directive) {
            case SET -> assign(readNameAndComma());
            case EQUIV -> symbols.setOnce(symbols.get(readNameAndComma()), in.readExpression());
            case GLOBL, WEAK, LOCAL, HIDDEN, PROTECTED, INTERNAL -> markEach(directive);
            case EXTERN -> in.skipToEnd(); // Every undefined symbol is external anyway.
            case TYPE -> type();
            case SIZE -> symbols.get(readNameAndComma()).size(in.readExpression());
            case COMM, LCOMM -> common(directive);
            case WEAKREF -> symbols.setWeakAlias(symbols.get(readNameAndComma()), in.readSymbol());
            case ADDRSIG -> symbols.listAddressSignificant();
            case ADDRSIG_SYM -> symbols.markAddressSignificant(in.readSymbol());
            default -> throw directive.misrouted();
        }
    }

    /** Reads the value of {@code .set name, value} or {@code name = value}. */
    void assign(Identifier name) {
        long value = in.expressions.parse();
        Expression symbolic = in.expressions.symbolic();
        in.expectEnd();
        if (name.index() == dot.index()) {
            program.spacing().advanceTo(in.expressions.toExpression(value), Padding.ZEROS);
        } else if (symbolic == null) {
            symbols.set(symbols.get(name), value);
        } else if (symbolic instanceof Expression.Specified) {
            throw in.error(
                    in.start(),
                    "relocation specifier not permitted in symbol equating; put it where the symbol is used");
        } else {
            symbols.set(symbols.get(name), symbolic);
        }
    }

    private Identifier readNameAndComma() {
        Identifier name = in.readSymbolName();
        in.expect(TokenKind.COMMA);
        return name;
    }

    private void markEach(Builtin directive) {
        if (in.isAtEnd()) {
            return;
        }
        do {
            int mark = in.mark();
            DraftSymbol symbol = in.readSymbol();
            switch (directive) {
                case GLOBL -> bind(symbol, Binding.GLOBAL, mark);
                case WEAK -> bind(symbol, Binding.WEAK, mark);
                case LOCAL -> bind(symbol, Binding.LOCAL, mark);
                case HIDDEN -> symbol.visibility(Visibility.HIDDEN);
                case PROTECTED -> symbol.visibility(Visibility.PROTECTED);
                default -> symbol.visibility(Visibility.INTERNAL);
            }
        } while (in.accept(TokenKind.COMMA));
    }

    private void bind(DraftSymbol symbol, Binding binding, int mark) {
        if (binding == Binding.GLOBAL && symbol.isTemporary()) {
            throw in.error(mark, "non-local symbol required; names that start with .L stay in their file");
        }
        Binding before = symbol.declaredBinding();
        if (before != null && before != binding) {
            String message = symbol + " changed binding from " + before + " to " + binding;
            if (binding != Binding.WEAK) {
                throw in.error(mark, message);
            }
            program.diagnostics().warning(in.location(mark), message);
        }
        symbol.binding(binding);
    }

    private void type() {
        DraftSymbol symbol = in.readSymbol();
        in.accept(TokenKind.COMMA);
        if (in.kind() == TokenKind.AT || in.kind() == TokenKind.PERCENT || in.kind() == TokenKind.HASH) {
            in.next();
        }
        int mark = in.mark();
        Symbol.Type type = switch (in.readSymbolName().text()) {
            case "function", "STT_FUNC" -> Symbol.Type.FUNCTION;
            case "object", "STT_OBJECT", "common", "STT_COMMON" -> Symbol.Type.OBJECT;
            case "tls_object", "STT_TLS" -> Symbol.Type.TLS;
            case "notype", "STT_NOTYPE" -> Symbol.Type.NONE;
            case "gnu_indirect_function", "STT_GNU_IFUNC" -> {
                symbols.useGnuExtension();
                yield Symbol.Type.OS_SPECIFIC;
            }
            case "gnu_unique_object" -> {
                symbols.useGnuExtension();
                symbol.binding(Binding.UNIQUE);
                yield Symbol.Type.OBJECT;
            }
            default -> throw in.error(mark, "unsupported symbol type; the usual ones are @function and @object");
        };
        symbol.type(symbol.strongerType(type));
    }

    private void common(Builtin directive) {
        DraftSymbol symbol = symbols.get(readNameAndComma());
        int mark = in.mark();
        long size = in.readAbsolute();
        if (size < 0) {
            throw in.error(mark, "size must be non-negative");
        }
        long alignment = 1;
        if (directive == Builtin.LCOMM) {
            symbol.binding(Binding.LOCAL);
            if (in.kind() == TokenKind.COMMA) {
                throw in.error("alignment not supported by .lcomm; use .local and .comm");
            }
        } else if (in.accept(TokenKind.COMMA)) {
            alignment = PaddingDirectives.readAlignment(
                    in, program.backend().syntax().commonAlignOperand());
        }
        if (symbol.declaredBinding() == Binding.LOCAL) {
            allocate(symbol, size, alignment);
        } else {
            program.common(symbol, size, alignment, Elf.SHN_COMMON);
        }
    }

    private void allocate(DraftSymbol symbol, long size, long alignment) {
        program.pushSection();
        try {
            program.section(".bss").align(alignment).bind(symbol).zeros(size);
        } finally {
            program.popSection();
        }
        symbol.type(Symbol.Type.OBJECT).size(Expression.of(size));
    }
}
