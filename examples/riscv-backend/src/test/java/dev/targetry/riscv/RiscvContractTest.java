package dev.targetry.riscv;

import dev.targetry.testkit.BackendContract;
import dev.targetry.testkit.Sample;

class RiscvContractTest extends BackendContract {
    RiscvContractTest() {
        super(
                new RiscvProvider(),
                Sample.of("riscv32", "riscv32-unknown-elf")
                        .assembles("beq a0, a1, end\nnop\nend:", "6304b500 13000000"));
    }
}
