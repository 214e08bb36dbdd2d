package dev.targetry.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.targetry.testsupport.Processes.Result;
import org.junit.jupiter.api.Test;

/** The commands resolve, gpus and macros. */
class GpuCommandsTest {
    @Test
    void resolveShowsTheWholeAnswer() {
        assertThat(Invocation.run("resolve", "--json", "amd-amdhsa-amdgpu9.0a", "-mattr=+xnack")
                        .orFail())
                .contains("\"target\":\"amdgpu\"", "\"triple\":\"amdgpu9.0a-amd-amdhsa\"", "\"defaultProcessor\":false")
                .contains("\"targetId\":\"gfx90a:xnack+\"", "\"elfFlags\":1855", "\"osAbi\":64", "\"abiVersion\":4");
        assertThat(Invocation.run("resolve", "-mcpu=gfx90a:xnack+").orFail()).containsPattern("elfFlags: +0x73f");
    }

    @Test
    void eachLineOfResolveStandsAloneButTakesTheCommandsOptions() {
        Result result = Invocation.feed(
                "-mcpu=gfx1030 -mattr=+wavefrontsize64\n-mcpu=gfx103\n--bogus\n\n-mcpu gfx1100\namdgpu9.06\n",
                "resolve",
                "--json",
                "-mtriple=amdgcn-amd-amdpal",
                "-");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("\"wavefrontSize\":64", "\"osAbi\":65"),
                        line -> assertThat(line).contains("\"error\"", "line 2", "gfx1030"),
                        line -> assertThat(line).contains("\"error\"", "--bogus"),
                        line -> assertThat(line).contains("gfx1100", "\"wavefrontSize\":32"),
                        line -> assertThat(line).contains("gfx906", "\"osAbi\":0"));
    }

    @Test
    void aGpuInThePlaceOfATripleIsNeverPassedOver() {
        assertThat(Invocation.run("resolve", "amdgcn-amd-amdhsa--gfx90a").err())
                .contains("error", "'gfx90a' as the processor");
        assertThat(Invocation.run("macros", "--target=amdgcn-amd-amdhsa--gfx90a")
                        .status())
                .isEqualTo(1);
        assertThat(Invocation.run("resolve", "-march=gfx90a").err()).contains("write -mcpu=gfx90a");
    }

    @Test
    void aMisspeltSystemGetsAWarning() {
        assertThat(Invocation.run("resolve", "amdgcn-amd-amdhas").err()).contains("warning", "'amdgcn-amd-amdhsa'");
        assertThat(Invocation.run("resolve", "amdgcn--").err()).isEmpty();
    }

    @Test
    void gpusPrintsNoListThatClangRefuses() {
        Result mixed = Invocation.run("gpus", "--format=flags", "gfx90a", "gfx90a:xnack+");
        assertThat(mixed.status()).isEqualTo(1);
        assertThat(mixed.out()).isEmpty();
        assertThat(Invocation.run("gpus", "--format=flags", "gfx90a:xnack-", "gfx90a:xnack+")
                        .status())
                .isZero();
    }

    @Test
    void resolveRefusesTwoTriples() {
        assertThat(Invocation.run("resolve", "r600", "-mtriple=amdgcn").err()).contains("give only one");
    }

    @Test
    void gpusCleansAList() {
        assertThat(Invocation.run("gpus", "--format=cmake", "gfx000;GFX942,", "RX", "7600", "MI300X")
                        .orFail())
                .isEqualToIgnoringNewLines("gfx942;gfx1102");
        assertThat(Invocation.feed("gfx90a-xnack+ 10.3.0\nfiji\n", "gpus", "--format=flags", "-")
                        .orFail()
                        .lines())
                .containsExactly("--offload-arch=gfx90a:xnack+ --offload-arch=gfx1030", "--offload-arch=gfx803");
    }

    @Test
    void gpusTakesPastedFlagsButNoOtherOptions() {
        assertThat(Invocation.run("gpus", "--format=cmake", "--offload-arch=gfx90a", "-DGPU_TARGETS=fiji")
                        .orFail())
                .isEqualToIgnoringNewLines("gfx90a;gfx803");
        assertThat(Invocation.run("gpus", "--jsno", "gfx90a").status()).isEqualTo(2);
        assertThat(Invocation.run("gpus", "gfx90a", "-").status()).isEqualTo(2);
        assertThat(Invocation.run("gpus", "AMD Radeon Graphics", "gfx90a").status())
                .isEqualTo(1);
    }

    @Test
    void gpusPrintsNoPartOfAFaultyList() {
        Result result = Invocation.run("gpus", "--format=cmake", "gfx90a", "gxf1032");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("gfx1032");
    }

    @Test
    void gpusListsCurrentProcessorsAndWarnsOfRetiredOnes() {
        assertThat(Invocation.run("gpus").orFail())
                .contains("cayman", "MI210", "gfx13-generic")
                .doesNotContain("gfx940");
        assertThat(Invocation.run("gpus", "gfx940").err()).contains("retired", "gfx942");
    }

    @Test
    void macrosTakesClangsFlagsInOrder() {
        String out = Invocation.run(
                        "macros",
                        "-target",
                        "amdgcn-amd-amdhsa",
                        "-mno-wavefrontsize64",
                        "--clang=21",
                        "-x",
                        "cl",
                        "-mcpu=gfx1030",
                        "-mwavefrontsize64")
                .orFail();
        assertThat(out.lines())
                .contains("#define __AMDGCN_WAVEFRONT_SIZE 64", "#define __gfx1030__ 1")
                .isSorted();
        assertThat(Invocation.run("macros", "-mcpu=gfx1250", "-mwavefrontsize64")
                        .status())
                .isEqualTo(1);
    }
}
