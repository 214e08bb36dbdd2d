package dev.targetry.amdgpu.codegen.directive;

import dev.targetry.amdgpu.codegen.kernel.Gpu;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.ExpressionFunction;
import java.util.Locale;

/** The functions that compilers use to work out a kernel's resources from those of the functions that it calls. */
enum ResourceFunction {
    MAX(0),
    MIN(0),
    OR(0),
    /** A value and what to round it up to a multiple of. */
    ALIGNTO(2),
    /** The AGPRs and the VGPRs. */
    TOTALNUMVGPRS(2),
    /** Whether VCC, flat scratch and XNACK are used. */
    EXTRASGPRS(3),
    /** A kernel's size in bytes. */
    INSTPREFSIZE(1),
    /**
     * The most waves, the VGPR granule, all VGPRs, the occupancy so far, all SGPRs, their granule, those of the trap
     * handler, and then a kernel's SGPRs and VGPRs.
     */
    OCCUPANCY(9);

    final String spelling = name().toLowerCase(Locale.ROOT);

    /** How many operands it takes, or 0 for any number. */
    private final int arity;

    ResourceFunction(int arity) {
        this.arity = arity;
    }

    /** This function for one program, whose processor may be named later. */
    record Bound(ResourceFunction function, ProgramTarget target) implements ExpressionFunction {
        @Override
        public long apply(long[] arguments) {
            return function.apply(arguments, target.current());
        }
    }

    private long apply(long[] x, Gpu gpu) {
        if (arity != 0 && x.length != arity) {
            throw new AssemblyException(spelling + " expression expects " + arity + " operands, not " + x.length);
        }
        return switch (this) {
            case MAX, MIN, OR -> fold(x);
            case ALIGNTO -> alignTo(x[0], x[1]);
            case TOTALNUMVGPRS -> gpu.totalVgprs(x[0], x[1]);
            case EXTRASGPRS -> gpu.extraSgprs(x[0] != 0, x[1] != 0, x[2] != 0);
            case INSTPREFSIZE -> gpu.prefetchLines(x[0]);
            case OCCUPANCY -> {
                long bySgprs = x[7] == 0 ? x[3] : Math.min(x[0], waves(x[4], alignTo(x[7], x[5]) + x[6]));
                long byVgprs = x[8] == 0 ? x[3] : x[8] < x[1] ? x[0] : Math.min(x[0], waves(x[2], alignTo(x[8], x[1])));
                yield Math.min(x[3], Math.min(bySgprs, byVgprs));
            }
        };
    }

    private long fold(long[] operands) {
        long result = operands[0];
        for (long next : operands) {
            result = this == MAX ? Math.max(result, next) : this == MIN ? Math.min(result, next) : result | next;
        }
        return result;
    }

    private long waves(long available, long each) {
        return Math.max(1, available / divisor(each));
    }

    private long alignTo(long value, long multiple) {
        long excess = Long.remainderUnsigned(value, divisor(multiple));
        return excess == 0 ? value : value - excess + multiple;
    }

    private long divisor(long value) {
        if (value == 0) {
            throw new AssemblyException("division by zero in " + spelling);
        }
        return value;
    }
}
