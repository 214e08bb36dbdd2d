package dev.targetry.amdgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.registry.Subtarget;
import dev.targetry.registry.SubtargetRequest;
import dev.targetry.registry.TargetException;
import dev.targetry.registry.TargetRegistry;
import dev.targetry.testsupport.Tsv;
import dev.targetry.triple.Triple;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What the tests share. The tables named llvm-*.tsv.gz were recorded from clang and libLLVM 23.1.3. */
final class Fixtures {
    static final String HSA = "amdgcn-amd-amdhsa";
    static final TargetRegistry REGISTRY = TargetRegistry.of(new AmdgpuProvider(), new R600Provider());

    private Fixtures() {}

    static List<Map<String, String>> rows(String table) {
        List<Map<String, String>> rows = Tsv.read(Fixtures.class, table);
        assertThat(rows).isNotEmpty();
        return rows;
    }

    static Subtarget configure(String triple, SubtargetRequest request) {
        return REGISTRY.lookupTarget(Triple.normalize(triple)).orElseThrow().configure(request);
    }

    static AmdgpuConfiguration gpu(String triple, String cpu, String features) {
        return configure(triple, SubtargetRequest.of(cpu).withFeatures(features))
                .require(AmdgpuConfiguration.class);
    }

    /** Returns our answer as text, or "error" if it is refused. */
    static String orError(Supplier<?> answer) {
        try {
            return answer.get().toString();
        } catch (TargetException refused) {
            return "error";
        }
    }

    /** Returns a recorded answer, or "error" whatever the message was. */
    static String errorOr(String cell) {
        return cell.startsWith("error") ? "error" : cell;
    }
}
