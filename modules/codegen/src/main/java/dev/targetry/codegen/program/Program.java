package dev.targetry.codegen.program;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.CodeBuilder;
import dev.targetry.codegen.Diagnostic;
import dev.targetry.codegen.Expression;
import dev.targetry.codegen.ExpressionFunction;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.Operand;
import dev.targetry.codegen.spi.AssemblerBackend;
import dev.targetry.codegen.spi.DataFixup;
import dev.targetry.codegen.spi.Directive;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.codegen.spi.FixupKind;
import dev.targetry.codegen.spi.Form;
import dev.targetry.codegen.spi.Fragment;
import dev.targetry.codegen.spi.InstructionEncoder;
import dev.targetry.codegen.spi.Location;
import dev.targetry.objectwriter.ByteSink;
import dev.targetry.objectwriter.ElfTarget;
import dev.targetry.objectwriter.ObjectFile;
import dev.targetry.objectwriter.ObjectFileException;
import dev.targetry.objectwriter.RelocationType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One program, from its first statement to its object. Assembly text and the builder both write to this. */
public final class Program implements Emitter {
    private final AssemblerBackend backend;
    private final Identifiers identifiers = new Identifiers();
    private final Evaluator evaluator = new Evaluator();
    private final Diagnostics diagnostics;
    private final Symbols symbols;
    private final Sections sections;
    private final Fixups fixups;
    private final Spacing spacing = new Spacing(this);
    private final Vocabulary vocabulary = new Vocabulary();

    private final Map<Class<?>, Object> extensions = new HashMap<>();
    private final List<Runnable> endActions = new ArrayList<>();

    private ElfTarget elfTarget;
    private @Nullable InstructionEncoder encoder;
    private boolean isFinished;

    /** Makes an empty program. Call {@link #open} next. */
    public Program(AssemblerBackend backend, ElfTarget elfTarget, @Nullable Consumer<Diagnostic> warnings) {
        this.backend = backend;
        this.elfTarget = elfTarget;
        diagnostics = new Diagnostics(warnings, new BuilderPlaces());
        symbols = new Symbols(evaluator, diagnostics);
        sections = new Sections(identifiers, symbols, backend.textAlignment());
        fixups = new Fixups(backend, evaluator, diagnostics);
    }

    /** Lets the backend define its directives and symbols, and gives its encoder. */
    public InstructionEncoder open() {
        encoder = backend.open(this);
        return encoder;
    }

    /** Lays the program out and makes its object. */
    public ObjectFile finish() {
        diagnostics.throwIfAny();
        try {
            for (int i = 0; i < endActions.size(); i++) {
                endActions.get(i).run();
            }
        } catch (IllegalArgumentException e) {
            diagnostics.refuse(location(), e);
        }
        diagnostics.throwIfAny();
        isFinished = true;
        symbols.settleWeakAliases();
        new Relaxation(sections.all, evaluator).run(diagnostics);
        diagnostics.throwIfAny();
        List<Fixups.Pending> relocations = fixups.settle(elfTarget.relocationFormat());
        try {
            return new ObjectAssembly(sections.all, symbols).build(elfTarget, relocations);
        } catch (ObjectFileException e) {
            diagnostics.refuse(location(), e);
            throw diagnostics.failure();
        }
    }

    /** The backend. */
    public AssemblerBackend backend() {
        return backend;
    }

    /** The interned names. */
    public Identifiers identifiers() {
        return identifiers;
    }

    /** The symbols. */
    public Symbols symbols() {
        return symbols;
    }

    /** The sections. */
    public Sections sections() {
        return sections;
    }

    /** The evaluator of expressions. */
    public Evaluator evaluator() {
        return evaluator;
    }

    /** The errors and warnings. */
    public Diagnostics diagnostics() {
        return diagnostics;
    }

    /** The ways to fill, align and move ahead. */
    public Spacing spacing() {
        return spacing;
    }

    /** The names that the backend and debug information add to the language. */
    public Vocabulary vocabulary() {
        return vocabulary;
    }

    /**
     * Runs an action once, just before the next instruction or datum, in place of any that is still waiting. A change
     * of section cancels it.
     */
    public void beforeNextByte(@Nullable Runnable action) {
        sections.beforeNextByte = action;
    }

    /** The distance from a label to the next byte, or -1 if a gap or a change of subsection lies between them. */
    public long bytesSince(DraftSymbol label) {
        Subsection here = current();
        return label.subsection == here && label.gapsBefore == here.gaps.size() ? here.position() - label.value : -1;
    }

    /** Where the next instruction or datum goes. */
    public ByteSink output() {
        Runnable action = sections.beforeNextByte;
        if (action != null) {
            sections.beforeNextByte = null;
            action.run();
        }
        Subsection subsection = current();
        if (subsection.isVirtual) {
            subsection.beginWrite(diagnostics);
        }
        return subsection.bytes;
    }

    /** Emits a LEB128 number, which may be a distance that layout settles. */
    public void leb128(Leb128 encoding, Expression value) {
        symbols.use(value);
        OptionalLong known = evaluate(value);
        if (known.isPresent()) {
            encoding.put(output(), known.getAsLong());
        } else {
            fragment(new Leb128.Deferred(encoding, value));
        }
    }

    /** Adds a relocation at an offset of the current section, or at a label. */
    public void relocation(Expression place, RelocationType type, Expression value) {
        symbols.use(place);
        symbols.use(value);
        fixups.addRelocation(sections.current(), place, type, value);
    }

