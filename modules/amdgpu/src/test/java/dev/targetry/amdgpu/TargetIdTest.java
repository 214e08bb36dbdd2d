package dev.targetry.amdgpu;

import static dev.targetry.amdgpu.Fixtures.HSA;
import static dev.targetry.amdgpu.Fixtures.configure;
import static dev.targetry.amdgpu.Fixtures.errorOr;
import static dev.targetry.amdgpu.Fixtures.gpu;
import static dev.targetry.amdgpu.Fixtures.orError;
import static dev.targetry.amdgpu.Fixtures.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.targetry.registry.SubtargetRequest;
import dev.targetry.registry.TargetException;
import dev.targetry.triple.Os;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TargetIdTest {
    private static final Map<String, String> TRIPLES = Map.of(
            "hsa_v4",
            HSA,
            "hsa_v5",
            HSA,
            "hsa_v6",
            HSA,
            "amdpal",
            "amdgcn-amd-amdpal",
            "mesa3d",
            "amdgcn-mesa-mesa3d",
            "no_os",
            "amdgcn--");

    @Test
    void canonicalFormsAndElfHeadersAgreeWithClang() {
        for (Map<String, String> row : rows("llvm-target-ids.tsv.gz")) {
            String input = row.get("input");
            String canonical = errorOr(row.get("canonical"));
            assertThat(orError(() -> gpu(HSA, input, "").targetId())).as(input).isEqualTo(canonical);
            TRIPLES.forEach((column, triple) -> assertThat(orError(() -> header(triple, column, input)))
                    .as("%s on %s", input, column)
                    .isEqualTo(canonical.equals("error") ? "error" : errorOr(row.get(column))));
        }
    }

    private static String header(String triple, String column, String cpu) {
        String version = column.startsWith("hsa_v") ? column.substring(5) : "6";
        ElfIdentity elf = configure(triple, SubtargetRequest.of(cpu).withOption(CodeObjectVersion.OPTION, version))
                .require(AmdgpuConfiguration.class)
                .elfIdentity();
        return String.format(Locale.ROOT, "0x%08x/%d/%d", elf.flags(), elf.osAbi(), elf.abiVersion());
    }

    @Provide
    Arbitrary<TargetId> targetIds() {
        return Arbitraries.of(Processor.all())
                .flatMap(processor -> Arbitraries.of(FeatureSetting.class)
                        .tuple2()
                        .map(modes -> new TargetId(
                                processor,
                                processor.supports(TargetFeature.SRAMECC) ? modes.get1() : FeatureSetting.ANY,
                                processor.supports(TargetFeature.XNACK) ? modes.get2() : FeatureSetting.ANY)));
    }

    @Property(seed = "1")
    void survivesTextAndElfFlags(@ForAll("targetIds") TargetId id) {
        assertThat(TargetId.parse(id.toString())).isEqualTo(id);
        assertThat(GpuNames.parseOne(id.toString().replace(':', '-'))).isEqualTo(id);
        assertThat(ElfIdentity.of(id, Os.AMDHSA, CodeObjectVersion.V6).targetId())
                .contains(id);
        assertThat(id.runsOn(id).outcome()).isEqualTo(Compatibility.Outcome.YES);
    }

    @ParameterizedTest
    @CsvSource({
        "64, 1, 0x22f, gfx906:sramecc+:xnack-",
        "64, 0, 0x2a, gfx803",
        "65, 0, 0x33f, gfx90a",
        "0, 0, 0x23f, gfx90a:xnack-",
        "64, 4, 0x549, gfx1250",
        "64, 3, 0x540, gfx940",
        "0, 0, 0xf, cayman"
    })
    void decodesOtherEncodings(int osAbi, int abiVersion, int flags, String expected) {
        assertThat(new ElfIdentity(osAbi, abiVersion, flags).targetId()).contains(TargetId.parse(expected));
    }

    @Test
    void version3CannotSayAny() {
        assertThat(ElfIdentity.of(TargetId.parse("gfx906:xnack-"), Os.AMDHSA, CodeObjectVersion.V3))
                .isEqualTo(new ElfIdentity(64, 1, 0x22f));
    }

    @Test
    void keepsTheNumbersOfAnUnknownGpu() {
        var future = new ElfIdentity(64, 9, 0x020005fe);
        assertThat(future.targetId()).isEmpty();
        assertThat(future.codeObjectVersion()).isEmpty();
        assertThat(List.of(future.mach(), future.genericVersion())).containsExactly(0xfe, 2);
    }

    @Test
    void readsWellFormedIsaNamesAsLlvmDoes() {
        int compared = 0;
        for (Map<String, String> row : rows("llvm-target-ids-full.tsv.gz")) {
            String ours = orError(() -> IsaName.parse(row.get("input")));
            // LLVM's parser is lax, so only what we accept is compared; it does not know the retired processors.
            if (!ours.equals("error") && !ours.endsWith("gfx940")) {
                assertThat(ours).isEqualTo(row.get("library_round_trip"));
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(60);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gfx90a",
                "amdgcn-amd-amdhsa-gfx90a",
                "amdgcn-amd-amdhsa-gfx9-generic",
                "amdgcn-amd-amdhsa--",
                "amdgcn-amd-amdhsa--gfx90a:xnack",
                "amdgcn-amd-amdhsa--gfx999",
                "amdgcn-amd-amdhsa--cayman",
                "amdgpu11-amd-amdhsa--gfx90a",
                "amdgpu99-amd-amdhsa--gfx90a",
                "hipv4-amdgcn-amd-amdhsa--gfx90a"
            })
    void refusesOtherIsaNames(String text) {
        assertThatThrownBy(() -> IsaName.parse(text)).isInstanceOf(TargetException.class);
    }

    @Test
    void bothReleasesSpellOneIsaName() {
        IsaName name = IsaName.parse("amdgcn-amd-amdhsa-unknown-gfx90a:xnack-");
        assertThat(name.toLegacyString()).isEqualTo("amdgcn-amd-amdhsa--gfx90a:xnack-");
        assertThat(IsaName.parse(name.toLegacyString())).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource({
        "hip-amdgcn-amd-amdhsa-gfx803, amdgcn-amd-amdhsa, gfx803, gfx803",
        "hip-amdgcn-amd-amdhsa-gfx906:xnack-, amdgcn-amd-amdhsa, gfx906:xnack-, gfx906:xnack-",
        "hipv4-amdgcn-amd-amdhsa--gfx11-generic, amdgcn-amd-amdhsa, gfx11-generic, gfx11-generic",
        "hipv4-amdgcn-amd-amdhsa-unknown-fiji, amdgcn-amd-amdhsa-unknown, fiji, gfx803",
        "hipv4-amdgpu9.0a-amd-amdhsa--gfx90a:xnack+, amdgpu9.0a-amd-amdhsa, gfx90a:xnack+, gfx90a:xnack+",
        "hipv4-amdgcn-amd-amdhsa--gfx1999, amdgcn-amd-amdhsa, gfx1999,",
        "hip-spirv64-amd-amdhsa--amdgcnspirv, spirv64-amd-amdhsa, amdgcnspirv,",
        "host-x86_64-unknown-linux, x86_64-unknown-linux, '',",
        "host-x86_64-unknown-linux-gnu-, x86_64-unknown-linux-gnu, '',"
    })
    void readsEntryIds(String text, String triple, String targetName, String targetId) {
        EntryId entry = EntryId.parse(text);
        assertThat(entry.triple()).hasToString(triple);
        assertThat(entry.gpuName()).isEqualTo(targetName);
        assertThat(entry.targetId().map(TargetId::toString)).isEqualTo(Optional.ofNullable(targetId));
        assertThat(entry.isHost()).isEqualTo(text.startsWith("host"));
        assertThat(entry.isSpirV()).isEqualTo(text.contains("spirv"));
        assertThat(EntryId.parse(entry.toString())).isEqualTo(entry);
    }

    @ParameterizedTest
    @CsvSource({
        "gfx90a, gfx90a:sramecc+:xnack-, YES, runs on",
        "gfx9-generic:xnack-, gfx906:sramecc+:xnack-, YES, covers",
        "gfx90a:xnack+, gfx90a:xnack-, NO, needs xnack+",
        "gfx90a:sramecc+:xnack+, gfx90a:xnack-, NO, needs xnack+",
        "gfx90a:xnack+, gfx90a, DEPENDS, xnack+",
        "gfx1030, gfx1031, NO, only on gfx1030",
        "gfx9-generic, gfx90a, NO, gfx906",
        "gfx1103, gfx11-generic, NO, only on gfx1103",
        "gfx9-4-generic, gfx940, NO, gfx942"
    })
    void saysWhetherCodeRunsAndWhy(String code, String device, Compatibility.Outcome outcome, String reason) {
        Compatibility answer = TargetId.parse(code).runsOn(TargetId.parse(device));
        assertThat(answer.outcome()).isEqualTo(outcome);
        assertThat(answer.reason()).contains(reason);
    }
}
