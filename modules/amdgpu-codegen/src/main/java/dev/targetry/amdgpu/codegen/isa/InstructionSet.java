package dev.targetry.amdgpu.codegen.isa;

import dev.targetry.amdgpu.AmdgpuConfiguration;
import dev.targetry.amdgpu.Processor;
import dev.targetry.codegen.AssemblyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What one processor can encode in one mode. It decodes rows as they are asked for, and threads may share it. */
public final class InstructionSet {
    private static final Map<String, InstructionSet> KNOWN = new ConcurrentHashMap<>();

    final int generation;
    final int sgprCount;
    final int ttmpCount;
    final int firstTtmp;
    /** Whether a tuple may run on past v255. */
    final boolean hasHighVgprs;

    final boolean hasWideLiterals;
    /** Whether 16-bit image data is packed two to a register. */
    final boolean packsD16;
    /** Whether the halves of a dual instruction may read the same VGPR. */
    final boolean sharesDualSources;
    /** Whether the second of two paired moves reads through another port, which frees it from the bank rule. */
    final boolean freesDualMoves;

    private final String processor;
    private final List<String> modes;
    private final Table table;
    private final Map<String, Mnemonic> mnemonics = new ConcurrentHashMap<>();
    private final Map<String, List<String>> mnemonicsByLetter = new ConcurrentHashMap<>();
    private final Map<String, Layout> layouts = new ConcurrentHashMap<>();
    private final Map<String, Slot> slots = new ConcurrentHashMap<>();
    private final Map<String, Boolean> conditions = new ConcurrentHashMap<>();
    private final Map<String, Integer> constants = new ConcurrentHashMap<>();

    private InstructionSet(Processor gpu, List<String> modes) {
        this.processor = gpu.name();
        this.modes = modes;
        generation = gpu.isaVersion().major();
        table = Table.forGeneration(generation);
        sgprCount = constant("s_count");
        ttmpCount = constant("ttmp_count");
        firstTtmp = constant("ttmp0");
        hasWideLiterals = gpu.hasFeature("64-bit-literals");
        packsD16 = generation >= 8 && !gpu.hasFeature("unpacked-d16-vmem");
        hasHighVgprs = gpu.hasFeature("gfx1250-insts");
        sharesDualSources = generation >= 12;
        freesDualMoves = generation >= 12 || gpu.hasFeature("gfx11-7-insts");
    }

    /**
     * The instructions of a configured GPU.
     *
     * @throws AssemblyException if there are no tables for the processor or for its features
     */
    public static InstructionSet of(AmdgpuConfiguration configuration) {
        Processor gpu = configuration.processor();
        boolean halves = gpu.isaVersion().major() >= 11 && configuration.hasFeature("real-true16");
        List<String> modes =
                List.of(configuration.wavefrontSize() == 32 ? "wave32" : "wave64", halves ? "true16" : "fake16");
        String key = String.join(" ", gpu.name(), modes.get(0), modes.get(1));
        InstructionSet set = KNOWN.get(key);
        if (set == null) {
            set = new InstructionSet(gpu, modes);
            KNOWN.put(key, set);
        }
        for (String feature : configuration.changedFeatures()) {
            if (!set.table
                    .lines("+" + feature.replace("+", "").replaceFirst("^-", ""))
                    .isEmpty()) {
                throw new AssemblyException("the feature " + feature + " would change the instructions of " + gpu.name()
                        + ", which is not supported; choose a processor that has the instructions you need");
            }
        }
        return set;
    }

    /**
     * The number for a name such as {@code HW_REG_MODE} or {@code MSG_INTERRUPT}.
     *
     * @throws AssemblyException if the processor has no such name
     */
    public int constant(String name) {
        int value = find(name);
        if (value < 0) {
            throw new AssemblyException(name + " is not supported on " + processor
                    + Mismatch.suggestion(name, constantsStartingWith(name.substring(0, name.indexOf('_') + 1))));
        }
        return value;
    }

