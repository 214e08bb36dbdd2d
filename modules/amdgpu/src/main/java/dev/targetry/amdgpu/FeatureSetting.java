package dev.targetry.amdgpu;

/** What a target ID says about a {@link TargetFeature}. */
public enum FeatureSetting {
    /** Not mentioned: code runs in either mode, a device's mode is not known, or the processor has no such mode. */
    ANY(""),
    /** Written with {@code -}. */
    OFF("-"),
    /** Written with {@code +}. */
    ON("+");

    private final String sign;

    FeatureSetting(String sign) {
        this.sign = sign;
    }

    static FeatureSetting of(boolean on) {
        return on ? ON : OFF;
    }

    String sign() {
        return sign;
    }
}
