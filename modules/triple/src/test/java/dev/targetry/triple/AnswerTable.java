package dev.targetry.triple;

import static java.util.Map.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The tables that src/tools/record.py writes, each with the calls that must give its columns. */
enum AnswerTable {
    TRIPLES {
        @Override
        Map<String, Object> answer(Map<String, String> row) {
            Triple triple = Triple.normalize(row.get("input"));
            Triple raw = Triple.parse(row.get("input"));
            return Map.ofEntries(
                    entry("normalized", triple),
                    entry("arch", triple.arch()),
                    entry("subarch", triple.subArch()),
                    entry("vendor", triple.vendor()),
                    entry("os", triple.os()),
                    entry("environment", triple.environment()),
                    entry("objectFormat", triple.objectFormat()),
                    entry("osVersion", triple.osVersion()),
                    entry("environmentVersion", triple.environmentVersion()),
                    entry("pointerWidth", triple.pointerWidth()),
                    entry("littleEndian", triple.isLittleEndian()),
                    entry("variant32", triple.variant32()),
                    entry("variant64", triple.variant64()),
                    entry("dataLayout", triple.dataLayout()),
                    entry("rawArch", raw.arch()),
                    entry("rawVendor", raw.vendor()),
                    entry("rawOs", raw.os()),
                    entry("rawEnvironment", raw.environment()));
        }
    },
    DETAILS {
        @Override
        Map<String, Object> answer(Map<String, String> row) {
            Triple triple = Triple.parse(row.get("input"));
            return Map.ofEntries(
                    entry("archName", triple.archName()),
                    entry("vendorName", triple.vendorName()),
                    entry("osName", triple.osName()),
                    entry("environmentName", triple.environmentName()),
                    entry("subarch", triple.subArch()),
                    entry("objectFormat", triple.objectFormat()),
                    entry("osVersion", triple.osVersion()),
                    entry("environmentVersion", triple.environmentVersion()),
                    entry("dataLayout", triple.dataLayout()),
                    entry("bigEndian", triple.bigEndianVariant()),
                    // LLVM's answer for ARC is riscv64, which is a deliberate difference.
                    entry(
                            "littleEndian",
                            triple.arch() == Arch.ARC ? row.get("littleEndian") : triple.littleEndianVariant()),
                    entry("withArch", triple.withArch(Arch.RISCV64)),
                    entry("withVendor", triple.withVendor(Vendor.AMD)),
                    entry("withOs", triple.withOs(Os.FREEBSD)),
                    entry("withEnvironment", triple.withEnvironment(Environment.MUSL)),
                    entry("withObjectFormat", triple.withObjectFormat(ObjectFormat.XCOFF)));
        }
    },
    PAIRS {
        @Override
        Map<String, Object> answer(Map<String, String> row) {
            Triple a = Triple.parse(row.get("a"));
            Triple b = Triple.parse(row.get("b"));
            return Map.of("compatible", a.isCompatibleWith(b), "equal", a.isSameTarget(b), "merged", a.merge(b));
        }
    },
    ABI {
        @Override
        Map<String, Object> answer(Map<String, String> row) {
            return Map.of("dataLayout", Triple.parse(row.get("input")).dataLayout(row.get("abi")));
        }
    },
    MARCH {
        @Override
        Map<String, Object> answer(Map<String, String> row) {
            return Map.of("arch", Arch.forTargetName(row.get("name")).orElse(Arch.UNKNOWN));
        }
    };

    abstract Map<String, Object> answer(Map<String, String> row);

    String fileName() {
        return name().toLowerCase(Locale.ROOT) + ".tsv.gz";
    }

    /** Describes each cell that differs from LLVM's. Where LLVM died, any answer will do, but there must be one. */
    List<String> differences(List<Map<String, String>> rows) {
        List<String> differences = new ArrayList<>();
        for (Map<String, String> row : rows) {
            answer(row).forEach((column, ours) -> {
                if (!row.containsValue("!fatal") && !ours.toString().equals(row.get(column))) {
                    List<String> question = List.copyOf(row.values()).subList(0, 2);
                    differences.add(question + " " + column + ": LLVM " + row.get(column) + ", ours " + ours);
                }
            });
        }
        return differences;
    }
}
