package dev.targetry.amdgpu.codeobject;

import dev.targetry.amdgpu.TargetId;
import java.util.List;
import java.util.Locale;

/**
 * Whether code runs on a GPU.
 *
 * @param device the GPU that was asked about
 * @param outcome the answer
 * @param reasons whole sentences for people: what would be chosen, or why nothing and what to do
 * @param chosen the image that the runtime would load from each group that has one; for a mode that is not known, those
 *     of either setting
 */
public record Verdict(TargetId device, Outcome outcome, List<String> reasons, List<Image> chosen) {
    /** The answers. */
    public enum Outcome {
        /** Every bundle has code for the GPU. */
        YES,
        /** None has. */
        NO,
        /** Some have not, so a program fails when it reaches their kernels, or sooner. */
        PARTIAL,
        /** It runs in only some of the xnack and sramecc modes that the question left open. */
        DEPENDS;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Copies the lists. */
    public Verdict {
        reasons = List.copyOf(reasons);
        chosen = List.copyOf(chosen);
    }
}
