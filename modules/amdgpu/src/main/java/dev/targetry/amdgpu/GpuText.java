package dev.targetry.amdgpu;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Cuts pasted text into items and words, and drops what shells, drivers and build tools put around GPU names. */
final class GpuText {
    private record Rewrite(Pattern pattern, String replacement) {
        Rewrite(String regex, String replacement) {
            this(Pattern.compile(regex), replacement);
        }
    }

    private static final String AT_WORD_START = "(?<![^\\s;,\"'])";

    /** Applied in order. Repetitions are bounded or cannot restart within a word, so that time stays linear. */
    private static final List<Rewrite> REWRITES = List.of(
            new Rewrite("\\((?:tm|r)\\)", " "),
            // GPU_TARGETS=, -DGPU_TARGETS:STRING=, --offload-arch=, and the labels of rocminfo and sysfs
            new Rewrite(AT_WORD_START + "(?:export )?[-\\w]++(?::string)?+=", " "),
            new Rewrite(AT_WORD_START + "(?:(?:marketing )?name:|gfx_target_version:?)", " "),
            // lspci: "03:00.0 VGA compatible controller: Advanced Micro Devices, Inc. [AMD/ATI] Navi 31 (rev c8)"
            new Rewrite("(?<![^;\\n])[^;\\n]{0,120}\\[amd/ati]|\\(rev [0-9a-f]{2}\\)|\\[[0-9a-f]{4}:[0-9a-f]{4}]", " "),
            // In lspci's "Navi 21 GL-XL [Radeon PRO W6800]", the chip decides and the products are only examples.
            new Rewrite(
                    "\\b(navi [0-9]{2}|vega [12][0-9]|arcturus|cezanne|ellesmere|baffin)"
                            + "[- /a-z]{0,12}\\[(?:radeon|instinct)[^]\\n]{0,100}]",
                    "$1 "),
            // Mesa: "(radeonsi, navi21, LLVM 15.0.7, DRM 3.49)", "(RADV GFX1103_R1)"
            new Rewrite(
                    "\\((?:radv |radeonsi, )?([a-z0-9]++)(?:_r[0-9])?(?:, (?:llvm|drm|aco)[^()]{0,80})?\\)", " $1 "),
            // The graphics model says more than the CPU's in "Ryzen 9 7940HS w/ Radeon 780M".
            new Rewrite("ryzen [^;,\\n]{0,40}(?:w/|with) ?(?=(?:amd )?radeon +[0-9])", " "),
            new Rewrite(" (?:w/|with) ?(?=(?:amd )?radeon)", " "),
            new Rewrite(AT_WORD_START + "\\.{0,2}/[^\\s;,\"']*/", " "), // the folders of a path
            // Many APUs say "Vega 10 Graphics" or the like, and none is the chip of that name.
            new Rewrite(
                    "vega (?:1?[0-9] )?(?:mobile )?(?:graphics|gfx)\\b|(?<=radeon |radeon rx )vega 10\\b",
                    " graphics "),
            // "16 GB", "RadeonRX7600", "Cape Verde"
            new Rewrite("(?<=[0-9]) (?=gb\\b)", ""),
            new Rewrite("\\b(?:amd)?(?:radeon|instinct)(?=\\w)", "radeon "),
            new Rewrite("cape verde", "verde"),
            // "gfx1100 and gfx1030.", "gfx 1100", "gfx90a:gfx942"
            new Rewrite(" and |\\.(?=\\s|$)", ";"),
            new Rewrite("\\bgfx[ _-](?=[0-9])", "gfx"),
            new Rewrite("(?<!amdgcn):(?=gfx)", ";"));

    private static final Pattern ITEM_BREAK = Pattern.compile("[;,|\\r\\n]");
    private static final Pattern WORD_BREAK = Pattern.compile("[\\s\"'`\\u2018\\u2019\\u201c\\u201d()\\[\\]{}/\\\\]+");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\u2122\\u00ae]");
    private static final Pattern DASH = Pattern.compile("[\\p{Pd}\\u2212]");

    private GpuText() {}

    /** Returns the words, in lower case, of each item that has any. Only a product's name spans several words. */
    static List<List<String>> items(String typed) {
        String text = Normalizer.normalize(INVISIBLE.matcher(typed).replaceAll(""), Normalizer.Form.NFKC);
        text = DASH.matcher(text).replaceAll("-").toLowerCase(Locale.ROOT);
        for (Rewrite rewrite : REWRITES) {
            text = rewrite.pattern().matcher(text).replaceAll(rewrite.replacement());
        }
        List<List<String>> items = new ArrayList<>();
        for (String item : ITEM_BREAK.split(text, -1)) {
            List<String> words = new ArrayList<>(List.of(WORD_BREAK.split(item, -1)));
            words.removeIf(String::isEmpty);
            if (!words.isEmpty()) {
                items.add(words);
            }
        }
        return items;
    }
}
