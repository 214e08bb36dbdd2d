package dev.targetry.amdgpu;

import static dev.targetry.amdgpu.Fixtures.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BfdArchitectureTest {
    @Test
    void agreesWithTheBfdThatRocmShips() {
        List<String> names = new ArrayList<>();
        for (Map<String, String> row : rows("bfd.tsv.gz")) {
            String expected = row.get("rocm_table");
            String a = row.get("a").replace("\"", "");
            switch (expected.equals("-") ? "not recorded" : row.get("operation")) {
                case "mach" -> {
                    names.add(a);
                    assertThat(BfdArchitecture.fromMachine(Integer.decode(expected))
                                    .orElseThrow())
                            .hasToString(a);
                }
                case "scan" ->
                    assertThat(BfdArchitecture.scan(a)
                                    .map(BfdArchitecture::name)
                                    .orElse("none"))
                            .as(a)
                            .isEqualTo(isMerePrefix(a) ? "none" : expected);
                case "compatible" ->
                    assertThat(machine(a).compatible(machine(row.get("b")))).hasToString(expected);
                default -> {}
            }
        }
        assertThat(BfdArchitecture.all()).map(BfdArchitecture::name).hasSize(30).isEqualTo(names);
    }

    /** BFD takes these for the default machine; we differ on purpose. */
    private static boolean isMerePrefix(String name) {
        return !name.equals("amdgcn") && "amdgcn".startsWith(name.replaceFirst(":$", ""));
    }

    private static BfdArchitecture machine(String processor) {
        return BfdArchitecture.fromProcessor(Processor.of(processor)).orElseThrow();
    }

    @Test
    void machineZeroIsTheDefault() {
        assertThat(BfdArchitecture.fromMachine(0)).containsSame(BfdArchitecture.defaultMachine());
        assertThat(BfdArchitecture.defaultMachine()).hasToString("amdgcn:gfx900");
        assertThat(BfdArchitecture.fromMachine(0x2d)).isEmpty();
    }
}
