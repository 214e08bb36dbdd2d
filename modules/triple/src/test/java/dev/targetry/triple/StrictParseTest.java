package dev.targetry.triple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrictParseTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "amdgcn--",
                "amdgpu9.0a-amd-amdhsa",
                "r600",
                "thumbv7em-unknown-none-eabihf",
                "arm64-apple-ios17.0-simulator",
                "riscv32-unknown-none-elf",
                "x86_64-pc-windows-msvc19.38-elf",
                "dxil-pc-shadermodel6.x-library"
            })
    void acceptsWhatIsFullyUnderstood(String text) {
        assertThat(Triple.parseStrict(text)).isEqualTo(Triple.parse(text));
    }

    @ParameterizedTest
    @CsvSource({
        "amdgnc-amd-amdhsa, ARCH, amdgcn-amd-amdhsa",
        "amdgpu90a-amd-amdhsa, ARCH, amdgpu9.0a-amd-amdhsa",
        "AMDGCN-amd-amdhsa, ARCH, amdgcn-amd-amdhsa",
        "x86-64-linux-gnu, ARCH, x86_64-unknown-linux-gnu",
        "amd-amdhsa-amdgcn, ARCH, amdgcn-amd-amdhsa",
        "x86_64-linux-gnu, VENDOR, x86_64-unknown-linux-gnu",
        "arm64-aple-ios, VENDOR, arm64-apple-ios",
        "amdgcn-amd-amdhsax, OS, amdgcn-amd-amdhsa",
        "arm64-apple-macso14.2, OS, arm64-apple-macos14.2",
        "x86_64-pc-mingw32, OS, x86_64-pc-windows-gnu",
        "arm-unknown-linux-gnueabifh, ENVIRONMENT, arm-unknown-linux-gnueabihf",
        "x86_64-pc-linux-gnu-efl, OBJECT_FORMAT, x86_64-pc-linux-gnu-elf"
    })
    void namesTheWrongComponentAndWhatWasMeant(String text, Component component, String meant) {
        InvalidTripleException refusal =
                catchThrowableOfType(InvalidTripleException.class, () -> Triple.parseStrict(text));

        assertThat(refusal.component()).isEqualTo(component);
        assertThat(refusal.suggestions()).contains(meant);
        assertThat(refusal).hasMessageContaining("'" + meant + "'");
    }

    @Test
    void givesARemedyWhereNothingIsNear() {
        assertThatThrownBy(() -> Triple.parseStrict("x86_64-redhat-linux"))
                .hasMessage("triple 'x86_64-redhat-linux': unknown vendor 'redhat'; write 'unknown' to leave it open");
    }

    @Test
    void keepsMessagesShortAndPrintable() {
        assertThatThrownBy(() -> Triple.parseStrict("\u001b[2J".repeat(100_000)))
                .message()
                .doesNotContain("\u001b")
                .hasSizeLessThan(1000);
    }
}
