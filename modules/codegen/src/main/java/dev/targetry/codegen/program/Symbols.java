package dev.targetry.codegen.program;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.program.DraftSymbol.State;
import dev.targetry.elf.Elf;
import dev.targetry.objectwriter.Symbol;
import dev.targetry.objectwriter.Symbol.Binding;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The symbols of a program, and the rules for defining them. */
public final class Symbols {
    /** How deep operators on labels may be nested. Evaluation recurses this far. */
    public static final int MAX_EXPRESSION_DEPTH = 1000;

    final Evaluator evaluator;
    final Diagnostics diagnostics;

    /** Every symbol that has a name, in order of first mention. */
    final List<DraftSymbol> named = new ArrayList<>();

    final List<String> fileNames = new ArrayList<>();
    final List<DraftSymbol> addressSignificant = new ArrayList<>();
    boolean listsAddressSignificant;
    boolean usesGnuExtension;

    private final List<DraftSymbol> weakAliases = new ArrayList<>();

    Symbols(Evaluator evaluator, Diagnostics diagnostics) {
        this.evaluator = evaluator;
        this.diagnostics = diagnostics;
    }

    /** The symbol that a name stands for at present. */
    public DraftSymbol get(Identifier name) {
        DraftSymbol symbol = name.symbol;
        return symbol != null ? symbol : create(name);
    }

    /** Like {@link #get}, for an expression to keep: setting the name again will not change that expression. */
    public DraftSymbol reference(Identifier name) {
        DraftSymbol symbol = get(name);
        symbol.referenced = true;
        return symbol;
    }

    /** A new symbol without a name. */
    public DraftSymbol temporary() {
        return new DraftSymbol(this, null);
    }

    /** Sets a symbol to a number, as {@code .set} does. */
    public void set(DraftSymbol symbol, long value) {
        predefine(symbol, value).listed = true;
    }

    /** Sets a symbol to an expression, as {@code .set} does. */
    public void set(DraftSymbol symbol, Expression value) {
        if (value instanceof Expression.Constant constant) {
            set(symbol, constant.value());
            return;
        }
        List<DraftSymbol> dependencies = new ArrayList<>(2);
        visit(value, dependencies, 0);
        makeVariable(symbol, value, dependencies);
    }

    /** Sets a symbol for good, as {@code .equiv} does. */
    public void setOnce(DraftSymbol symbol, Expression value) {
        if (symbol.isDefined()) {
            throw redefinition(symbol);
        }
        set(symbol, value);
        symbol.redefinable = false;
    }

    /** Makes an alias whose use, unlike a direct one, leaves an undefined target weak. */
    public void setWeakAlias(DraftSymbol alias, DraftSymbol target) {
        if (alias.isDefined()) {
            throw redefinition(alias);
        }
        target.referenced = true;
        makeVariable(alias, target, List.of(target));
        alias.redefinable = false;
        weakAliases.add(alias);
    }

    /** Adds the name of a source file to the symbol table. */
    public void addFileName(String name) {
        fileNames.add(name);
    }

    /** Notes that a symbol has a type or a binding that means something only under the GNU ABI. */
    public void useGnuExtension() {
        usesGnuExtension = true;
    }

    /** Has the object say which addresses are significant. */
    public void listAddressSignificant() {
        listsAddressSignificant = true;
    }

    /** Notes that a program compares this symbol's address. */
    public void markAddressSignificant(DraftSymbol symbol) {
        addressSignificant.add(symbol);
    }

    /** Notes that the program keeps an expression, which puts its symbols in the symbol table. */
    public void use(Expression expression) {
        visit(expression, null, 0);
    }

    DraftSymbol predefine(DraftSymbol symbol, long value) {
        DraftSymbol target = vacate(symbol);
        target.state = State.CONSTANT;
        target.value = value;
        target.redefinable = true;
        return target;
    }

    void bind(DraftSymbol symbol, Subsection subsection) {
        if (symbol.isDefined() && !symbol.redefinable) {
            throw new AssemblyException(
                    symbol.name == null ? "the label is bound twice" : "symbol '" + symbol + "' is already defined");
        }
        DraftSymbol target = vacate(symbol);
        target.state = State.LABEL;
        target.redefinable = false;
        target.listed = true;
        target.place(subsection, subsection.position(), subsection.gaps.size());
        if (subsection.section.has(Elf.SHF_TLS)) {
            target.type = Symbol.Type.TLS;
        }
    }

