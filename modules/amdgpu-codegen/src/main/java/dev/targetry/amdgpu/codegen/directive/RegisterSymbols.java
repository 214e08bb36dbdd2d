package dev.targetry.amdgpu.codegen.directive;

import dev.targetry.amdgpu.codegen.kernel.Gpu;
import dev.targetry.codegen.AssemblyException;
import dev.targetry.codegen.Label;
import dev.targetry.codegen.spi.Emitter;
import dev.targetry.triple.Os;

/** The symbols that count the registers named so far. A program may set them, usually to zero before each kernel. */
public final class RegisterSymbols {
    private final ProgramTarget target;
    private final Emitter out;
    private final boolean hsa;
    private final Label sgprCount;
    private final Label vgprCount;
    private int vgprs;
    private int agprs;

    public RegisterSymbols(ProgramTarget target, Emitter out) {
        this.target = target;
        this.out = out;
        this.hsa = target.current().os() == Os.AMDHSA;
        this.sgprCount = out.label(hsa ? ".amdgcn.next_free_sgpr" : ".kernel.sgpr_count");
        this.vgprCount = out.label(hsa ? ".amdgcn.next_free_vgpr" : ".kernel.vgpr_count");
        reset();
    }

    /** Starts counting for a new kernel. */
    void reset() {
        vgprs = 0;
        agprs = 0;
        out.predefine(sgprCount, 0);
        publishVectorCounts();
    }

    /** Takes note of an instruction; each argument is one more than the highest register of its kind that it names. */
    public void record(int nextSgpr, int nextVgpr, int nextAgpr) {
        raise(sgprCount, nextSgpr);
        if (hsa) {
            raise(vgprCount, nextVgpr);
        } else if (nextVgpr > vgprs || nextAgpr > agprs) {
            vgprs = Math.max(vgprs, nextVgpr);
            agprs = Math.max(agprs, nextAgpr);
            publishVectorCounts();
        }
    }

    private void publishVectorCounts() {
        Gpu gpu = target.current();
        out.predefine(vgprCount, gpu.totalVgprs(agprs, vgprs));
        if (!hsa && gpu.has("mai-insts")) {
            out.predefine(out.label(".kernel.agpr_count"), agprs);
        }
    }

    private void raise(Label count, int next) {
        if (next == 0) {
            return;
        }
        long before = count.constantOr(Long.MIN_VALUE);
        if (before == Long.MIN_VALUE) {
            throw new AssemblyException(count.name() + " must be set to a number, since instructions raise it");
        }
        if (next > before) {
            out.predefine(count, next);
        }
    }
}
