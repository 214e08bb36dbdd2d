import org.jspecify.annotations.NullMarked;

/**
 * An example backend: the RV32I base instruction set as the target {@code riscv32}.
 *
 * @provides dev.targetry.registry.spi.TargetProvider the target, its ELF description and its assembler
 */
@NullMarked
module dev.targetry.riscv {
    requires transitive dev.targetry.codegen;
    requires static com.google.auto.service;
    requires static org.jspecify;

    exports dev.targetry.riscv;

    provides dev.targetry.registry.spi.TargetProvider with
            dev.targetry.riscv.RiscvProvider;
}
