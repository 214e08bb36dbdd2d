package dev.targetry.amdgpu.codegen;

import dev.targetry.testkit.BackendContract;
import dev.targetry.testkit.Sample;

class AmdgpuContractTest extends BackendContract {
    AmdgpuContractTest() {
        super(
                new AmdgpuCodegenProvider(),
                Sample.of("amdgpu", "amdgpu9.42-amd-amdhsa")
                        .assembles("s_branch end\ns_nop 1\nend: s_endpgm", "010082bf 010080bf 000081bf"),
                Sample.of("r600", "r600--"));
    }
}
