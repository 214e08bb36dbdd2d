package dev.targetry.amdgpu;

import dev.targetry.registry.TargetException;
import dev.targetry.triple.text.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the names of GPUs as people have them in hand, in any case and with any separator or quotes. {@link
 * TargetId#parse} is the strict reader.
 *
 * <ul>
 *   <li>target IDs, also as in file names and code object 3: {@code gfx90a-xnack+}, {@code gfx906+xnack+sram-ecc}
 *   <li>ISA names, bundle entry IDs, triples with a subarchitecture, and BFD names
 *   <li>versions: {@code 90010} from sysfs, {@code 10.3.0} from {@code HSA_OVERRIDE_GFX_VERSION}
 *   <li>wildcards: {@code gfx110X}, {@code gfx94X-dcgpu}
 *   <li>products and chips: {@code AMD Radeon RX 7900 XTX}, {@code MI300X}, {@code navi31}
 * </ul>
 *
 * <p>{@code gfx000}, which stands for a CPU, is dropped. A typo or an ambiguous name is an error, never a guess.
 */
public final class GpuNames {
    /** The most characters that a list may have. */
    public static final int MAX_LENGTH = 100_000;

    private static final int MAX_WORD_LENGTH = 256;
    private static final int MAX_PRODUCT_WORDS = 10;

    /** Feature settings and then perhaps a file's extension, at the end of a word. */
    private static final Pattern FEATURES = Pattern.compile("([-+:_]?(?:xnack|sram[-_]?ecc).*?)(?:\\.[a-z]+)?$");

    private static final Pattern SRAMECC = Pattern.compile("sram[-_]ecc");

    private final List<TargetId> found = new ArrayList<>();

    /** Where the latest name's processors start in {@link #found}; feature settings apply from there on. */
    private int latest;

    private GpuNames() {}

    /**
     * Returns the GPUs that a list names, in order and without repeats.
     *
     * @throws TargetException if it names none, or any name is unknown or ambiguous; the message has the nearest names
     */
    public static List<TargetId> parseList(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new TargetException("GPU list: longer than " + MAX_LENGTH + " characters; shorten it");
        }
        var reader = new GpuNames();
        for (List<String> item : GpuText.items(text)) {
            reader.readItem(item);
        }
        if (reader.found.isEmpty()) {
            throw new TargetException("GPU list '" + text.strip() + "': names no GPU"
                    + (text.contains("0") ? ", since gfx000 stands for a CPU" : "") + "; name one, such as gfx90a");
        }
        return List.copyOf(new LinkedHashSet<>(reader.found));
    }

    /**
     * Returns the one GPU that a text names.
     *
     * @throws TargetException as {@link #parseList} does, or if it names several
     */
    public static TargetId parseOne(String text) {
        List<TargetId> all = parseList(text);
        if (all.size() > 1) {
            throw GpuWord.failure(text, "names several; choose one of " + Advice.list(", ", all));
        }
        return all.get(0);
    }

    /** Says how to spell a name that the strict reader refused. */
    static String adviceFor(String refused) {
        try {
            return Advice.didYouMean(parseList(refused));
        } catch (TargetException unreadable) {
            return ProcessorAdvice.forName(refused.split(":", 2)[0].toLowerCase(Locale.ROOT));
        }
    }

    private void readItem(List<String> words) {
        List<String> productWords = new ArrayList<>();
        boolean saidSomething = false;
        for (String word : words) {
            if (word.length() > MAX_WORD_LENGTH) {
                throw new TargetException("GPU list: a word has over " + MAX_WORD_LENGTH + " characters; shorten it");
            }
            Matcher features = FEATURES.matcher(word);
            boolean hasFeatures = features.find();
            String name = hasFeatures ? word.substring(0, features.start()) : word;
            Optional<List<Processor>> processors =
                    continuesProduct(productWords, name) ? Optional.empty() : GpuWord.read(name);
            if (processors.isEmpty() && !name.isEmpty()) {
                productWords.add(name);
            }
            if (processors.isPresent() || hasFeatures) {
                readProducts(productWords);
                productWords.clear();
                processors.ifPresent(this::add);
                saidSomething = true;
            }
            if (hasFeatures) {
                applyFeatures(features.group(1), word);
            }
        }
        if (!readProducts(productWords) && !saidSomething) {
            throw GpuWord.failure(
                    String.join(" ", words), "many GPUs go by this name; give the gfx name that rocminfo prints");
        }
    }

    /** A number after "Radeon" or "RX" is a model, even if it looks like the digits of a gfx name. */
    private static boolean continuesProduct(List<String> productWords, String word) {
        return !productWords.isEmpty() && word.length() <= 4 && word.chars().allMatch(Character::isDigit);
    }

    /** Reads words as one product's name after another, each as long as can be. Tells whether there was any. */
    private boolean readProducts(List<String> words) {
        List<String> keys =
                words.stream().map(Products::key).filter(key -> !key.isEmpty()).toList();
        for (int start = 0, end; start < keys.size(); start = end) {
            end = Math.min(keys.size(), start + MAX_PRODUCT_WORDS) + 1;
            Set<Processor> meanings = Set.of();
            while (meanings.isEmpty() && --end > start) {
                meanings = Products.find(String.join("", keys.subList(start, end)));
            }
            if (meanings.size() != 1) {
                throw unreadable(String.join(" ", words), meanings);
            }
            add(List.copyOf(meanings));
        }
        return !keys.isEmpty();
    }

    private static TargetException unreadable(String name, Set<Processor> meanings) {
        if (!meanings.isEmpty()) {
            return GpuWord.failure(name, "ambiguous; " + Advice.didYouMean(meanings));
        }
        List<String> products = new ArrayList<>();
        if (ProcessorAdvice.similar(name).isEmpty()) {
            for (String key :
                    Spelling.nearest(Products.key(name), Products.names().keySet())) {
                products.add(Products.names().get(key) + " (" + Advice.list(", ", Products.find(key)) + ")");
            }
        }
        return GpuWord.failure(
                name, "unknown; " + (products.isEmpty() ? ProcessorAdvice.forName(name) : Advice.didYouMean(products)));
    }

    private void add(List<Processor> processors) {
        latest = found.size();
        for (Processor processor : processors) {
            found.add(TargetId.of(processor));
        }
    }

    private void applyFeatures(String suffix, String word) {
        if (latest == found.size()) {
            throw GpuWord.failure(word, "a feature setting needs a processor before it; write it as in gfx90a:xnack+");
        }
        for (String setting : settings(SRAMECC.matcher(suffix).replaceAll("sramecc"))) {
            found.subList(latest, found.size()).replaceAll(id -> id.withSpelled(setting, word));
        }
    }

    /** Splits ":xnack+:sramecc-", "-xnack+-sramecc-" or code object 3's "+xnack+sramecc" into a target ID's parts. */
    private static List<String> settings(String suffix) {
        boolean version3 = suffix.matches("(?:\\+[a-z]+)+");
        String spelled = version3 ? suffix.substring(1) + "+" : suffix.replaceAll("^[-+:_]|:$", "");
        return List.of(spelled.split("(?<=[a-z][+-])[-:_]?(?=[a-z])", -1));
    }
}
