package dev.targetry.triple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TripleTest {
    @Test
    void keepsUnknownSpellings() {
        Triple triple = Triple.parse("z80-zilog-cpm2.2-bare-hex");

        assertThat(triple.arch()).isEqualTo(Arch.UNKNOWN);
        assertThat(triple.archName()).isEqualTo("z80");
        assertThat(triple.withOs(Os.RTEMS)).hasToString("z80-zilog-rtems-bare-hex");
    }

    @Test
    void equalityIsAboutTheTextAndSameTargetAboutTheMeaning() {
        Triple legacy = Triple.parse("amdgcn-amd-amdhsa");
        Triple current = Triple.parse("amdgpu-amd-amdhsa-unknown");

        assertThat(legacy).isNotEqualTo(current).isEqualTo(Triple.normalize("amd-amdhsa-amdgcn"));
        assertThat(legacy.isSameTarget(current)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "arm-none-firmware, arm-none-firmware",
        "amdgpu9.0c-firmware, amdgpu9.0c-unknown-firmware",
        "dxil-pc-shadermodel6.10-compute, dxil-pc-shadermodel6.10-compute"
    })
    void normalizesWhereLlvmAborts(String text, String normal) {
        assertThat(Triple.normalize(text)).hasToString(normal);
    }

    @Test
    void arcHasNoLittleEndianTwin() {
        assertThat(Triple.parse("arc-unknown-linux").littleEndianVariant()).hasToString("unknown-unknown-linux");
    }

    @Test
    void everySubArchCanBeWrittenAndReadBack() {
        for (String name : ArchName.properNames()) {
            Triple named = Triple.parse(name);
            if (named.arch() != Arch.UNKNOWN && named.subArch() != SubArch.NONE) {
                Triple copy = Triple.parse("r600-amd-amdhsa").withArch(named.arch(), named.subArch());

                assertThat(copy.isSameTarget(copy.withArchName(name))).as(name).isTrue();
            }
        }
    }

    @Test
    void refusesAnotherArchitecturesSubArch() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Triple.parse("amdgpu").withArch(Arch.X86_64, SubArch.AMDGPU_9_0A))
                .withMessageStartingWith("x86_64: has no subarchitecture 9.0a");
    }

    @Test
    void versionsCompareByNumber() {
        Version version = Triple.parse("arm64-apple-ios17.10").osVersion();

        assertThat(version).isGreaterThan(Version.of(17, 9, 9)).isEqualByComparingTo(Version.of(17, 10, 0));
        assertThat(version).isNotEqualTo(Version.of(17, 10, 0)).hasToString("17.10");
    }

    @Test
    void copesWithMillionsOfComponents() {
        String filler = "x-".repeat(1_000_000);

        assertThat(Triple.normalize(filler + "linux-amd-amdgpu").toString()).startsWith("amdgpu-amd-linux-x-x-");
    }

    @ParameterizedTest
    @CsvSource({
        "amd64, Linux, gnu, x86_64-unknown-linux-gnu",
        "aarch64, Linux, musl, aarch64-unknown-linux-musl",
        "arm, Linux, gnu, arm-unknown-linux-gnueabihf",
        "ppc64le, Linux, gnu, powerpc64le-unknown-linux-gnu",
        "x86, Windows 11, gnu, i686-pc-windows-msvc",
        "aarch64, Mac OS X, gnu, aarch64-apple-macosx14.2",
        "amd64, FreeBSD, gnu, x86_64-unknown-freebsd",
        "s390x, z/OS, gnu, s390x-ibm-zos"
    })
    void describesHosts(String arch, String os, String libc, String triple) {
        Properties properties = new Properties();
        properties.putAll(Map.of("os.arch", arch, "os.name", os, "os.version", "14.2", "sun.arch.abi", "gnueabihf"));

        assertThat(Host.describe(properties, libc)).hasToString(triple);
    }

    @Test
    void knowsThisHost() {
        assertThat(Triple.host().pointerWidth()).isEqualTo(Integer.getInteger("sun.arch.data.model"));
    }
}