    /** The number for a name, or -1 if the processor has no such name. */
    int find(String name) {
        Integer known = constants.get(name);
        if (known != null) {
            return known;
        }
        for (String[] line : table.lines("=" + name)) {
            if (holds(line[2])) {
                constants.put(name, Integer.valueOf(line[1]));
                return Integer.parseInt(line[1]);
            }
        }
        return -1;
    }

    /** The names with a prefix that the processor has. */
    List<String> constantsStartingWith(String prefix) {
        List<String> names = new ArrayList<>();
        for (String key : table.keys("=" + prefix)) {
            if (find(key.substring(1)) >= 0) {
                names.add(key.substring(1));
            }
        }
        return names;
    }

    /** The mnemonics that start as a misspelt one does. */
    List<String> mnemonicsLike(String typed) {
        if (typed.length() <= 2 || typed.charAt(0) < 'a' || typed.charAt(0) > 'z') {
            return List.of();
        }
        return mnemonicsByLetter.computeIfAbsent(
                typed.substring(0, 1),
                letter -> table.keys(letter).stream()
                        .filter(name -> !forms(name).isEmpty())
                        .toList());
    }

    String processor() {
        return processor;
    }

    Table table() {
        return table;
    }

    boolean isInMode(String mode) {
        return modes.contains(mode);
    }

    /** What a spelling, with or without an encoding's suffix, stands for; null if for nothing here. */
    @Nullable
    Mnemonic mnemonic(String spelling) {
        Mnemonic mnemonic = mnemonics.get(spelling);
        if (mnemonic == null) {
            Encoding forced = Encoding.ofSuffix(spelling);
            mnemonic = Mnemonic.of(spelling, forms(Encoding.stem(spelling)), forced);
            if (mnemonic != null) {
                mnemonics.put(spelling, mnemonic);
            }
        }
        return mnemonic;
    }

    /** The forms of a mnemonic or an alias, in the order in which they are tried. */
    List<Form> forms(String name) {
        List<Form> forms = new ArrayList<>();
        if (name.isEmpty() || name.charAt(0) < 'a') {
            return forms;
        }
        List<String[]> lines = table.lines(name);
        for (String[] line : lines) {
            if (line[1].equals("=") && holds(line[4])) {
                lines = table.lines(line[2]);
            }
        }
        for (String[] line : lines) {
            if (!line[1].equals("=") && holds(line[4])) {
                forms.add(new Form(line[0], Encoding.ofColumn(line[1]), line[2], layout(line[3])));
            }
        }
        return forms;
    }

    /** Whether the processor is in the set that a condition starts with, whatever modes follow. */
    boolean isAmong(String condition) {
        return Arrays.asList(Table.words(table.line(Table.words(condition)[0])[1]))
                .contains(processor);
    }

    boolean holds(String condition) {
        Boolean holds = conditions.get(condition);
        if (holds == null) {
            List<String> words = Arrays.asList(Table.words(condition));
            holds = isAmong(condition) && modes.containsAll(words.subList(1, words.size()));
            conditions.put(condition, holds);
        }
        return holds;
    }

    private Layout layout(String key) {
        Layout layout = layouts.get(key);
        if (layout == null) {
            String[] line = table.line(key);
            List<Slot> present = new ArrayList<>();
            for (String name : Table.words(line[2])) {
                Slot slot = slot(name);
                if (!slot.has(isInMode("wave32") ? Slot.Flag.WAVE64 : Slot.Flag.WAVE32)) {
                    present.add(slot);
                }
            }
            layout = new Layout(Table.words(line[1]), present);
            layouts.put(key, layout);
        }
        return layout;
    }

    private Slot slot(String name) {
        Slot slot = slots.get(name);
        if (slot == null) {
            slot = new Slot(table.line("." + name), table);
            slots.put(name, slot);
        }
        return slot;
    }
}