    /** The description of the object, as it stands. */
    public ElfTarget elfTarget() {
        return elfTarget;
    }

    @Override
    public CodeBuilder section(String name) {
        sections.switchTo(sections.get(name), 0);
        return this;
    }

    @Override
    public CodeBuilder section(String name, int type, long flags) {
        DraftSection section = sections.get(name, new SectionKind(type, flags, 0), null, null, -1);
        Sections.checkUnchanged(section, new SectionKind(type, flags, section.kind.entrySize()));
        sections.switchTo(section, 0);
        return this;
    }

    @Override
    public CodeBuilder pushSection() {
        sections.push();
        return this;
    }

    @Override
    public CodeBuilder popSection() {
        sections.pop();
        return this;
    }

    @Override
    public DraftSymbol newLabel() {
        return symbols.temporary();
    }

    @Override
    public DraftSymbol label(String name) {
        return symbols.get(identifiers.intern(name));
    }

    @Override
    public DraftSymbol here() {
        DraftSymbol label = newLabel();
        bind(label);
        return label;
    }

    @Override
    public CodeBuilder bind(Label label) {
        symbols.bind(symbols.own(label), current());
        return this;
    }

    @Override
    public CodeBuilder assign(Label label, Expression value) {
        symbols.set(symbols.own(label), value);
        return this;
    }

    @Override
    public CodeBuilder instruction(String mnemonic, List<? extends Operand> operands) {
        Objects.requireNonNull(encoder).encode(mnemonic, List.copyOf(operands));
        return this;
    }

    @Override
    public CodeBuilder bytes(byte[] bytes) {
        output().put(bytes);
        return this;
    }

    @Override
    public CodeBuilder value(Expression value, int size) {
        DataFixup kind = DataFixup.ofSize(size);
        if (value instanceof Expression.Constant constant) {
            emit(kind.encode(constant.value()), size);
        } else {
            fixup(0, kind, value);
            emit(0, size);
        }
        return this;
    }

    @Override
    public CodeBuilder zeros(long count) {
        spacing.repeat(Expression.of(count), Padding.ZEROS);
        return this;
    }

    @Override
    public CodeBuilder align(long bytes) {
        spacing.align(bytes, Long.MAX_VALUE, null);
        return this;
    }

    @Override
    public <T> T extension(Class<T> type) {
        Object extension = extensions.get(type);
        if (extension == null) {
            throw new AssemblyException("this target's backend has no " + type.getName());
        }
        return type.cast(extension);
    }

    @Override
    public void emit(long bits, int size) {
        if (size == Integer.BYTES) {
            output().put32((int) bits);
        } else {
            output().put(bits, size);
        }
    }

    @Override
    public void fixup(int offset, FixupKind kind, Expression value) {
        fixup(offset, kind, value, location());
    }

    @Override
    public void fixup(int offset, FixupKind kind, Expression value, Location location) {
        symbols.use(value);
        fixups.add(current(), offset, kind, value, location);
    }

    @Override
    public void relaxable(Expression target, Form shortForm, Form longForm) {
        symbols.use(target);
        output();
        Field field = fixups.add(current(), shortForm.fixupOffset(), shortForm.kind(), target, location());
        current().add(new Gap.Relaxable(field, shortForm, longForm, backend));
    }

    @Override
    public void fragment(Fragment fragment) {
        current().requireBytes();
        current().add(new Gap.Computed(fragment, location()));
    }

    @Override
    public OptionalLong evaluate(Expression expression) {
        Value value = evaluator.reduce(expression);
        return value.isNumber() ? OptionalLong.of(value.constant()) : OptionalLong.empty();
    }

    @Override
    public void predefine(Label label, long value) {
        symbols.predefine(symbols.own(label), value);
    }

    @Override
    public void predefineConstant(Label label, long value) {
        DraftSymbol symbol = symbols.own(label);
        symbol.redefinable |= symbol.isConstant();
        symbols.predefine(symbol, value).redefinable = false;
    }

    @Override
    public void common(Label label, long size, long alignment, int sectionIndex) {
        Spacing.checkAlignment(alignment);
        symbols.declareCommon(symbols.own(label), new DraftSymbol.Common(size, alignment, sectionIndex));
    }

    @Override
    public void defineDirective(String name, Directive directive) {
        vocabulary.directives.put(name, directive);
    }

    @Override
    public void aliasDirective(String name, String commonName) {
        vocabulary.aliases.put(name, commonName);
    }

    @Override
    public void defineFunction(String name, ExpressionFunction function) {
        vocabulary.functions.put(name, function);
    }

    @Override
    public <T> void defineExtension(Class<T> type, T extension) {
        extensions.put(type, extension);
    }

    @Override
    public void atEnd(Runnable action) {
        endActions.add(action);
    }

    @Override
    public void elfTarget(ElfTarget target) {
        elfTarget = target;
    }

    @Override
    public Location location() {
        return diagnostics.location();
    }

    @Override
    public void report(Diagnostic diagnostic) {
        diagnostics.report(diagnostic);
    }

    Subsection current() {
        if (isFinished) {
            throw new IllegalStateException("the program is finished; use its builder only inside the callback");
        }
        return sections.current;
    }

    /** Names places by their section and position, for a program that has no text. */
    private final class BuilderPlaces implements Supplier<Location> {
        @Override
        public Location get() {
            return new BuilderPlace(sections.current.section.name, sections.current.position());
        }
    }
}