    void declareCommon(DraftSymbol symbol, DraftSymbol.Common block) {
        if (block.equals(symbol.common)) {
            return;
        }
        if (symbol.isDefined()) {
            throw redefinition(symbol);
        }
        symbol.state = State.COMMON;
        symbol.common = block;
        symbol.type = Symbol.Type.OBJECT;
        symbol.listed |= block.sectionIndex() == Elf.SHN_COMMON;
    }

    /** Makes the targets of weak aliases weak, where nothing else mentions them. */
    void settleWeakAliases() {
        for (DraftSymbol alias : weakAliases) {
            alias.listed = false;
            if (alias.referenced && alias.variable != null) {
                DraftSymbol target = alias.variable.dependencies.get(0);
                if (!target.listed) {
                    target.binding(Binding.WEAK);
                }
            }
        }
    }

    /** The symbol behind a label or an expression that a caller hands in. */
    DraftSymbol own(Expression label) {
        if (label instanceof DraftSymbol symbol && symbol.owner == this) {
            return symbol;
        }
        throw foreign(label);
    }

    static AssemblyException foreign(Expression expression) {
        return new AssemblyException("'" + expression + "' is not a label of this program; use its builder's labels");
    }

    private DraftSymbol create(Identifier name) {
        DraftSymbol symbol = new DraftSymbol(this, name);
        name.symbol = symbol;
        named.add(symbol);
        return symbol;
    }

    private void makeVariable(DraftSymbol symbol, Expression value, List<DraftSymbol> dependencies) {
        DraftSymbol target = vacate(symbol);
        target.state = State.VARIABLE;
        target.variable = new Variable(value, dependencies, diagnostics.location());
        target.redefinable = true;
        target.listed = true;
    }

    /** The symbol to put a new definition in: this one, unless an expression still needs its old value. */
    private DraftSymbol vacate(DraftSymbol symbol) {
        DraftSymbol current = symbol.name == null ? symbol : get(symbol.name);
        if (!current.isDefined()) {
            return current;
        }
        if (!current.redefinable || current.name == null) {
            throw redefinition(current);
        }
        if (current.referenced) {
            return succeed(current, current.name);
        }
        current.variable = null;
        current.subsection = null;
        return current;
    }

    private DraftSymbol succeed(DraftSymbol old, Identifier name) {
        DraftSymbol successor = create(name);
        successor.declaredBinding = old.declaredBinding;
        successor.visibility = old.visibility;
        successor.type = old.type;
        successor.size = old.size;
        successor.listed = old.listed;
        old.declaredBinding = null;
        return successor;
    }

    private static AssemblyException redefinition(DraftSymbol symbol) {
        return new AssemblyException("redefinition of '" + symbol + "'");
    }

    private void visit(Expression expression, @Nullable List<DraftSymbol> found, int depth) {
        if (depth > MAX_EXPRESSION_DEPTH) {
            throw tooDeep();
        } else if (expression instanceof Expression.Binary binary) {
            visit(binary.left(), found, depth + 1);
            visit(binary.right(), found, depth + 1);
        } else if (expression instanceof Expression.Specified specified) {
            visit(specified.operand(), found, depth + 1);
        } else if (expression instanceof Expression.Call call) {
            for (Expression argument : call.arguments()) {
                visit(argument, found, depth + 1);
            }
        } else if (!(expression instanceof Expression.Constant)) {
            DraftSymbol symbol = own(expression);
            symbol.referenced = true;
            symbol.listed |= !symbol.isConstant();
            if (found != null) {
                found.add(symbol);
            }
        }
    }

    /** The error for an expression that is nested deeper than {@link #MAX_EXPRESSION_DEPTH}. */
    public static AssemblyException tooDeep() {
        return new AssemblyException(
                "the expression is nested more than " + MAX_EXPRESSION_DEPTH + " deep; name its parts with .set");
    }
}
