package dev.targetry.codegen.program;

import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.program.DraftSymbol.State;
import dev.targetry.elf.Elf;
import dev.targetry.objectwriter.ElfTarget;
import dev.targetry.objectwriter.ObjectFile;
import dev.targetry.objectwriter.Relocation;
import dev.targetry.objectwriter.Section;
import dev.targetry.objectwriter.SectionGroup;
import dev.targetry.objectwriter.Symbol;
import dev.targetry.objectwriter.Symbol.Binding;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns the drafts of a program that is laid out into the object writer's values. */
final class ObjectAssembly {
    private static final int OS_ABI_GNU = 3;

    private final List<DraftSection> sections;
    private final Symbols symbols;
    private final Evaluator evaluator;
    private final Diagnostics diagnostics;

    ObjectAssembly(List<DraftSection> sections, Symbols symbols) {
        this.sections = sections;
        this.symbols = symbols;
        this.evaluator = symbols.evaluator;
        this.diagnostics = symbols.diagnostics;
    }

    ObjectFile build(ElfTarget target, List<Fixups.Pending> relocations) {
        boolean isGnu = target.osAbi() == 0 && usesGnuExtension();
        ObjectFile.Builder object =
                ObjectFile.builder(isGnu ? target.toBuilder().osAbi(OS_ABI_GNU).build() : target);
        // A section can only be linked to one that came before it.
        for (DraftSection section : sections) {
            section.finished = finish(section);
            object.add(section.finished);
        }
        for (String name : symbols.fileNames) {
            object.add(Symbol.builder(name)
                    .binding(Binding.LOCAL)
                    .type(Symbol.Type.FILE)
                    .absolute(0)
                    .build());
        }
        for (DraftSymbol symbol : symbols.named) {
            if (belongsInTable(symbol)) {
                object.add(finish(symbol));
            }
        }
        for (Fixups.Pending each : relocations) {
            Symbol symbol = each.symbol() == null ? null : finish(each.symbol());
            object.add(new Relocation(finished(each.section()), each.offset(), each.type(), symbol, each.addend()));
        }
        addGroups(object);
        if (symbols.listsAddressSignificant) {
            object.addressSignificant(addressSignificant());
        }
        diagnostics.throwIfAny();
        return object.build();
    }

    private boolean usesGnuExtension() {
        for (DraftSection section : sections) {
            if (section.has(Elf.SHF_GNU_RETAIN)) {
                return true;
            }
        }
        return symbols.usesGnuExtension;
    }

    private Section finish(DraftSection draft) {
        Section.Builder section = Section.builder(draft.name, draft.kind.type(), draft.kind.flags())
                .alignment(draft.alignment)
                .entrySize(draft.kind.entrySize());
        if (draft.linkedTo != null) {
            section.linkedTo(finished(Objects.requireNonNull(draft.linkedTo.section())));
        }
        if (!draft.isVirtual()) {
            return section.contents(draft.contents()).build();
        }
        for (Subsection subsection : draft.subsections.values()) {
            subsection.endWrite(diagnostics);
        }
        return section.zeros(draft.size).build();
    }

    private static Section finished(DraftSection section) {
        return Objects.requireNonNull(section.finished);
    }

    private boolean belongsInTable(DraftSymbol symbol) {
        boolean isWanted = symbol.listed && !symbol.isTemporary() && !symbol.isSectionStart();
        if (symbol.variable == null) {
            return isWanted;
        }
        Value value = evaluator.valueOf(symbol);
        DraftSymbol plus = value.plus();
        String problem = value.failure();
        if (isWanted && value.minus() != null) {
            problem = "symbol '" + value.minus() + "' could not be evaluated in a subtraction expression";
        } else if (isWanted && plus != null && plus.state == State.COMMON) {
            problem = "common symbol '" + plus + "' cannot be used in an assignment";
        }
        if (problem != null) {
            diagnostics.error(symbol.variable.location, problem);
        }
        // An alias of an undefined symbol is only a way to spell that symbol.
        return isWanted && (value.isNumber() || value.anchor() != null);
    }

    private Symbol finish(DraftSymbol draft) {
        if (draft.finished == null) {
            draft.finished = draft.isSectionStart()
                    ? finished(Objects.requireNonNull(draft.section())).symbol()
                    : describe(draft).build();
        }
        return draft.finished;
    }

    private Symbol.Builder describe(DraftSymbol draft) {
        Variable variable = draft.variable;
        Value value = variable == null ? Value.UNKNOWN : evaluator.valueOf(draft);
        Symbol.Builder symbol = Symbol.builder(draft.name())
                .binding(draft.binding())
                .visibility(draft.visibility)
                .type(variable == null || variable.base == null ? draft.type : draft.strongerType(variable.base.type))
                .size(sizeOf(draft));
        if (draft.subsection != null) {
            return symbol.definedIn(finished(draft.subsection.section), draft.offset());
        } else if (draft.common != null) {
            return symbol.reserved(draft.common.sectionIndex(), draft.common.alignment());
        } else if (draft.isConstant() || value.isNumber()) {
            return symbol.absolute(draft.isConstant() ? draft.value : value.constant());
        }
        return symbol;
    }

    private long sizeOf(DraftSymbol symbol) {
        DraftSymbol.Size size = Evaluator.sizeOf(symbol);
        if (size == null) {
            return symbol.common == null ? 0 : symbol.common.size();
        }
        try {
            return evaluator.evaluate(size.value());
        } catch (AssemblyException e) {
            diagnostics.refuse(size.location(), e);
            return 0;
        }
    }

    private void addGroups(ObjectFile.Builder object) {
        Map<DraftSymbol, List<DraftSection>> bySignature = new LinkedHashMap<>();
        for (DraftSection section : sections) {
            if (section.group != null) {
                bySignature.putIfAbsent(section.group.signature(), new ArrayList<>());
                Objects.requireNonNull(bySignature.get(section.group.signature()))
                        .add(section);
            }
        }
        for (List<DraftSection> drafts : bySignature.values()) {
            DraftSection.Group group = Objects.requireNonNull(drafts.get(0).group);
            List<Section> members = new ArrayList<>();
            for (DraftSection draft : drafts) {
                members.add(finished(draft));
            }
            DraftSymbol signature = group.signature();
            if (!signature.listed && !signature.isDefined()) {
                signature.declaredBinding = Binding.LOCAL;
            }
            object.add(new SectionGroup(finish(signature), group.kind(), members));
        }
    }

    private List<Symbol> addressSignificant() {
        List<Symbol> significant = new ArrayList<>();
        for (DraftSymbol symbol : symbols.addressSignificant) {
            if (symbol.finished != null) {
                significant.add(symbol.finished);
            } else if (symbol.subsection != null) {
                significant.add(finish(symbol.subsection.section.start));
            }
        }
        return significant;
    }
}
